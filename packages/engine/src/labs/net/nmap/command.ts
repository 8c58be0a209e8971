import { calendarTime, timestamp } from '../../../world/logs';
import type { World } from '../../../world/world';
import { type Command, lines, type Printed, type Reply, remark, reply } from '../../shell/command';
import { refuseInFirstShell } from '../../shell/first-shell';
import type { Options } from '../../shell/options';
import type { NetContext } from '../network';
import { LONGEST, paced } from '../pace';
import { OPTIONS, probeTime, refuseConflicts, scansPorts } from './options';
import { type PortChoice, readPorts } from './ports';
import { greppableReport, normalReport } from './report';
import { type HostScan, scanHost, traceScan } from './scan';
import { readTargets } from './targets';
import { ABOUT, plural, totals, VERSION } from './wording';

const TRACED_HOSTS = 4;
const SEEMS_DOWN =
  'Note: Host seems down. If it is really up, but blocking our ping probes, try -Pn';

const NEEDS_ROOT: Reply = {
  printed: [
    {
      text: lines('You requested a scan type which requires root privileges.', 'QUITTING!'),
      aside: true,
      tone: 'error',
    },
    remark('-sS y -sU fabrican sus paquetes, y eso pide privilegios: escribe «sudo» delante.'),
  ],
  status: 1,
};

interface Run {
  world: World;
  options: Options;
  operands: readonly string[];
  choices: readonly PortChoice[];
  scans: readonly HostScan[];
  /** Milliseconds that the real scan would take. */
  took: number;
}

const portCount = (choices: readonly PortChoice[]) =>
  choices.reduce((sum, { ports }) => sum + ports.length, 0);
const openPorts = ({ shown }: HostScan) => shown.filter(({ state }) => state === 'open');
const upCount = ({ scans }: Run) => scans.filter(({ reason }) => reason).length;

/** Silence is slow, since each probe waits in vain; so are UDP and version probes. */
function duration({ world, options, choices, scans }: Omit<Run, 'took'>, perProbe: number): number {
  if (options.has('-sL')) return 10 + scans.length;
  const up = scans.filter(({ reason }) => reason);
  const silent = up.some(({ machine }) => machine?.otherPorts !== 'closed');
  const perPort = perProbe + (silent ? 4 : 0) + (options.has('-sU') ? 100 : 0);
  return (
    2 * world.latency +
    world.draw('nmap/time').int(40, 240) +
    (up.length < scans.length ? 3000 : 0) +
    Math.round(portCount(choices) * perPort * Math.sqrt(up.length)) +
    (options.has('-sV') && up.flatMap(openPorts).length ? 12_000 : 0)
  );
}

function reported({ scans, options }: Run): HostScan[] {
  if (options.has('-sL')) return [...scans];
  if (options.has('--open') && scansPorts(options)) {
    return scans.filter((scan) => openPorts(scan).length);
  }
  return scans.filter(({ reason }) => reason || options.has('-v'));
}

function progress(run: Run): Printed[] {
  const { world, options, choices, scans, took } = run;
  if (!options.has('-v') || !choices.length || !upCount(run)) return [];
  const tcpScan = options.has('-sT') ? 'Connect Scan' : 'SYN Stealth Scan';
  const kind = choices[0]?.protocol === 'udp' ? 'UDP Scan' : tcpScan;
  const clock = (t: number) => timestamp(world, t, 'iso').slice(11, 16);
  const total = `${portCount(choices) * upCount(run)} total ports`;
  const steps = [
    `Initiating ${kind} at ${clock(0)}`,
    `Scanning ${plural(upCount(run), 'host')} [${plural(portCount(choices), 'port')}/host]`,
    ...scans.flatMap((scan) =>
      openPorts(scan).map(
        ({ port, protocol }) => `Discovered open port ${port}/${protocol} on ${scan.address}`,
      ),
    ),
    `Completed ${kind} at ${clock(0)}, ${(took / 1000).toFixed(2)}s elapsed (${total})`,
  ];
  return steps.map((step, index) => ({ text: lines(step), t: (took * index) / steps.length }));
}

