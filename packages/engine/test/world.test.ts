import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dnsOf } from '../src/world/dns';
import { timestamp } from '../src/world/logs';
import { registrableName } from '../src/world/names';
import { neighboursOf } from '../src/world/neighbours';
import { whoisOf } from '../src/world/whois';
import { worldOf } from '../src/world/world';
import { reservedHost, reservedName, seeds } from './support/arbitraries';
import { unreservedIn } from './support/reserved';
import { stringsIn } from './support/text';

const forWorlds = (targets, check) => () =>
  fc.assert(
    fc.property(seeds, targets, (seed, target) => {
      const visit = (next, org) => worldOf({ seed, input: { target: next, org } });
      check(visit(target), visit);
    }),
  );

const organisation = (world) => {
  const { domain, mainAddress, ipv6, provider, plugins, accounts, cms, server, start } = world;
  return {
    domain,
    mainAddress,
    ipv6,
    provider,
    plugins,
    accounts,
    cms,
    server,
    start,
    whois: whoisOf(world),
  };
};

it.each([
  ['tienda.example', 'tienda.example'],
  ['a.b.tienda.example', 'tienda.example'],
  ['www.tienda.com.mx', 'tienda.com.mx'],
  ['localhost', 'localhost'],
  ['192.0.2.7', '192.0.2.7'],
])('registers %s as %s', (host, name) => expect(registrableName(host)).toBe(name));

it('changes with the seed and with the organisation', () => {
  const ipv6 = (seed, target) => worldOf({ seed, input: { target } }).ipv6;
  expect(new Set([ipv6('1', 'a.test'), ipv6('2', 'a.test'), ipv6('1', 'b.test')]).size).toBe(3);
});

it(
  'shows one organisation from each of its subdomains, by name or by address',
  forWorlds(reservedName, (world, visit) => {
    for (const { name, address } of world.subdomains) {
      for (const next of [visit(name), visit(address, world.key)]) {
        expect(organisation(next)).toEqual(organisation(world));
        expect([next.address, next.attacker]).toEqual([address, world.attacker]);
      }
    }
  }),
);

it(
  'leads from a domain to its address, to its neighbours and back',
  forWorlds(reservedHost, (world, visit) => {
    const neighbours = neighboursOf(visit(world.address, world.key));
    expect(neighbours).toEqual(neighboursOf(world));
    expect(registrableName(neighbours[0].domain)).toBe(world.domain);
    expect(dnsOf(world)[0]).toMatchObject({ name: world.site, value: world.address });
  }),
);

it(
  'has 8 subdomains and 10 to 24 different neighbours, all on reserved names',
  forWorlds(reservedHost, (world) => {
    const neighbours = neighboursOf(world);
    expect(new Set(world.subdomains.map(({ name }) => name)).size).toBe(8);
    expect(new Set(neighbours.map(({ domain }) => domain)).size).toBe(neighbours.length);
    expect(neighbours.length).toBeGreaterThanOrEqual(10);
    expect(neighbours.length).toBeLessThanOrEqual(24);
    expect(unreservedIn(stringsIn([world, neighbours, dnsOf(world)]).join(' '))).toEqual([]);
  }),
);

it(
  "puts the attacker outside the target's network, on the same protocol",
  forWorlds(reservedHost, ({ attacker, address }) => {
    const network = (each) => each.replace(/[.:][0-9a-f]+$/, '');
    expect(network(attacker)).not.toBe(network(address));
    expect(attacker.includes(':')).toBe(address.includes(':'));
  }),
);

it("lets a tool's choice of CMS change nothing else", () => {
  const run = { seed: '1', input: { target: 'tienda.example' } };
  const [usual, chosen] = [worldOf(run), worldOf(run, 'joomla')];
  expect(chosen.cms.name).toBe('Joomla');
  expect(JSON.stringify({ ...chosen, cms: usual.cms })).toBe(JSON.stringify(usual));
});

it(
  'writes timestamps that agree with the calendar',
  forWorlds(reservedName, (world) => {
    const { year, month, day, second } = world.start;
    const date = new Date(Date.UTC(year, month - 1, day, 0, 0, second + 61));
    const [weekday, dd, name, , time] = date.toUTCString().replace(',', '').split(' ');
    expect(timestamp(world, 61_250, 'access')).toBe(`${dd}/${name}/${year}:${time} +0000`);
    expect(timestamp(world, 61_250, 'error')).toBe(
      `${weekday} ${name} ${dd} ${time}.250000 ${year}`,
    );
  }),
);
