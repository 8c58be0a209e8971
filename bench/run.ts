import { describe, type Figure, isTime, passes } from './figure';

export type Benchmarks = Record<string, () => Promise<Figure[]>>;

const MOST_TRIES = 3;

async function tryOnce(measure: Benchmarks[string]) {
  const start = performance.now();
  // One that breaks is a miss, and the rest still run.
  const figures = (await measure().catch((error: unknown) => console.error(error))) ?? [];
  for (const figure of figures) console.log(describe(figure));
  console.log(`      (${Math.round((performance.now() - start) / 1000)} s)`);
  if (!figures.length) return 'missed';
  const misses = figures.filter((figure) => !passes(figure));
  if (!misses.length) return 'met';
  return misses.every(isTime) ? 'slow' : 'missed';
}

/**
 * Prints each benchmark's figures, and says whether every target was met. A busy machine can only
 * lengthen a time, so a benchmark that missed nothing else is tried again after the rest. A ratio,
 * a score or a size can err either way, so missing one is final.
 */
export async function runAll(benchmarks: Benchmarks): Promise<boolean> {
  const queue = Object.entries(benchmarks).map(([name, measure]) => ({ name, measure, tries: 1 }));
  const missed: string[] = [];
  for (const turn of queue) {
    const { name, measure, tries } = turn;
    console.log(tries > 1 ? `\n${name}, try ${tries} of ${MOST_TRIES}` : `\n${name}`);
    const outcome = await tryOnce(measure);
    if (outcome === 'slow' && tries < MOST_TRIES) queue.push({ ...turn, tries: tries + 1 });
    else if (outcome !== 'met') missed.push(name);
  }
  const again = new Set(queue.flatMap(({ name, tries }) => (tries > 1 ? name : [])));
  if (again.size) console.log(`\nToo slow at first, and tried again: ${[...again].join(', ')}`);
  console.log(missed.length ? `\nMissed: ${missed.join(', ')}` : '\nEvery target is met.');
  return !missed.length;
}
