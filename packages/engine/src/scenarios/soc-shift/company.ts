// The company that a seed gives: its people, its machines and those it deals with.
import {
  BUSINESSES,
  DEPARTMENTS,
  FIRST_NAMES,
  SERVERS,
  SERVICE_ACCOUNTS,
  SUPPLIERS,
  SURNAMES,
} from '@simulacro/fixtures/simulation/company';
import { PLACES } from '@simulacro/fixtures/simulation/names';
import { type Random, random } from '../../random/random';
import { twoDigits } from '../../text/format';
import { later, weekdayOf } from '../../world/calendar';
import { inventAddresses, inventDomains, RESERVED_NETWORKS } from '../../world/names';
import { type World, worldOf } from '../../world/world';
import { HISTORY, START_HOUR } from './time';

export interface Machine {
  name: string;
  address: string;
  role: string;
  shared?: boolean;
}

export interface Account {
  user: string;
  role: string;
}

export type Department = keyof typeof DEPARTMENTS;

export interface Person extends Account {
  name: string;
  department: Department;
  machine: Machine;
}

/** A third party that the company knows. */
export interface Contact {
  domain: string;
  address: string;
  role: string;
}

export type ServerName = keyof typeof SERVERS;

export interface Company {
  name: string;
  domain: string;
  /** The Windows domain. */
  realm: string;
  /** It starts where the logs do. */
  world: World;
  people: readonly Person[];
  services: readonly Account[];
  servers: Readonly<Record<ServerName, Machine>>;
  /** Servers, then each person's computer. */
  machines: readonly Machine[];
  suppliers: readonly Contact[];
  /** Customers and other sites that people deal with, which the directory does not list. */
  strangers: readonly Contact[];
  visitors: readonly string[];
  /** Where each person connects from at home. */
  homes: ReadonlyMap<Person, string>;
  /** Outside addresses that ordinary life never uses. */
  spare: readonly string[];
}

const [INSIDE = '', ...OUTSIDE] = RESERVED_NETWORKS;

export const INSIDE_RANGE = `${INSIDE}.0/24`;
export const isInside = (address: string) => address.startsWith(`${INSIDE}.`);

/**
 * As a user's or a machine's name spells it. It is built anew from its letters: V8 keeps a string
 * that once had marks in two bytes each, and one such name would double the size of a shift's logs.
 */
export const plainName = (text: string) =>
  [...text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()].join('');

function peopleOf(draw: Random): Person[] {
  const posts = Object.entries(DEPARTMENTS).flatMap(([department, size]) =>
    Array.from({ length: size }, (_, index) => ({ department: department as Department, index })),
  );
  const firstNames = draw.sample(FIRST_NAMES, posts.length);
  return posts.map(({ department, index }, number) => {
    const name = `${firstNames[number]} ${draw.pick(SURNAMES)}`;
    const machine = {
      name: `pc-${plainName(department)}-${twoDigits(index + 1)}`,
      address: `${INSIDE}.${101 + number}`,
      role: `Equipo de ${name} (${department})`,
    };
    return { name, user: plainName(name).replace(' ', '.'), department, role: department, machine };
  });
}

/** From Tuesday to Friday, so that the day before was a working day too. */
function onWorkday(world: World): World {
  const morning = { ...world, start: { ...world.start, second: START_HOUR * 3600 } };
  const days = [2, 1, 0, 0, 0, 0, 3][weekdayOf(world.start)] ?? 0;
  return later(morning, days * 86_400 - HISTORY / 1000);
}

export function companyOf(seed: string): Company {
  const draw = random(seed, 'soc/company');
  const [business, place] = [draw.pick(BUSINESSES), draw.pick(PLACES)];
  const domain = `${plainName(business)}-${place}.example`;
  const people = peopleOf(draw);
  const servers = Object.entries(SERVERS).map(([name, server], index) => ({
    name,
    address: `${INSIDE}.${10 + index}`,
    ...server,
  }));
  const networks = OUTSIDE.flatMap((network) => inventAddresses(draw, network, 200));
  const outside = draw.sample(networks, networks.length);
  const address = () => outside.pop() as string;
  return {
    name: `${business} ${place.charAt(0).toUpperCase()}${place.slice(1)}`,
    domain,
    realm: place.toUpperCase(),
    world: onWorkday(worldOf({ seed, input: { target: domain } })),
    people,
    services: Object.entries(SERVICE_ACCOUNTS).map(([user, role]) => ({ user, role })),
    servers: Object.fromEntries(servers.map((each) => [each.name, each])) as Company['servers'],
    machines: [...servers, ...people.map(({ machine }) => machine)],
    suppliers: Object.entries(SUPPLIERS).map(([word, role]) => ({
      domain: `${word}-${draw.pick(PLACES)}.example`,
      address: address(),
      role,
    })),
    strangers: inventDomains(draw, 40).map((domain) => ({ domain, address: address(), role: '' })),
    visitors: outside.splice(0, 200),
    homes: new Map(people.map((person) => [person, address()])),
    spare: outside,
  };
}
