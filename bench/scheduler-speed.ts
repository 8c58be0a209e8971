import { createRequire } from 'node:module';
import { VirtualScheduler } from '../packages/engine/src/clock/virtual-scheduler';
import { type Benchmark, rounded } from './figure';
import { alternate, milliseconds } from './measure';

type Scheduler = Pick<VirtualScheduler, 'schedule' | 'flush'>;

// The engine's own copy: the root has no dependency on RxJS.
const { VirtualTimeScheduler }: { VirtualTimeScheduler: new () => Scheduler } = createRequire(
  new URL('../packages/engine/package.json', import.meta.url),
)('rxjs');

const PENDING = 1000;
const EVENTS = 30_000;
const ROUNDS = 7;

/** Timers of mixed periods, each replaced by a new task as it fires, as the engine's streams do. */
function eventsPerSecond(scheduler: Scheduler): number {
  let fired = 0;
  for (let index = 0; index < PENDING; index++) {
    const period = 1 + ((index * 7919) % 1000);
    const tick = () => {
      fired += 1;
      if (fired <= EVENTS - PENDING) scheduler.schedule(tick, period);
    };
    scheduler.schedule(tick, period);
  }
  const elapsed = milliseconds(() => scheduler.flush());
  if (fired !== EVENTS) throw new Error(`${fired} of ${EVENTS} tasks ran`);
  return (EVENTS / elapsed) * 1000;
}

export const schedulerSpeed: Benchmark = () => {
  const { ours, theirs, ratio } = alternate(
    ROUNDS,
    () => eventsPerSecond(new VirtualScheduler()),
    () => eventsPerSecond(new VirtualTimeScheduler()),
  );
  return [
    {
      name: "Scheduler against RxJS's VirtualTimeScheduler, 1,000 pending",
      value: ratio,
      unit: 'x',
      target: { atLeast: 20 },
      detail: `${rounded(ours)} against ${rounded(theirs)} events a second`,
    },
  ];
};
