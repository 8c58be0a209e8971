// The defender's side, in the formats that the real programs write.
import { ANOMALY_RULE, type WafRule, wafMessage } from '@simulacro/fixtures/simulation/waf-rules';
import type { EventOf } from '../events/types';
import { log, type Step, type Steps } from '../scenario/script';
import { twoDigits } from '../text/format';
import { later, type Moment, weekdayOf } from './calendar';
import type { Sent } from './staging';
import type { World } from './world';

type Level = EventOf<'log'>['level'];

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const WEEKDAYS = 'Sun Mon Tue Wed Thu Fri Sat'.split(' ');

export const AGENTS = {
  curl: 'curl/8.5.0',
  whatweb: 'WhatWeb/0.5.5',
  wpscan: 'WPScan v3.8.25',
  script: 'python-requests/2.31.0',
  browser: 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0',
};

export interface AccessEntry extends Sent {
  /** The size of the answer. Defaults to one that suits the status and the kind of file. */
  bytes?: number;
  level?: Level;
}

function spellingsOf(date: Moment) {
  const [month, day] = [MONTHS[date.month - 1], twoDigits(date.day)];
  return {
    access: `${day}/${month}/${date.year}`,
    error: `${WEEKDAYS[weekdayOf(date)]} ${month} ${day}`,
    syslog: `${month} ${String(date.day).padStart(2)}`,
    iso: `${date.year}-${twoDigits(date.month)}-${day}`,
    year: date.year,
  };
}

const DAY = 86_400;
const SIXTY = Array.from({ length: 60 }, (_, value) => twoDigits(value));

/** A long log asks for one day many times over. */
let latest: { start: Moment; days: number; date: ReturnType<typeof spellingsOf> } | undefined;

export type Spelling = 'access' | 'error' | 'syslog' | 'iso';

export function timestamp({ start }: World, t: number, spelling: Spelling): string {
  const total = start.second + Math.floor(t / 1000);
  const days = Math.floor(total / DAY);
  if (latest?.start !== start || latest.days !== days) {
    latest = { start, days, date: spellingsOf(later({ start }, days * DAY).start) };
  }
  const { date } = latest;
  const second = total - days * DAY;
  const time = `${SIXTY[Math.floor(second / 3600)]}:${SIXTY[Math.floor(second / 60) % 60]}:${SIXTY[second % 60]}`;
  if (spelling === 'access') return `${date.access}:${time} +0000`;
  if (spelling !== 'error') return `${date[spelling]} ${time}`;
  return `${date.error} ${time}.${String((t % 1000) * 1000).padStart(6, '0')} ${date.year}`;
}

const weekday = (world: World, t: number) => timestamp(world, t, 'error').slice(0, 3);

/** C's `ctime`: `Tue Mar  4 09:15:02 2025`. */
export const calendarTime = (world: World, t: number) =>
  `${weekday(world, t)} ${timestamp(world, t, 'syslog')} ${world.start.year}`;

/** The world's start, as a `Date` header spells it. */
export function httpDate(world: World): string {
  const access = timestamp(world, 0, 'access');
  const [date = '', ...time] = access.slice(0, access.indexOf(' ')).split(':');
  return `${weekday(world, 0)}, ${date.replaceAll('/', ' ')} ${time.join(':')} GMT`;
}

/** Apache escapes quotes and backslashes, so that a request cannot forge a field. */
const quoted = (text: string) =>
  `"${text.includes('"') || text.includes('\\') ? text.replace(/["\\]/g, '\\$&') : text}"`;

const ERROR_PAGE_BYTES: Record<number, number> = {
  301: 0,
  302: 0,
  303: 0,
  403: 199,
  404: 196,
  429: 227,
};

const FILE_BYTES: [path: RegExp, least: number, most: number][] = [
  [/^\/$/, 300, 48_000],
  [/\.(?:zip|sql)$/, 20_000_000, 400_000_000],
  [/\.(?:pdf|jpg|png|log)$/, 40_000, 900_000],
  [/phpinfo\.php$/, 70_000, 95_000],
  [/\.git\/HEAD$/, 21, 23],
];

