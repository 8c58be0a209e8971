import { isAddress, isIpv6 } from '../../input/address';
import { nameServersOf } from '../../world/dns';
import { timestamp } from '../../world/logs';
import { whoisOf } from '../../world/whois';
import type { World } from '../../world/world';
import { type Command, lines, type Printed, remark, reply } from '../shell/command';
import { lookedUp, plainHost, scopeHosts, soleHost } from './hosts';
import type { NetContext, Network } from './network';
import { holderOf, outsideRemarks } from './public-records';

const REDACTED = 'REDACTED FOR PRIVACY';
const INTERNAL = /^(?:10|127|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\./;

const lastUpdate = (world: World) =>
  `>>> Last update of whois database: ${timestamp(world, 0, 'iso').replace(' ', 'T')}Z <<<`;

function domainRecord({ world, zone }: Network): string {
  const { domain, registrar, created, expires } = whoisOf(world);
  const draw = world.draw('whois/record');
  const delegated = zone.filter(({ name, type }) => type === 'NS' && plainHost(name) === domain);
  const servers = delegated.length ? delegated.map(({ value }) => value) : nameServersOf(world);
  const time = `T${draw.int(10, 23)}:${draw.int(10, 59)}:${draw.int(10, 59)}Z`;
  const fields = [
    `Domain Name: ${domain.toUpperCase()}`,
    `Registry Domain ID: ${draw.int(100_000_000, 999_999_999)}_DOMAIN-SIM`,
    `Updated Date: ${world.start.year - 1}${created.slice(4)}${time}`,
    `Creation Date: ${created}${time}`,
    `Registry Expiry Date: ${expires}${time}`,
    `Registrar: ${registrar}`,
    'Domain Status: clientTransferProhibited',
    ...['Name', 'Organization', 'Email'].map((field) => `Registrant ${field}: ${REDACTED}`),
    ...servers.map((server) => `Name Server: ${plainHost(server).toUpperCase()}`),
    'DNSSEC: unsigned',
  ];
  return lines(...fields.map((field) => `   ${field}`), lastUpdate(world));
}

function addressRecord(world: World, address: string): string | undefined {
  const provider = holderOf(world, address);
  if (!provider) return undefined;
  const { range } = provider;
  const fields = {
    [isIpv6(address) ? 'inet6num' : 'inetnum']: range,
    netname: `${provider.domain.split('.')[0]?.toUpperCase()}-NET`,
    descr: `${provider.organization}, ${provider.city}`,
    country: provider.countryCode,
    status: 'ASSIGNED PA',
    'abuse-mailbox': `abuse@${provider.domain}`,
    origin: `AS${provider.asn}`,
  };
  return lines(
    `% Information related to '${range}'`,
    '',
    ...Object.entries(fields).map(([field, value]) => `${field}:`.padEnd(16) + value),
  );
}

function lookUp(network: Network, host: string): Printed[] {
  const { world } = network;
  if (host === world.domain) return [{ text: domainRecord(network) }];
  if (isAddress(host)) {
    const record = addressRecord(world, host);
    if (record) return [{ text: record }, ...outsideRemarks(network, host, true)];
    return [
      { text: lines('%ERROR:101: no entries found') },
      remark(
        INTERNAL.test(host)
          ? 'Solo las direcciones públicas tienen ficha: las de una red interna no se registran.'
          : 'Este laboratorio no consulta Internet: solo tiene la ficha de sus redes ficticias.',
      ),
    ];
  }
  return [
    { text: lines(`No match for "${host.toUpperCase()}".`, lastUpdate(world)) },
    remark(
      host.endsWith(`.${world.domain}`)
        ? `Se registra el dominio, no cada subdominio. Prueba con «whois ${world.domain}».`
        : `Este laboratorio no consulta Internet: solo tiene la ficha de ${world.domain}.`,
    ),
  ];
}

export const whois: Command<NetContext> = {
  name: 'whois',
  summary: 'Consulta quién registró un dominio o a quién pertenece una dirección IP.',
  usage: '<dominio o dirección>',
  options: [{ flags: ['-H'], help: 'Omite los avisos legales del registro.' }],
  examples: [
    { line: 'whois {{domain}}', does: 'Muestra el registrador, las fechas y los servidores DNS.' },
    { line: 'whois {{address}}', does: 'Muestra qué proveedor tiene asignada la dirección.' },
  ],
  complete: scopeHosts,
  run({ operands }, { network }) {
    const hosts = operands.map((typed) => lookedUp(network, typed));
    const printed = lookUp(network, soleHost(network, hosts, 'whois'));
    const t = 300 + 2 * network.world.latency;
    return reply(...printed.map((each) => ({ ...each, t })));
  },
};
