// What the company's logs hold when nothing is happening.
import { BROWSERS, PROGRAMS, SUBJECTS, WEB_PAGES } from '@simulacro/fixtures/simulation/company';
import type { Random } from '../../random/random';
import { AGENTS } from '../../world/logs';
import type { Company, Department, Person, ServerName } from './company';
import { logsOf } from './logs/index';
import type { Line } from './logs/line';
import { LOGON, SYSTEM } from './logs/windows';
import type { Change } from './story';
import { HISTORY, HOUR, hourOf, MINUTE, SECOND } from './time';

interface Day {
  company: Company;
  draw: Random;
  end: number;
  /** About how many lines to write. */
  volume: number;
  /** Those whose day, and the evening before, a story tells. */
  scripted: readonly Person[];
}

const PROBED_PORTS = [23, 445, 1433, 3306, 3389, 5900, 8080];
const PROBED_USERS = ['admin', 'test', 'ubuntu', 'oracle', 'pi'];
const PROBED_PATHS = ['/.env', '/phpmyadmin/', '/admin.php'];
const DOCUMENTS = ['informe.docx', 'pedidos.xlsx', 'presupuesto.xlsx', 'acta.docx'];

/** The server whose application each department works in. */
const APPLICATIONS: Partial<Record<Department, ServerName>> = {
  Ventas: 'clientes01',
  Marketing: 'clientes01',
  Contabilidad: 'erp01',
  Compras: 'erp01',
  Almacén: 'erp01',
  Personal: 'nominas01',
};
/** Logins to those, for each other deed. */
const APPLICATION_SHARE = 0.06;

/** Of what happens in office hours, how much comes from the Internet. */
const ONLINE_SHARE = 0.12;
/** The average of the tables below. */
const LINES_PER_DEED = 2.03;

const weighted = <Item>(rows: [times: number, item: Item][]) =>
  rows.flatMap(([times, item]) => Array<Item>(times).fill(item));

