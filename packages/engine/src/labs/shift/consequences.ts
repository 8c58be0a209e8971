// What a needless order costs, and who complains of it.
import {
  block,
  disable,
  isolate,
  type Order,
  type Orders,
  partsOf,
} from '../../scenarios/soc-shift/containment';
import { type Case, isAttack, type Plan } from '../../scenarios/soc-shift/plan';
import { MINUTE } from '../../scenarios/soc-shift/time';

export interface Mistake {
  order: Order;
  at: number;
  cost: string;
  /** When somebody calls about it. Nobody does for a stranger's address. */
  callAt?: number;
}

const CALL_DELAY = 5 * MINUTE;
const UNRELATED = 'No tenía que ver con ningún ataque, y alguien tendrá que deshacerlo.';
const BACKGROUND_NOISE =
  'No tenía que ver con tus alertas. Los sondeos sueltos son el ruido normal de Internet, y desde esa dirección también puede entrar un cliente.';

export const isWarranted = ({ truth }: Case, order: Order) =>
  isAttack(truth) && [...truth.needs.flat(), ...(truth.fair ?? [])].includes(order);

/** Whether the order is aimed at something that the case's alerts name. */
export const isAimedAt = ({ alerts }: Case, order: Order) =>
  alerts.some(({ addresses = [], users = [], machines = [] }) =>
    [...addresses.map(block), ...users.map(disable), ...machines.map(isolate)].includes(order),
  );

function damageOf({ company, cases, contacts }: Plan, order: Order): string | undefined {
  const truth = cases.find((item) => isAimedAt(item, order))?.truth;
  if (truth && !isAttack(truth)) return truth.cost;
  const [, target] = partsOf(order);
  const person = company.people.find(({ user, machine }) => [user, machine.name].includes(target));
  if (person) return `${person.name} no puede trabajar.`;
  const service =
    company.machines.find(({ name }) => name === target) ??
    company.services.find(({ user }) => user === target) ??
    contacts.find(({ address }) => address === target);
  return service && `Ha dejado de funcionar algo que la empresa usa: «${service.role}».`;
}

export const mistakesIn = (plan: Plan, orders: Orders): Mistake[] =>
  [...orders].flatMap(([order, at]) => {
    if (plan.cases.some((item) => isWarranted(item, order))) return [];
    const damage = damageOf(plan, order);
    const isVisitor = plan.company.visitors.includes(partsOf(order)[1]);
    const cost = damage ?? (isVisitor ? BACKGROUND_NOISE : UNRELATED);
    return { order, at, cost, callAt: damage ? at + CALL_DELAY : undefined };
  });