/** Drawn by path, so that every tool logs the same size for the same file. */
function sizeOf({ draw }: World, path: string): number {
  const [, least = 300, most = 7000] = FILE_BYTES.find(([kind]) => kind.test(path)) ?? [];
  return draw(`size/${path}`).int(least, most);
}

/** A line of the combined access log, `t` ms into the run. */
export function accessLine(world: World, request: AccessEntry, t = 0): string {
  const { method = 'GET', path, status, agent, referer = '-', from = world.attacker } = request;
  const size = request.bytes ?? ERROR_PAGE_BYTES[status] ?? sizeOf(world, path);
  const bytes = method === 'HEAD' || !size ? '-' : size;
  const line = quoted(`${method} ${path} HTTP/1.1`);
  return `${from} - - [${timestamp(world, t, 'access')}] ${line} ${status} ${bytes} ${quoted(referer)} ${quoted(agent)}`;
}

export const accessLog = (world: World, request: AccessEntry): Step =>
  log('access.log', request.level ?? 'info', (t) => {
    world.staging?.witness(t, { request });
    return accessLine(world, request, t);
  });

const APACHE_WORKERS = 5;

/** How Apache's error log names the process that took the request made at `t`, and its client. */
export function apacheConnection({ draw, attacker, start }: World, t: number): string {
  const connection = draw(`apache/connection/${start.second}/${t}`);
  const pid = draw('pid/apache2').int(1000, 32_000) + connection.int(1, APACHE_WORKERS);
  return `[pid ${pid}] [client ${attacker}:${connection.int(32_768, 60_999)}]`;
}

/** A line of Apache's error log. */
export function errorLog(world: World, module: string, level: Level, message: string): Step {
  return log(
    module === 'security2' ? 'WAF' : 'error.log',
    level,
    (t) =>
      `[${timestamp(world, t, 'error')}] [${module}:error] ${apacheConnection(world, t)} ${message}`,
  );
}

/** A rule refuses a request by itself, as a site's own may. */
export const wafDenialLog = (world: World, rule: WafRule, path: string, phase: 1 | 2): Step =>
  errorLog(world, 'security2', 'block', wafMessage(rule, path, phase));

interface WafMatch extends WafRule {
  path: string;
  /** False where the site has set the rule to add nothing to the score. */
  blocks: boolean;
}

/** A rule of the Core Rule Set warns, and the request is then refused for its score. */
export const wafLog = (world: World, { path, blocks, ...rule }: WafMatch): Steps => [
  errorLog(world, 'security2', 'alert', wafMessage(rule, path)),
  blocks && wafDenialLog(world, ANOMALY_RULE, path, 2),
];

/** `process` is a program's name, with its id in brackets if it has one. */
export const syslogLine = (
  world: World,
  t: number,
  machine: string,
  process: string,
  message: string,
) => `${timestamp(world, t, 'syslog')} ${machine} ${process}: ${message}`;

/** A long log asks for one program's many times over. */
let latestPid: { world: World; program: string; pid: number } | undefined;

function pidOf(world: World, program: string): number {
  if (latestPid?.world !== world || latestPid.program !== program)
    latestPid = { world, program, pid: world.draw(`pid/${program}`).int(1000, 32_000) };
  return latestPid.pid;
}

/** A syslog line from `program`, kept in the file `source`. Each `child` is another process. */
export function syslog(
  world: World,
  source: string,
  program: string,
  level: Level,
  message: string,
  child = 0,
): Step {
  const [machine = ''] = world.hostname.split('.');
  const pid = program === 'kernel' ? '' : `[${pidOf(world, program) + 2 * child}]`;
  return log(source, level, (t) => syslogLine(world, t, machine, program + pid, message));
}
