// Streams whose events are all known at once, so that whoever wants them all need not play them.
import { timeline } from '../clock/timeline';
import type { RunEvent } from '../events/types';
import type { Run, Scenario } from './contract';

type Events = (run: Run) => RunEvent[];

export const eventsBehind = new WeakMap<Scenario['stream'], Events>();

export function streamOf(events: Events): Scenario['stream'] {
  const stream: Scenario['stream'] = (run, scheduler) => timeline(() => events(run), scheduler);
  eventsBehind.set(stream, events);
  return stream;
}
