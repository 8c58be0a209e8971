// A lab's attempts. Commands only replay in their own order, so attempts are never mixed: each is
// kept whole, until another continues it.
import type { Work } from '@simulacro/engine/labs';
import { furthestFirst } from '@simulacro/engine/progress';

export { furthestFirst };

export interface SavedAttempt extends Work {
  startedAt: number;
  updatedAt: number;
  /** When the learner last left it for another, and last came back to it. Zero for never. */
  setAsideAt: number;
  resumedAt: number;
}

/** The text of an attempt's steps, left open, so that what continues it starts with the same text. */
const trailOf = ({ revision, seed, setup, commands }: Work) =>
  JSON.stringify([revision, seed, setup, commands]).slice(0, -2);

export const sameSteps = (a: Work, b: Work) => trailOf(a) === trailOf(b);

const achievesAsMuch = (later: Work, earlier: Work) =>
  later.edition >= earlier.edition && earlier.goals.every((goal) => later.goals.includes(goal));

/** Whether nothing is lost by keeping `later` alone. */
export const continues = (later: Work, earlier: Work) =>
  trailOf(later).startsWith(trailOf(earlier)) && achievesAsMuch(later, earlier);

const mergeCopies = (a: SavedAttempt, b: SavedAttempt): SavedAttempt => ({
  ...(`${a.goals}` <= `${b.goals}` ? a : b),
  startedAt: Math.min(a.startedAt, b.startedAt),
  updatedAt: Math.max(a.updatedAt, b.updatedAt),
  setAsideAt: Math.max(a.setAsideAt, b.setAsideAt),
  resumedAt: Math.max(a.resumedAt, b.resumedAt),
});

/** In an order that depends on the content alone. */
export function mergeAttempts(attempts: readonly SavedAttempt[]): SavedAttempt[] {
  if (attempts.length < 2) return [...attempts];
  const distinct = new Map<string, { trail: string; attempt: SavedAttempt }>();
  for (const attempt of attempts) {
    const trail = trailOf(attempt);
    const key = `${trail} ${attempt.edition} ${[...new Set(attempt.goals)].sort()}`;
    const copy = distinct.get(key)?.attempt;
    distinct.set(key, { trail, attempt: copy ? mergeCopies(copy, attempt) : attempt });
  }
  const all = [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, each]) => each);
  const isContinued = (earlier: (typeof all)[number]) =>
    all.some(
      (later) =>
        later !== earlier &&
        later.trail.startsWith(earlier.trail) &&
        achievesAsMuch(later.attempt, earlier.attempt),
    );
  return all.filter((each) => !isContinued(each)).map(({ attempt }) => attempt);
}

export const isSetAside = ({ setAsideAt, resumedAt }: SavedAttempt) => setAsideAt > resumedAt;

/** The one that the lab's page opens: the furthest that the learner has not set aside. */
export const currentAttempt = (lab: { attempts: readonly SavedAttempt[] } | undefined) =>
  furthestFirst(lab?.attempts).find((attempt) => !isSetAside(attempt));
