import type { Input } from '../input/fields';
import type { Defense, Run, Scenario } from './contract';
import { streamOf } from './known-events';
import { type Script, scriptEvents } from './script';
import { initialSimulatorState, reduceSimulator, type SimulatorState } from './simulator-state';

/** The wording and wiring of a simulator's page. */
export interface Screen {
  start: string;
  reset: string;
  back: { route: string; label: string };
  /** In pixels; a maximum on small screens. */
  terminalHeight: 250 | 400 | 500 | 600;
  /** What the reset button leaves in place of the example's values; `''` empties a field. */
  resetTo?: Input;
  /** A box under the form that explains the tool. */
  about?: { title: string; text: string };
}

/** A numbered card in the index, in its category's section. */
export interface Listing {
  number: number;
  badge?: 'Hot!' | 'New!' | 'Premium!';
}

/** A finite scenario with a page of its own. */
export interface Simulator extends Scenario<SimulatorState> {
  /** Every stage of an unhindered run, in order. */
  stages: readonly { id: string; title: string }[];
  screen: Screen;
  /** The index features the full tools; a small one appears only through its listing. */
  size: 'full' | 'small';
  listing?: Listing;
}

type Described = Pick<Simulator, 'id' | 'revision' | 'title' | 'summary' | 'category' | 'fields'> &
  Partial<Pick<Simulator, 'route' | 'size' | 'listing'>>;

interface Definition<Values extends Input, DefenseId extends string, StageId extends string>
  extends Described {
  example: Values;
  defenses: readonly Defense<DefenseId>[];
  /** Each stage's title by its id, in order. */
  stages: Record<StageId, string>;
  screen: Partial<Screen> & Pick<Screen, 'terminalHeight'>;
  redact?(input: Values): Values;
  script(run: Run<Values, DefenseId>): Script<NoInfer<StageId>>;
}

const USUAL_SCREEN = {
  start: 'Iniciar Simulación',
  reset: 'Resetear',
  back: { route: '/simulators', label: 'Volver a los simuladores' },
};

/** The part of a scenario that plays a script, whose stages have these titles. */
export const scripted = (titles: Record<string, string>, script: (run: Run) => Script) => ({
  endless: false,
  stages: Object.entries(titles).map(([id, title]) => ({ id, title })),
  redact: (input: Input) => input,
  stream: streamOf((run) => scriptEvents(script(run), titles)),
  initial: initialSimulatorState,
  reduce: reduceSimulator,
});

export function defineSimulator<
  Values extends Input,
  DefenseId extends string,
  StageId extends string,
>(definition: Definition<Values, DefenseId, StageId>): Simulator {
  const { script, stages, redact, ...described } = definition;
  // The casts hold because `resolveRun` has checked the run against these fields and defences.
  return {
    route: `/simulators/${definition.id}`,
    size: 'full',
    ...described,
    screen: { ...USUAL_SCREEN, ...definition.screen },
    ...scripted(stages, (run) => script(run as Run<Values, DefenseId>)),
    ...(redact && { redact: (input) => redact(input as Values) }),
  };
}

export const isSimulator = (scenario: Scenario): scenario is Simulator => 'screen' in scenario;
