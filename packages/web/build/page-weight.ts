import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Gzipped bytes of JavaScript that a page may need before it is interactive. */
export const BUDGET_BYTES = 100_000;

/** Gzipped bytes of every kind that a workshop may load beyond what a lab does. */
export const WORKSHOP_BUDGET_BYTES = 900_000;

const gzipped = (folder: string, file: string) => gzipSync(readFileSync(join(folder, file))).length;

/** All that a page can come to load, as the built service worker lists it. */
export function filesNeeded(worker: string, path: string): string[] {
  const names = Array.from(
    worker.matchAll(/name"?:\s*["`]([^"`]+)["`],\s*"?bytes/g),
    ([, name]) => name,
  );
  const [, list] = new RegExp(`["\`]${path}["\`]:\\s*(\\[[^\\]]+\\])`).exec(worker) ?? [];
  if (!list) throw new Error(`The service worker lists no files for ${path}`);
  return JSON.parse(list).map((index: number) => names[index]);
}

/** For each of `paths`, the gzipped size of the files that `base` never loads, heaviest first. */
export function weightsBeyond(folder: string, base: string, paths: readonly string[]) {
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const shared = filesNeeded(worker, base);
  const extras = paths.map((path) =>
    filesNeeded(worker, path).filter((file) => !shared.includes(file)),
  );
  const sizes = new Map([...new Set(extras.flat())].map((file) => [file, gzipped(folder, file)]));
  const sum = (files: string[] = []) =>
    files.reduce((all, file) => all + (sizes.get(file) ?? 0), 0);
  return paths
    .map((page, index) => ({ page, bytes: sum(extras[index]) }))
    .sort((a, b) => b.bytes - a.bytes);
}

/** The scripts that a built page loads or preloads. */
export const scriptsOf = (html: string) => new Set(html.match(/assets\/[^" ]+\.js/g));

/** Each built page with the gzipped size of its scripts, heaviest first. */
export function pageWeights(folder: string): { page: string; bytes: number }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((page) => {
      const scripts = scriptsOf(readFileSync(join(folder, page), 'utf8'));
      if (!scripts.size) throw new Error(`${page} names no script, so it cannot be weighed`);
      return { page, bytes: [...scripts].reduce((sum, file) => sum + gzipped(folder, file), 0) };
    })
    .sort((a, b) => b.bytes - a.bytes);
}
