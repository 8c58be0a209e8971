// What the organisation's zone says to a question.
import { isIpv4 } from '../../../input/address';
import { nameServersOf } from '../../../world/dns';
import { timestamp } from '../../../world/logs';
import { plainHost } from '../hosts';
import type { Network } from '../network';
import { customerName } from '../public-records';
import type { Question } from './questions';

export interface DigRecord {
  name: string;
  type: string;
  value: string;
  ttl: number;
}

export interface Resolution {
  status: 'NOERROR' | 'NXDOMAIN';
  answer: DigRecord[];
  /** The zone's SOA, when it has no record of the kind asked for. */
  authority: DigRecord[];
}

export function nameServers({ zone, world }: Network): string[] {
  const listed = zone.filter(({ type }) => type === 'NS').map(({ value }) => plainHost(value));
  return listed.length ? listed : nameServersOf(world);
}

// The world draws its machines from .10 upwards, so the lowest numbers are free.
export const addressBeside = (address: string, number: number) =>
  address.replace(/[^.:]*$/, String(number));

export const nameServerAddress = (network: Network, name: string) =>
  network.addressOf(name) ??
  addressBeside(network.world.mainAddress, 2 + nameServers(network).indexOf(name));

/** The providers' own names, which the answers about the organisation and its visitors lead to. */
function providerAddress(network: Network, name: string): string | undefined {
  const { world } = network;
  if (name === world.hostname) return world.address;
  if (nameServers(network).includes(name)) return nameServerAddress(network, name);
  const address = /^ip-([\d-]+)\./.exec(name)?.[1]?.replaceAll('-', '.');
  return address && isIpv4(address) && customerName(world, address) === name ? address : undefined;
}

function startOfAuthority(network: Network): DigRecord {
  const { domain } = network.world;
  const serial = `${timestamp(network.world, 0, 'iso').slice(0, 8).replaceAll('-', '')}0101`;
  const value = `${nameServers(network)[0]}. hostmaster.${domain}. ${serial} 7200 3600 1209600 3600`;
  return { name: domain, type: 'SOA', value, ttl: 3600 };
}

/** Names end in the root's dot and texts are quoted, however a lab wrote them. */
function spelled({ type, value }: DigRecord): string {
  if (type === 'TXT') return value.startsWith('"') ? value : `"${value}"`;
  return ['CNAME', 'MX', 'NS'].includes(type) ? `${plainHost(value)}.` : value;
}

const recordsOf = (network: Network): DigRecord[] => [
  startOfAuthority(network),
  ...network.zone.map((each) => ({ ...each, name: plainHost(each.name), value: spelled(each) })),
];

const isWithin = (name: string, parent: string) => `.${name}`.endsWith(`.${parent}`);

/** A transfer opens and closes with the SOA. */
export const wholeZone = (network: Network): DigRecord[] => [
  ...recordsOf(network).filter(({ name }) => isWithin(name, network.world.domain)),
  startOfAuthority(network),
];

function resolveAddress(network: Network, { name, type }: Question, address: string): Resolution {
  const reverseName = network.reverseNameOf(address) ?? customerName(network.world, address);
  const found = reverseName && (type === 'PTR' || type === 'ANY');
  return {
    status: reverseName ? 'NOERROR' : 'NXDOMAIN',
    answer: found ? [{ name, type: 'PTR', value: `${reverseName}.`, ttl: 3600 }] : [],
    authority: [],
  };
}

function answerTo(network: Network, question: Question): Resolution {
  if (question.address) return resolveAddress(network, question, question.address);
  const records = recordsOf(network);
  const value = !network.addressOf(question.name) && providerAddress(network, question.name);
  if (value) records.push({ name: question.name, type: 'A', value, ttl: 3600 });
  const aliases: DigRecord[] = [];
  for (let { name } = question; ; ) {
    const own = records.filter((each) => each.name === name);
    const found = own.filter(({ type }) => question.type === type || question.type === 'ANY');
    if (found.length) return { status: 'NOERROR', answer: [...aliases, ...found], authority: [] };
    const alias = own.find((each) => each.type === 'CNAME' && !aliases.includes(each));
    if (!alias) {
      // A name exists as soon as there is one under it, even with no records of its own.
      const exists = records.some((each) => isWithin(each.name, name));
      return {
        status: exists ? 'NOERROR' : 'NXDOMAIN',
        answer: aliases,
        authority: isWithin(name, network.world.domain) ? [startOfAuthority(network)] : [],
      };
    }
    aliases.push(alias);
    name = plainHost(alias.value);
  }
}

/** Also notes what was seen, whichever tool asked. */
export function resolve(network: Network, question: Question): Resolution {
  const { name, type, address = name } = question;
  const resolution = answerTo(network, question);
  network.observe(`dns ${address} ${type} ${resolution.answer.length ? 'answered' : 'empty'}`);
  return resolution;
}
