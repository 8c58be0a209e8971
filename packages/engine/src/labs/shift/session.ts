// A shift as a host plays it. It has no clock: its host tells it how much time has passed.
import type { ShiftCard } from '@simulacro/fixtures/simulation/shifts';
import type { Orders } from '../../scenarios/soc-shift/containment';
import { openLogs } from '../../scenarios/soc-shift/course';
import { exhibitId } from '../../scenarios/soc-shift/plan';
import { type Span, searchIn } from '../../scenarios/soc-shift/search';
import type { Exhibit } from '../../scenarios/soc-shift/story';
import { HISTORY } from '../../scenarios/soc-shift/time';
import { createStore } from '../../store';
import type { Work } from '../attempt';
import { actionsLength } from '../attempt-schema';
import { LAB_LIMITS } from '../limits';
import { type Mistake, mistakesIn } from './consequences';
import { type Debrief, debriefOf } from './debrief';
import type { Queue } from './queue';
import { replayShift } from './replay';
import { scoreOf } from './score';
import type { Deed, Step } from './steps';

export interface ShiftSnapshot extends Queue {
  /** What to save. It changes only with a step, and lists no goal until the shift is finished. */
  work: Work;
  /** The complaints so far. */
  calls: readonly Mistake[];
  hasMoreAlerts: boolean;
  /** Only `finish` still fits in the attempt. */
  isFull: boolean;
  debrief?: Debrief;
}

/** Room for the last note and for finishing. */
const SPARE_LENGTH = 2500;
/** Past so many steps, the clock alone is not worth one. */
const MOST_WAITS = LAB_LIMITS.commands / 2;

/** `volume` sets how many ordinary lines there are, in place of the level. */
export function openShift(
  card: ShiftCard,
  earlier: Pick<Work, 'seed' | 'commands'>,
  volume?: number,
) {
  const { plan, queue } = replayShift(card, earlier);
  const { company, changes, contacts, end } = plan;
  const linesUnder = openLogs(plan, volume);
  const logsUnder = (orders: Orders) => {
    const lines = linesUnder(orders);
    return { orders, lines, search: searchIn(lines) };
  };
  let logs = logsUnder(queue.read().orders);
  let [work, isFull] = workWith(earlier.commands);

  function workWith(commands: Work['commands']): [Work, isFull: boolean] {
    const results = queue.read().finished ? scoreOf(card, plan, queue).cases : [];
    const goals = results.filter(({ reached }) => reached).map(({ goal }) => goal);
    return [
      { revision: card.revision, edition: 1, seed: earlier.seed, commands, goals },
      commands.length >= LAB_LIMITS.commands - 1 ||
        actionsLength(commands) > LAB_LIMITS.actionsLength - SPARE_LENGTH,
    ];
  }

  const { getSnapshot, subscribe, changed } = createStore((): ShiftSnapshot => {
    const state = queue.read();
    return {
      ...state,
      work,
      isFull,
      calls: mistakesIn(plan, state.orders).filter(({ callAt = Infinity }) => callAt <= state.now),
      hasMoreAlerts: queue.nextAlertAt() !== undefined,
      debrief: state.finished ? debriefOf(scoreOf(card, plan, queue), state) : undefined,
    };
  });

  function currentLogs() {
    const { orders } = queue.read();
    if (orders !== logs.orders) logs = logsUnder(orders);
    return logs;
  }

  function act(deed: Deed): void {
    const { now, finished } = queue.read();
    if (finished || (isFull && deed.action !== 'finish')) return;
    const last = work.commands.at(-1) as Step | undefined;
    const isIdle =
      deed.action === 'wait' && (last?.at === now || work.commands.length > MOST_WAITS);
    if (isIdle) return;
    const step = { action: deed.action, at: now, values: deed.values } as Step;
    queue.take(step);
    [work, isFull] = workWith([...work.commands, step]);
    changed();
  }

  function advanceTo(time: number): void {
    const before = queue.read();
    queue.advanceTo(Math.round(time));
    if (queue.read() !== before) changed();
  }

  const listed = new Map<string, Exhibit>(
    [...changes, ...contacts].map((each) => [exhibitId(each), each]),
  );

  return {
    getSnapshot,
    subscribe,
    plan: { company, changes, contacts, end },
    act,
    advanceTo,
    /** Runs the clock to the next alert. */
    skip() {
      advanceTo(queue.nextAlertAt() ?? 0);
      act({ action: 'wait', values: {} });
    },
    /** Only among the lines written so far. */
    search(text: string, { from = -HISTORY, to = Infinity }: Partial<Span> = {}) {
      const last = Math.min(to, queue.read().now);
      return currentLogs().search(text, {
        from: Math.min(Math.max(from, -HISTORY), last),
        to: last,
      });
    },
    exhibit(id: string): Exhibit | undefined {
      const t = id.startsWith('log:') ? Number(id.slice('log:'.length)) : Number.NaN;
      return t <= queue.read().now
        ? currentLogs().lines.find((line) => line.t === t)
        : listed.get(id);
    },
  };
}

export type ShiftSession = ReturnType<typeof openShift>;
