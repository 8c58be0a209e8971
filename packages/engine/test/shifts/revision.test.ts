// A saved shift must replay to the same grade for as long as its revision stands.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { SHIFT_REVISION, SHIFTS } from '@simulacro/fixtures/simulation/shifts';
import { expect, it } from 'vitest';
import { shiftResult } from '../../src/grading/shift-result';
import { cardOf, expert, open, play } from './support';

const PINNED = new URL(`../samples/shifts-revision-${SHIFT_REVISION}.jsonl`, import.meta.url);

it('still gives full marks to the shifts that were pinned for this revision', () => {
  if (process.env.UPDATE_GOLDEN === '1' && !existsSync(PINNED)) {
    const played = SHIFTS.map((card) => ({ lab: card.id, ...play(card, 'fijado', expert).work }));
    writeFileSync(PINNED, played.map((work) => `${JSON.stringify(work)}\n`).join(''));
  }
  const attempts = readFileSync(PINNED, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const scores = attempts.map(
    (work) =>
      shiftResult(
        SHIFTS.find(({ id }) => id === work.lab),
        work,
      ).score,
  );
  expect(
    scores,
    'The shifts changed. Raise SHIFT_REVISION, then run this with UPDATE_GOLDEN=1',
  ).toEqual(SHIFTS.map(() => 100));
});

it('still finds a pinned line whose moment is not whole', () => {
  const line = open(cardOf('nivel-3'), 's0', 1500).exhibit('log:-5441310.000000003');
  expect(line.text).toContain('EventID=4624 TargetUserName=ines.torres');
});
