// How a plan turns out under the orders that were given.
import { random } from '../../random/random';
import { type Order, type Orders, obstacleTo, refusalOf } from './containment';
import { logsOf } from './logs/index';
import type { Line } from './logs/line';
import { ordinaryLife } from './ordinary-life';
import { type Case, isAttack, type Plan } from './plan';
import { parseQuery } from './query';
import type { Beat, Signal } from './story';
import { MINUTE, SECOND } from './time';

/** By level: about how many lines ordinary life writes. */
const VOLUMES = [4000, 5000, 15_000, 50_000];

const BEAT_LENGTH = 5 * MINUTE;

export const startOf = ({ alerts }: Case) => alerts[0]?.t ?? 0;

/** A case always reaches its first alert: an earlier order acts on it from then on. */
const ordersOn = (item: Case, orders: Orders): Orders =>
  new Map([...orders].map(([order, at]) => [order, Math.max(at, startOf(item))]));

/** When an attack was stopped, or Infinity. */
function stoppedAt(item: Case, orders: Orders): number {
  if (!isAttack(item.truth)) return Infinity;
  const given = ordersOn(item, orders);
  const earliest = (choices: Order[]) =>
    Math.min(...choices.map((each) => given.get(each) ?? Infinity));
  return Math.max(...item.truth.needs.map(earliest));
}

/** Whether a beat never came to pass: the attack was over, or an order stopped all its lines. */
export function wasPrevented({ t }: Beat, item: Case, orders: Orders): boolean {
  const given = ordersOn(item, orders);
  const own = item.lines.filter((line) => line.t >= t - SECOND && line.t <= t + BEAT_LENGTH);
  return (
    t > stoppedAt(item, orders) || (own.length > 0 && own.every((line) => obstacleTo(line, given)))
  );
}

/** Whether its rule finds enough among the lines that really came to be written. */
export function fires({ rule, t, query }: Signal, item: Case, orders: Orders): boolean {
  const [given, stop, parsed] = [
    ordersOn(item, orders),
    stoppedAt(item, orders),
    parseQuery(query),
  ];
  if ('fault' in parsed) throw new Error(`${rule.id}: ${parsed.fault}`);
  const counts = (line: Line, row: number) =>
    line.t >= t - rule.minutes * MINUTE &&
    line.t <= Math.min(t, stop) &&
    parsed.matches(line, row) &&
    !obstacleTo(line, given);
  return item.lines.filter(counts).length >= rule.least;
}

/** Writes ordinary life once, and gives all the shift's lines under any orders, in order of time. */
export function openLogs(plan: Plan, volume = VOLUMES[plan.level] ?? 0) {
  const { company, cases, seed, end } = plan;
  const owners = new Map(cases.flatMap((item) => item.lines.map((line) => [line.t, item])));
  const scripted = cases.flatMap(({ truth }) => truth.scripted ?? []);
  const ordinary = ordinaryLife({ company, draw: random(seed, 'soc/life'), end, volume, scripted });
  // A story's line goes first, and so keeps a moment that ordinary life also has.
  const sorted = cases
    .flatMap(({ lines }) => lines)
    .concat(ordinary)
    .sort((a, b) => a.t - b.t);
  const all: Line[] = [];
  // Ordinary lines are copied, and so lie in memory in the order that a search reads them.
  for (const line of sorted)
    if (line.t !== all.at(-1)?.t) all.push(owners.has(line.t) ? line : { ...line });

  return (orders: Orders): readonly Line[] => {
    if (!orders.size) return all;
    const first = Math.min(...orders.values());
    const fates = new Map(
      cases.map((item) => [item, { given: ordersOn(item, orders), stop: stoppedAt(item, orders) }]),
    );
    const pen = random(seed, 'soc/refusals');
    const log = logsOf(company, pen);
    return all.flatMap((line) => {
      if (line.t <= first) return line;
      const { given = orders, stop = Infinity } = fates.get(owners.get(line.t) as Case) ?? {};
      const measure = obstacleTo(line, given);
      if (measure) return refusalOf(line, measure, log, company);
      return line.t > stop ? [] : line;
    });
  };
}