export function ordinaryLife({ company, draw, end, volume, scripted }: Day): Line[] {
  const log = logsOf(company, draw);
  const { people, servers, suppliers, strangers, visitors, homes } = company;
  const present = people.filter((person) => !scripted.includes(person));
  const sites = [...suppliers, ...suppliers, ...suppliers, ...strangers];
  const webs = [servers.web01, servers.tienda01];
  const running = ({ machine, user }: Person, image: string) => ({ machine, user, image });

  const fromInternet = weighted<(t: number, from: string) => Line[]>([
    [
      12,
      (t, from) => {
        const [server, agent] = [draw.pick(webs), draw.pick(BROWSERS)];
        return Array.from({ length: draw.int(1, 4) }, (_, index) => {
          const path = draw.pick(WEB_PAGES);
          const bytes = 900 + 613 * path.length;
          return log.request(t + 2300 * index, server, { from, path, status: 200, bytes, agent });
        });
      },
    ],
    [6, (t, from) => [log.dropped(t, from, draw.pick(webs).address, draw.pick(PROBED_PORTS))]],
    [1, (t, from) => [log.ssh(t, servers.acceso01, 'unknown', draw.pick(PROBED_USERS), from)]],
    [
      1,
      (t, from) => {
        const probe = { from, path: draw.pick(PROBED_PATHS), status: 404, agent: AGENTS.script };
        return [log.request(t, draw.pick(webs), probe)];
      },
    ],
  ]);

  const atWork = weighted<(t: number, person: Person) => Line[]>([
    [
      40,
      (t, person) => {
        const { domain, address } = draw.pick(sites);
        const [name, browser] = [`www.${domain}`, running(person, PROGRAMS.browser)];
        const [sent, received] = [draw.int(900, 40_000), draw.int(5000, 3_000_000)];
        const watched = draw.chance(15);
        return [
          log.query(t, person.machine, name),
          ...(watched ? [log.lookedUp(t + 9, browser, name)] : []),
          ...(watched ? [log.connected(t + 40, browser, address)] : []),
          log.flow(t + draw.int(5, 90) * SECOND, person.machine.address, address, sent, received),
        ];
      },
    ],
    [
      5,
      (t, person) => {
        const { domain, address } = draw.pick(sites);
        const [client, subject] = [{ address, name: `mx.${domain}` }, draw.pick(SUBJECTS)];
        return log.mailIn(t, {
          from: `info@${domain}`,
          client,
          to: [person],
          subject,
          dmarc: 'pass',
        });
      },
    ],
    [
      3,
      (t, { user, machine }) => {
        const [to, subject] = [draw.pick(sites), draw.pick(SUBJECTS)];
        return log.mailOut(t, { user, from: machine.address, to, subject });
      },
    ],
    [5, (t, { user, machine }) => log.mailboxVisit(t, user, machine.address)],
    [8, (t, { user, machine }) => [log.logon(t, servers.archivos01, user, LOGON.network, machine)]],
    [
      3,
      (t, { user, machine }) => [
        ...(draw.chance(12) ? [log.logon(t, machine, user, LOGON.unlock, undefined, 'wrong')] : []),
        log.logon(t + 7 * SECOND, machine, user, LOGON.unlock),
      ],
    ],
    [
      5,
      (t, person) => {
        const document = draw.pick(DOCUMENTS);
        const editor = running(person, document.endsWith('docx') ? PROGRAMS.word : PROGRAMS.excel);
        return [
          log.started(t, editor, PROGRAMS.explorer),
          log.wrote(t + 4 * MINUTE, editor, `C:\\Users\\${person.user}\\Documents\\${document}`),
        ];
      },
    ],
    [
      2,
      (t, { machine }) => {
        const image = draw.pick([PROGRAMS.management, PROGRAMS.antivirus]);
        return [log.started(t, { machine, user: SYSTEM, image }, PROGRAMS.services)];
      },
    ],
    [
      3,
      (t, { user, machine, department }) =>
        department === 'Sistemas'
          ? [log.ssh(t, servers.acceso01, 'key', user, machine.address)]
          : [],
    ],
  ]);

  const lines: Line[] = [];
  for (const person of people) {
    const { user, machine } = person;
    for (const day of present.includes(person) ? [-1, 0] : [-1]) {
      const t = hourOf(8, day) + draw.int(0, 25 * MINUTE);
      lines.push(
        log.logon(t, machine, user, LOGON.keyboard),
        log.started(t + MINUTE, running(person, PROGRAMS.outlook), PROGRAMS.explorer),
      );
    }
    const evening = hourOf(19, -1) + draw.int(0, 3 * HOUR);
    if (present.includes(person) && draw.chance(40))
      lines.push(...log.mailboxVisit(evening, user, homes.get(person) ?? ''));
  }
  // In order of time, which keeps sorting and searching quick.
  const isOpen = (t: number) => t > hourOf(8.5) || (t > hourOf(8.5, -1) && t < hourOf(18, -1));
  const officeTime = end - hourOf(8.5) + 9.5 * HOUR;
  const busyTime = ONLINE_SHARE * (HISTORY + end) + (1 - ONLINE_SHARE) * officeTime;
  const gap = (busyTime * LINES_PER_DEED) / Math.max(1, volume - lines.length);
  for (let t = -HISTORY; t < end; t += draw.int(1, Math.ceil(2 * gap))) {
    if (draw.chance(100 * ONLINE_SHARE))
      lines.push(...draw.pick(fromInternet)(t, draw.pick(visitors)));
    else if (isOpen(t))
      lines.push(...draw.pick(atWork)(t, draw.pick(t > hourOf(0) ? present : people)));
  }
  for (let t = -HISTORY; t < end; t += draw.int(1, Math.ceil((2 * gap) / APPLICATION_SHARE))) {
    const { user, machine, department } = draw.pick(t > hourOf(0) ? present : people);
    const server = APPLICATIONS[department];
    if (server && isOpen(t))
      lines.push(log.logon(t, servers[server], user, LOGON.network, machine));
  }
  return lines;
}

const ROUTINE = [
  ['Parches mensuales de nominas01', 'El servidor se reiniciará una vez.'],
  ['Renovación del certificado de la web', 'Afecta a web01 y a tienda01, sin corte.'],
  ['Cambio de la impresora de Almacén', 'Conserva su dirección.'],
  ['Ampliación del disco de archivos01', 'Las carpetas compartidas pueden ir más lentas.'],
  ['Revisión de las reglas de fw01', 'Solo lectura: no se cambia ninguna.'],
  ['Prueba del sistema eléctrico', 'Los servidores siguen encendidos.'],
] as const;

/** The calendar's entries that explain no alert. */
export const routineChanges = (draw: Random): Change[] =>
  draw.sample(ROUTINE, 4).map(([title, detail]) => {
    const from = hourOf(draw.int(7, 18), draw.int(-1, 1));
    return { title, detail, from, to: from + draw.int(1, 3) * HOUR };
  });
