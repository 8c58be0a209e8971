// Where the analyst is in the console. Back and a reload find it as it was left.
import type { Field, ShiftSession, ShiftSnapshot, Span, Ticket } from '@simulacro/engine/shifts';
import { useRemembered } from '../../../visit/page-state';

export type Pane = 'queue' | 'alert' | 'logs' | 'directory' | 'calendar';

export interface Search extends Partial<Span> {
  text: string;
}

export interface View {
  seed: string;
  pane: Pane;
  /** A wide screen shows one of these beside the queue and the alert. */
  tool: Pane;
  alert: number;
  /** The present one is last. */
  searches: readonly Search[];
  countedBy: Field;
  /** Notes that have no verdict yet, by alert. */
  drafts: Readonly<Record<number, string>>;
  /** What the guide has seen done: `<alert> <deed>`. */
  done: readonly string[];
}

export function useView(seed: string) {
  const initial: View = {
    seed,
    pane: 'alert',
    tool: 'logs',
    alert: 1,
    searches: [],
    countedBy: 'evento',
    drafts: {},
    done: [],
  };
  const [kept, keep, latestKept] = useRemembered('shift-view', initial, { lazily: true });
  const ownOf = (view: View) => (view.seed === seed ? view : initial);
  const latest = () => ownOf(latestKept());
  const change = (changes: Partial<View>) => keep({ ...latest(), ...changes });
  return { view: ownOf(kept), latest, change };
}

/** What every part of the console works with. */
export interface Desk {
  session: ShiftSession;
  snapshot: ShiftSnapshot;
  view: View;
  /** The open alert, to which pins go. */
  ticket: Ticket;
  change(change: Partial<View>): void;
  /** Shows a pane, and takes the keyboard to it. */
  show(pane: Pane, change?: Partial<View>): void;
  search(search: Search, countedBy?: Field): void;
  /** Opens the oldest alert without a verdict, or else runs the clock to the next. */
  next(): void;
}

/** `done`, with one more deed on the open alert. */
export const noting = ({ done, alert }: View, deed: string) =>
  [...new Set([...done, `${alert} ${deed}`])].slice(-60);
