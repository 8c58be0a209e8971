import type { Block, Finding } from '../../events/types';
import { isAddress } from '../../input/address';
import type { Option } from '../../input/fields';
import { comment, log, type Script, type Steps } from '../../scenario/script';
import { timestamp } from '../../world/logs';
import { inventAddresses } from '../../world/names';
import type { World } from '../../world/world';
import type { DefenseId } from './defenses';

export interface Answer extends Pick<Script, 'outcome' | 'summary'> {
  query: Steps;
  followUp: Steps;
  result: Block;
  finding: Finding;
  /** What the lookup's own defence did, when it is on. */
  effect: string;
}

/** One of the four tools, with the one defence that bears on it. */
export interface Lookup {
  option: Option;
  defense: DefenseId;
  answer(world: World, defended: boolean): Answer;
}

/** These lookups need a name, so an address is first traded for one. */
export const nameBehind = ({ host, site }: World): Steps =>
  isAddress(host) && comment(`# Un índice de DNS pasivo asocia ${host} con ${site}`);

/** The learner's resolver: a name server sees its address, never theirs. */
export function resolverOf({ attacker, draw }: World): string {
  if (attacker.includes(':')) return '2001:db8:0:a::1:53';
  const candidates = inventAddresses(draw('resolver'), attacker.replace(/\.\d+$/, ''), 2);
  return candidates.find((each) => each !== attacker) as string;
}

/** A line of BIND's query log, on the name server that the provider runs for the domain. */
export function queryLog(world: World, name: string, type: string): Steps {
  const client = `${resolverOf(world)}#${world.draw(`port/${name}/${type}`).int(1024, 65_535)}`;
  return log('DNS del proveedor', 'info', (t) => {
    const moment = timestamp(world, t, 'access')
      .replaceAll('/', '-')
      .replace(':', ' ')
      .slice(0, 20);
    const millisecond = String(t % 1000).padStart(3, '0');
    return `${moment}.${millisecond} client ${client} (${name}): query: ${name} IN ${type} -E(0)`;
  });
}
