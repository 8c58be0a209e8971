import {
  concat,
  concatMap,
  defer,
  type Observable,
  of,
  type SchedulerLike,
  takeUntil,
  takeWhile,
  timer,
} from 'rxjs';
import { timeline } from '../clock/timeline';
import { inVirtualTime } from '../clock/virtual-run';
import { NOTICE_EVENT } from '../events/labels';
import type { RunEvent } from '../events/types';
import { LIMITS } from '../limits';
import { InputError } from '../problem';
import type { Run, Scenario } from '../scenario/contract';
import { eventsBehind } from '../scenario/known-events';
import { typedTimeline } from './typing';

export interface StreamOptions {
  /** Stop after this many milliseconds. Events at that very instant are included. */
  duration?: number;
  /** Follow each line with its typing steps. */
  typing?: boolean;
}

/** Runs a stream to its end in virtual time. */
export function collect<Event>(stream: (scheduler: SchedulerLike) => Observable<Event>): Event[] {
  return [...inVirtualTime(stream)];
}

/** A finite run is computed ahead, so its duration and each line's deadline are known. */
function finiteEvents(scenario: Scenario, run: Run, duration = Infinity): RunEvent[] {
  const own =
    eventsBehind.get(scenario.stream)?.(run) ??
    collect((scheduler) => scenario.stream(run, scheduler));
  const events = [NOTICE_EVENT, ...own];
  const length = events.at(-1)?.t ?? 0;
  if (length <= duration) return [...events, { t: length, type: 'end' }];
  return [...events.filter(({ t }) => t <= duration), { t: duration, type: 'end', cut: true }];
}

function until(duration: number, events: Observable<RunEvent>, scheduler: SchedulerLike) {
  // The second timer queues behind every task already due at the last instant.
  const timeUp = timer(duration, scheduler).pipe(concatMap(() => timer(0, scheduler)));
  return concat(
    events.pipe(
      takeWhile(({ t }) => t <= duration),
      takeUntil(timeUp),
    ),
    of<RunEvent>({ t: duration, type: 'end' }),
  );
}

/** A whole run as a recording holds it: the notice, the scenario's events, then `end`. */
export function runStream(
  scenario: Scenario,
  run: Run,
  { duration, typing = false }: StreamOptions,
  scheduler: SchedulerLike,
): Observable<RunEvent> {
  if (
    duration !== undefined &&
    !(Number.isInteger(duration) && duration >= 0 && duration <= LIMITS.duration)
  ) {
    throw new InputError({ code: 'out-of-range', field: 'duration', min: 0, max: LIMITS.duration });
  }
  if (!scenario.endless) {
    return defer(() => replay(finiteEvents(scenario, run, duration), typing, scheduler));
  }
  const events = concat(of(NOTICE_EVENT), scenario.stream(run, scheduler));
  return duration === undefined ? events : until(duration, events, scheduler);
}

/** All of `runStream` at once. A finite run that is not cut or typed needs no second playing. */
export const runEvents = (scenario: Scenario, run: Run, options: StreamOptions) =>
  scenario.endless || options.typing || options.duration !== undefined
    ? collect((scheduler) => runStream(scenario, run, options, scheduler))
    : untyped(finiteEvents(scenario, run));

const untyped = (events: readonly RunEvent[]) => events.filter(({ type }) => type !== 'typing');

/** Plays recorded events. Stored typing steps are dropped: they derive from the lines. */
export function replay(
  events: readonly RunEvent[],
  typing: boolean,
  scheduler: SchedulerLike,
): Observable<RunEvent> {
  const kept = untyped(events);
  return typing ? typedTimeline(kept, scheduler) : timeline(() => kept, scheduler);
}
