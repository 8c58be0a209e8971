// A search's lines, with what a SIEM shows beside them: counts by field, and a histogram.
import type { Line } from './logs/line';
import { byReading, FIELDS, type Field, parseQuery, patternOf } from './query';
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
const FEW_LINES = 1500;

/** Gives the function that marks the lines that hold a text. */
function indexOf(all: readonly Line[]) {
  const texts = all.map(({ text }) => text);
  const whole = texts.join('\n');
  const ends = new Int32Array(texts.length);
  for (let row = 0, end = 0; row < texts.length; row++) {
    end += (texts[row] as string).length + 1;
    ends[row] = end;
  }
  return (text: string) => {
    const [pattern, marks] = [patternOf(text, 'gi'), new Uint8Array(all.length)];
    for (let row = 0; pattern.test(whole); pattern.lastIndex = ends[row] as number) {
      while ((ends[row] as number) <= pattern.lastIndex) row++;
      marks[row] = 1;
    }
    return marks;
  };
}

/** Gives the search of these lines, which are in order of time. */
export function searchIn(all: readonly Line[]) {
  const mark = indexOf(all);
  return (typed: string, span: Span): Found | { fault: string } => {
    const marked = new Map<string, Uint8Array>();
    const marksOf = (text: string) => marked.get(text) ?? marked.set(text, mark(text)).get(text);
    const query = parseQuery(typed, (text) => {
      const holds = byReading(text);
      let asked = 0;
      return (line, row) =>
        !marked.has(text) && ++asked <= FEW_LINES ? holds(line, row) : marksOf(text)?.[row] === 1;
    });
    if ('fault' in query) return query;
    const [first, end] = [leading(all, (t) => t < span.from), leading(all, (t) => t <= span.to)];
    const only = query.required && end - first > FEW_LINES ? marksOf(query.required) : undefined;
    const before = (row: number) => (only && row ? only.lastIndexOf(1, row - 1) : row - 1);
    const lines: Line[] = [];
    for (let row = before(end); row >= first; row = before(row)) {
      const line = all[row] as Line;
      if (query.matches(line, row)) lines.push(line);
    }
    return { lines, bars: barsOf(lines, span) };
  };
}