function normal(run: Run): Printed[] {
  const { world, options, scans, took } = run;
  const up = upCount(run);
  const seemsDown = scans.length === 1 && !up && !options.has('-sL');
  const report = lines(
    ...reported(run).flatMap((scan) => normalReport(world, scan, options)),
    ...(seemsDown ? [SEEMS_DOWN] : []),
    ...(up && options.has('-sV') ? ['Service detection performed.'] : []),
    `Nmap done: ${totals(scans.length, up, took)}`,
  );
  return [...progress(run), { text: report, t: took }];
}

function greppable(run: Run): Printed[] {
  const { world, options, scans, took } = run;
  // The lab's clock moves only by the wait that is played.
  const end = calendarTime(world, Math.min(took, LONGEST));
  const report = lines(
    ...reported(run).flatMap((scan) => greppableReport(scan, options)),
    `# Nmap done at ${end} -- ${totals(scans.length, upCount(run), took)}`,
  );
  return [{ text: report, t: took }];
}

function opening({ world, options, operands }: Run): string {
  if (!options.has('-oG')) {
    return `Starting ${VERSION} ( SIMULACIÓN ) at ${timestamp(world, 0, 'iso').slice(0, 16)} UTC`;
  }
  const flags = options.given.map(({ flag, value }) => `${flag} ${value}`.trim());
  return `# ${VERSION} scan initiated ${calendarTime(world, 0)} as: nmap ${[...flags, ...operands].join(' ')}`;
}

export const nmap: Command<NetContext> = {
  name: 'nmap',
  summary: 'Averigua qué equipos están encendidos y qué puertos tienen abiertos.',
  usage: '[opciones] <nombre, dirección o rango…>',
  options: OPTIONS,
  examples: [
    { line: 'nmap {{domain}}', does: 'Escanea los 1000 puertos más comunes.' },
    { line: 'nmap -sV -p 22,80,443 {{address}}', does: 'Identifica qué atiende en tres puertos.' },
    { line: 'nmap -p- --open {{address}}', does: 'Prueba todos los puertos y lista los abiertos.' },
    { line: 'sudo nmap -sU -p 53,161 {{address}}', does: 'Prueba dos puertos UDP.' },
  ],
  complete: (_operands, { network }) => network.targets,
  run({ options, operands, superuser }, { network }) {
    refuseInFirstShell(network, options.has('--version'));
    if (options.has('--version')) return reply({ text: lines(...ABOUT) });
    if (!superuser && ['-sS', '-sU'].some(options.has)) return NEEDS_ROOT;
    const { world } = network;
    const targets = readTargets(network, operands, options.values('--exclude'));
    refuseConflicts(options);
    const namesPorts = /[a-z]{2}/i.test(options.value('-p') ?? '');
    refuseInFirstShell(network, namesPorts && scansPorts(options));
    const choices = scansPorts(options) ? readPorts(options) : [];
    const perProbe = probeTime(options);

    const scans = targets.flatMap(({ host, address }): HostScan[] => {
      if (!address) return [];
      if (!options.has('-sL')) return [scanHost(network, { host, address }, choices, options)];
      const unprobed = { reason: undefined, answered: false, shown: [], hidden: [] };
      return [{ host, address, machine: network.machineAt(address), ...unprobed }];
    });
    for (const scan of scans.filter(({ machine }) => machine).slice(0, TRACED_HOSTS)) {
      traceScan(network, scan, choices, options.has('-sV'));
    }

    // Without privileges, a TCP scan can only make whole connections.
    const has = (flag: string) => options.has(flag) || (flag === '-sT' && !superuser);
    const found = { world, options: { ...options, has }, operands, choices, scans };
    const run = { ...found, took: duration(found, perProbe) };
    const warnings = [
      ...targets.flatMap(({ host, address }) => (address ? [] : `Failed to resolve "${host}".`)),
      ...(scans.length ? [] : ['WARNING: No targets were specified, so 0 hosts scanned.']),
    ];
    return paced([
      { text: lines(opening(run)) },
      ...warnings.map((text): Printed => ({ text: lines(text), aside: true, tone: 'warning' })),
      ...(options.has('-oG') ? greppable(run) : normal(run)),
    ]);
  },
};
