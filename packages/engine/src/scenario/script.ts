import type { Block, EventOf, Outcome, RunEvent, Tone } from '../events/types';

type Untimed<Event> = Event extends RunEvent ? Omit<Event, 't'> : never;

export interface Step {
  /** Its share of the stage's time. A step of weight 0 happens with the step after it. */
  weight: number;
  /** Milliseconds into the stage, for a step that keeps its own time. */
  offset?: number;
  build: (t: number, stage: string) => Untimed<RunEvent>;
}

/** Steps nest, and falsy ones drop out, so a script can say `defended && step`. */
export type Steps = Step | false | undefined | readonly Steps[];

export interface Stage<Id extends string = string> {
  id: Id;
  duration: number;
  steps: Steps;
}

export interface Script<StageId extends string = string> {
  stages: readonly Stage<StageId>[];
  results: readonly Block[];
  outcome: Outcome;
  summary: string;
}

export const stage = <Id extends string>(id: Id, duration: number, steps: Steps): Stage<Id> => ({
  id,
  duration,
  steps,
});

export const emit = (event: Untimed<RunEvent>): Step => ({ weight: 0, build: () => event });

const toned =
  (tone: Tone | undefined, weight = 1) =>
  (...texts: string[]): Step[] =>
    texts.map((text) => ({
      weight,
      build: () => (tone ? { type: 'line', text, tone } : { type: 'line', text }),
    }));

export const command = toned('command', 5);
export const comment = toned('comment', 2);
export const output = toned(undefined);
export const success = toned('success');
export const warning = toned('warning');
export const failure = toned('error');

/** A line on the defender's side. `text` receives the step's time, for the timestamp. */
export const log = (
  source: string,
  level: EventOf<'log'>['level'],
  text: (t: number) => string,
): Step => ({ weight: 0, build: (t) => ({ type: 'log', text: text(t), source, level }) });

export type Explanation = Pick<EventOf<'explanation'>, 'what' | 'why' | 'trace'>;

export const explain = ({ what, why, trace }: Explanation): Step => ({
  weight: 0,
  build: (_, id) => ({ type: 'explanation', stage: id, what, why, trace }),
});

function flatten(steps: Steps, all: Step[] = []): Step[] {
  if (steps && 'build' in steps) all.push(steps);
  else if (steps) for (const inner of steps) flatten(inner, all);
  return all;
}

/** Pins steps to an exact moment of their stage. */
export const at = (offset: number, ...steps: Steps[]): Step[] =>
  flatten(steps).map(({ build }) => ({ weight: 0, offset, build }));

/** The rest of a stage is quiet, so that its last line is typed and read before the next. */
const BUSY_SHARE = 0.85;

function stageEvents({ id, duration, steps }: Stage, start: number): RunEvent[] {
  const all = flatten(steps);
  const total = all.reduce((sum, step) => sum + step.weight, 0) || 1;
  let spent = 0;
  const events = all.map((step) => {
    const t = start + (step.offset ?? Math.round((spent / total) * duration * BUSY_SHARE));
    spent += step.weight;
    return { t, ...step.build(t, id) };
  });
  return events.sort((a, b) => a.t - b.t);
}

/** Lays a script out in time: its stages back to back, then the results and the verdict. */
export function scriptEvents(script: Script, titles: Readonly<Record<string, string>>): RunEvent[] {
  const events: RunEvent[] = [];
  let t = 0;
  for (const each of script.stages) {
    events.push({ t, type: 'stage', id: each.id, title: titles[each.id] ?? each.id });
    for (const event of stageEvents(each, t)) events.push(event);
    t += each.duration;
  }
  for (const block of script.results) events.push({ t, type: 'result', block });
  events.push({ t, type: 'done', outcome: script.outcome, summary: script.summary });
  return events;
}
