// A search's lines, with what a SIEM shows beside them: counts by field, and a histogram.
import type { Line } from './logs/line';
import { FIELDS, type Field, type Finder, parseQuery } from './query';
import { HOUR, MINUTE, SECOND } from './time';

/** Both ends are included. */
export interface Span {
  from: number;
  to: number;
}

export interface Found {
  /** The newest first. */
  lines: Line[];
  bars: (Span & { count: number })[];
}

const MOST_BARS = 32;
const BAR_WIDTHS = [SECOND, 5 * SECOND, 15 * SECOND, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE];

/** How many lines pass a test that only the first ones do. */
function leading(lines: readonly Line[], passes: (t: number) => boolean): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes((lines[middle] as Line).t)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function barsOf(lines: readonly Line[], { from, to }: Span): Found['bars'] {
  const width = BAR_WIDTHS.find((each) => (to - from) / each < MOST_BARS) ?? HOUR;
  const first = Math.floor(from / width);
  return Array.from({ length: Math.floor(to / width) - first + 1 }, (_, index) => {
    const start = (first + index) * width;
    const count = leading(lines, (t) => t >= start) - leading(lines, (t) => t >= start + width);
    return { from: start, to: Math.min(start + width - 1, to), count };
  });
}

/** Each value that the lines have in that field, the commonest first. */
export function countBy(lines: readonly Line[], field: Field) {
  const read = FIELDS[field];
  const tallies = new Map<string, { count: number }>();
  const count = (value: string) => {
    const tally = tallies.get(value);
    if (tally) tally.count++;
    else tallies.set(value, { count: 1 });
  };
  for (const line of lines) {
    const held = read(line);
    if (typeof held === 'string') count(held);
    else if (held) for (const value of held) count(value);
  }
  return [...tallies]
    .map(([value, { count }]) => ({ value, count }))
    .sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
}

/** Up to so many lines are read one by one. Past that, one long string is four times as fast. */
const FEW_LINES = 500;

function finderIn(all: readonly Line[]): Finder {
  const texts = all.map(({ text }) => text);
  const whole = texts.join('\n');
  const ends: number[] = [];
  for (const { length } of texts) ends.push((ends.at(-1) ?? 0) + length + 1);

  function rowsWith(pattern: RegExp) {
    const rows = new Uint8Array(all.length);
    for (let row = 0; pattern.test(whole); pattern.lastIndex = ends[row] as number) {
      while ((ends[row] as number) <= pattern.lastIndex) row++;
      rows[row] = 1;
    }
    return rows;
  }

  return (text) => {
    const pattern = new RegExp(text.replace(/\W/g, '\\$&'), 'i');
    let asked = 0;
    let rows: Uint8Array | undefined;
    return (line, row) => {
      if (++asked <= FEW_LINES) return pattern.test(line.text);
      rows ??= rowsWith(new RegExp(pattern, 'gi'));
      return rows[row] === 1;
    };
  };
}

/** Gives the search of these lines, which are in order of time. */
export function searchIn(all: readonly Line[]) {
  const find = finderIn(all);
  return (text: string, span: Span): Found | { fault: string } => {
    const query = parseQuery(text, find);
    if ('fault' in query) return query;
    const lines: Line[] = [];
    const first = leading(all, (t) => t < span.from);
    for (let row = leading(all, (t) => t <= span.to) - 1; row >= first; row--) {
      const line = all[row] as Line;
      if (query.matches(line, row)) lines.push(line);
    }
    return { lines, bars: barsOf(lines, span) };
  };
}
