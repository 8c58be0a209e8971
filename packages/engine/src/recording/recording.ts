import type { RunEvent } from '../events/types';
import type { Run, Scenario } from '../scenario/contract';
import { runEvents, type StreamOptions } from '../streams/run';

/** The format of recordings and of shared links. */
export const FORMAT = 1;

export interface Header extends Run {
  format: number;
  scenario: string;
  revision: number;
}

export interface Recording {
  header: Header;
  events: readonly RunEvent[];
}

export const headerOf = (scenario: Scenario, { seed, input, defenses }: Run): Header => ({
  format: FORMAT,
  scenario: scenario.id,
  revision: scenario.revision,
  seed,
  input,
  defenses,
});

/** An endless scenario needs `options.duration`. */
export function record(scenario: Scenario, run: Run, options: StreamOptions = {}): Recording {
  if (scenario.endless && options.duration === undefined) {
    throw new RangeError(`"${scenario.id}" is endless: recording it needs a duration`);
  }
  return {
    header: headerOf(scenario, run),
    events: runEvents(scenario, run, options),
  };
}
