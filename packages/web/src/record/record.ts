// A learner's progress as data. Every fact only moves one way, so records merge in any order.
import { FILE_KEY, LATEST_TRIES } from '@simulacro/engine/progress';
import { mergeAttempts, type SavedAttempt } from './attempts';

export { FILE_KEY };

/** One answer to a question or a task. */
export interface Try {
  /** In milliseconds since 1970, as every time is. */
  at: number;
  right: boolean;
  /** The id of the option chosen, or what was typed, marked or ordered. */
  given: string;
  /** For a task that varies. */
  seed?: string;
}

export interface Answer {
  /** When the question was first answered. */
  at: number;
  /** Whether that first answer was right. Scores count only these. */
  first: boolean;
  solved: boolean;
  /** Answered right in a later review, after being missed. */
  reviewed: boolean;
  /** The first, the first right one and the latest few. Formats 1 and 2 kept none. */
  tries: readonly Try[];
}

type ById<Value> = Readonly<Record<string, Value>>;

export interface LessonRecord {
  openedAt: number;
  /** Keeps a lesson complete if it gains questions later. */
  completedAt?: number;
  answers: ById<Answer>;
}

export interface LabRecord {
  /** When any attempt first reached every goal. */
  completedAt?: number;
  attempts: readonly SavedAttempt[];
}

/** A teacher's list of work. Its id comes from its content. */
export interface Assignment {
  title: string;
  /** The routes of its lessons and exercises. */
  items: readonly string[];
  openedAt: number;
}

export interface Progress {
  /** By lesson key. */
  lessons: ById<LessonRecord>;
  labs: ById<LabRecord>;
  /** When a lesson was last opened as part of each course or programme. */
  paths: ById<number>;
  assignments: ById<Assignment>;
}

export const NO_PROGRESS: Progress = { lessons: {}, labs: {}, paths: {}, assignments: {} };

/** Present ids by former ones. Questions and goals are under the present id of what holds them. */
export interface Aliases {
  lessons?: ById<string>;
  questions?: ById<ById<string>>;
  labs?: ById<string>;
  goals?: ById<ById<string>>;
}

export const own = <Value>(record: ById<Value> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

export const latest = (times: readonly number[]) => times.reduce((a, b) => Math.max(a, b), 0);

/** Merges the values of each present id. Keys come out sorted, so that equal records are equal text. */
function byId<Value>(
  records: readonly (ById<Value> | undefined)[],
  mergeAll: (values: Value[], id: string) => Value,
  renames?: ById<string>,
): ById<Value> {
  const groups = new Map<string, Value[]>();
  for (const [savedId, value] of records.flatMap((record) => Object.entries(record ?? {}))) {
    const id = own(renames, savedId) ?? savedId;
    groups.set(id, [...(groups.get(id) ?? []), value]);
  }
  const ids = [...groups.keys()].sort();
  return Object.fromEntries(ids.map((id) => [id, mergeAll(groups.get(id) ?? [], id)]));
}

/** Without repeats, in an order that depends on the content alone. */
const distinct = <Value>(values: Value[]): Value[] =>
  [...new Set(values.map((value) => JSON.stringify(value)))].sort().map((text) => JSON.parse(text));

function mergeAnswers(answers: Answer[]): Answer {
  const at = Math.min(...answers.map((answer) => answer.at));
  const tries = distinct(answers.flatMap((answer) => answer.tries)).sort((a, b) => a.at - b.at);
  const firstRight = tries.findIndex(({ right }) => right);
  return {
    at,
    first: answers.every((answer) => answer.first || answer.at > at),
    solved: answers.some(({ solved }) => solved),
    reviewed: answers.some(({ reviewed }) => reviewed),
    tries: tries.filter((_, n) => !n || n === firstRight || n >= tries.length - LATEST_TRIES),
  };
}

function firstCompletion(records: { completedAt?: number }[]) {
  const completedAt = Math.min(...records.map((record) => record.completedAt ?? Infinity));
  return completedAt < Infinity && { completedAt };
}

/** Each save merges the whole record, in which nearly every lesson is as it was. */
const mergedAlone = new WeakMap<LessonRecord, LessonRecord>();

function mergeLessons(lessons: LessonRecord[], renames?: ById<string>): LessonRecord {
  const alone = lessons.length === 1 && !renames ? lessons[0] : undefined;
  const merged = (alone && mergedAlone.get(alone)) ?? {
    openedAt: latest(lessons.map(({ openedAt }) => openedAt)),
    ...firstCompletion(lessons),
    answers: byId(
      lessons.map(({ answers }) => answers),
      mergeAnswers,
      renames,
    ),
  };
  if (alone) mergedAlone.set(alone, merged);
  return merged;
}

function underPresentGoals(attempt: SavedAttempt, renames?: ById<string>): SavedAttempt {
  if (!renames) return attempt;
  return { ...attempt, goals: [...new Set(attempt.goals.map((id) => own(renames, id) ?? id))] };
}

/** All that the records hold, under present ids. */
export function merge(records: readonly Partial<Progress>[], aliases: Aliases = {}): Progress {
  const all = <Part extends keyof Progress>(part: Part) => records.map((record) => record[part]);
  const mergeLabs = (labs: LabRecord[], id: string) => ({
    ...firstCompletion(labs),
    attempts: mergeAttempts(
      labs
        .flatMap(({ attempts }) => attempts)
        .map((attempt) => underPresentGoals(attempt, own(aliases.goals, id))),
    ),
  });
  const lastOpened = (assignments: Assignment[]) =>
    distinct(assignments).reduce((a, b) => (b.openedAt > a.openedAt ? b : a));
  return {
    lessons: byId(
      all('lessons'),
      (lessons, key) => mergeLessons(lessons, own(aliases.questions, key)),
      aliases.lessons,
    ),
    labs: byId(all('labs'), mergeLabs, aliases.labs),
    paths: byId(all('paths'), latest),
    assignments: byId(all('assignments'), lastOpened),
  };
}

export const lastAnsweredAt = ({ answers }: LessonRecord) =>
  latest(Object.values(answers).map(({ at, tries }) => tries.at(-1)?.at ?? at));

/** When the learner last answered or typed. Reading is not work that can be lost. */
export const lastWorkedAt = ({ lessons, labs }: Progress) =>
  latest([
    ...Object.values(lessons).map(lastAnsweredAt),
    ...Object.values(labs).flatMap(({ attempts }) => attempts.map(({ updatedAt }) => updatedAt)),
  ]);

/** Under which the record keeps the work on a lab. Only one from a file has a digest. */
export const recordKey = ({ id, digest }: { id: string; digest?: string }) =>
  digest ? FILE_KEY + id : id;
