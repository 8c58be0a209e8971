import { afterEach, expect, test, vi } from 'vitest';
import { runAll } from './run';

const figure = (value, unit) => ({ name: 'A', value, unit, target: { atMost: 2 }, detail: '' });
const [quick, slow, worse] = [figure(1, ' ms'), figure(3, ' s'), figure(3, '×')];

/** Each benchmark gives its next list of figures on each try. */
async function run(triesByName) {
  const printed = [];
  for (const method of ['log', 'error'])
    vi.spyOn(console, method).mockImplementation((line) => void printed.push(String(line).trim()));
  const order = [];
  const measureOf = (name, tries) => async () => {
    order.push(name);
    if (!tries.length) throw new Error('It broke');
    return tries.shift();
  };
  const isMet = await runAll(
    Object.fromEntries(Object.entries(triesByName).map((each) => [each[0], measureOf(...each)])),
  );
  return { isMet, order: order.join(''), printed };
}

afterEach(() => vi.restoreAllMocks());

test('a missed time is tried again after the rest, and the report says so', async () => {
  const { isMet, order, printed } = await run({ a: [[slow], [quick]], b: [[quick]] });
  expect([isMet, order]).toEqual([true, 'aba']);
  expect(printed.filter((line) => line.startsWith('MISS'))).toHaveLength(1);
  expect(printed.at(-2)).toBe('Too slow at first, and tried again: a');
});

test.each([
  ['a time missed three times', [[slow], [slow], [slow], [quick]], 'abaa'],
  ['a missed ratio', [[worse], [quick]], 'ab'],
  ['a missed ratio beside a missed time', [[slow, worse], [quick]], 'ab'],
  ['a ratio missed on a later try', [[slow], [quick, worse], [quick]], 'aba'],
  ['a benchmark with no figures', [[], [quick]], 'ab'],
  ['a benchmark that breaks', [], 'ab'],
])('%s fails the run', async (_, tries, expected) => {
  const { isMet, order, printed } = await run({ a: tries, b: [[quick]] });
  expect([isMet, order, printed.at(-1)]).toEqual([false, expected, 'Missed: a']);
});
