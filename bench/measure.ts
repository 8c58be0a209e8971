import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(
  new URL('../packages/cli-replay/dist/simulacro.cjs', import.meta.url),
);

const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

export function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/**
 * Medians of two measurements that took turns. The ratio is taken within each round: the two
 * medians may come from a busy spell and a quiet one.
 */
export const compared = (rounds: (readonly [ours: number, theirs: number])[]) => ({
  ours: median(rounds.map(([ours]) => ours)),
  theirs: median(rounds.map(([, theirs]) => theirs)),
  ratio: median(rounds.map(([ours, theirs]) => ours / theirs)),
});

export const alternate = (rounds: number, ours: () => number, theirs: () => number) =>
  compared(Array.from({ length: rounds }, () => [ours(), theirs()]));

/** Runs Node with its output piped. A run that fails must not be timed as a fast one. */
export function node(args: string[]) {
  // No environment: NODE_EXTRA_CA_CERTS, for one, slows every start and so flatters a ratio.
  const result = spawnSync(process.execPath, args, { maxBuffer: Infinity, env: {} });
  if (result.status !== 0) throw new Error(`Failed: node ${args.join(' ')}\n${result.stderr}`);
  return result;
}

/** Runs `simulacro`, and gives its milliseconds, and the megabytes that it printed and held at most. */
export function runCommand(args: string[]) {
  const start = performance.now();
  const { stdout, stderr } = node(['--require', PEAK_MEMORY, COMMAND, ...args]);
  const elapsed = performance.now() - start;
  return { elapsed, written: stdout.length / 1e6, peak: (Number(String(stderr)) * 1024) / 1e6 };
}
