// dig's sections, and the `+` options that choose among them.

import { calendarTime } from '../../../world/logs';
import type { World } from '../../../world/world';
import type { Options } from '../../shell/options';
import type { Question } from './questions';
import type { DigRecord, Resolution } from './resolve';
import type { Server } from './server';

const PARTS = ['cmd', 'comments', 'question', 'answer', 'authority', 'stats'];

export interface Sections {
  short: boolean;
  shows(part: string): boolean;
}

/** Order matters, as in the real one: `+answer +noall` prints nothing. */
export function sectionsOf(options: Options): Sections {
  let shown = new Set(PARTS);
  for (const { flag } of options.given) {
    if (flag === '+noall') shown = new Set();
    else if (flag === '+short') shown = new Set(['answer']);
    else if (flag.startsWith('+no')) shown.delete(flag.slice(3));
    else if (flag.startsWith('+')) shown.add(flag.slice(1));
  }
  return { short: options.has('+short'), shows: (part) => shown.has(part) };
}

/** Tabs up to each column, or one space once past it. */
function columns(...cells: readonly (readonly [column: number, text: string])[]): string {
  let [line, width] = ['', 0];
  for (const [column, text] of cells) {
    const tabs = Math.ceil((column - width) / 8);
    if (line) line += tabs > 0 ? '\t'.repeat(tabs) : ' ';
    width = (line ? Math.max(column, width + 1) : 0) + text.length;
    line += text;
  }
  return line;
}

const recordLine = ({ name, ttl, type, value }: DigRecord) =>
  columns([0, `${name}.`], [24, String(ttl)], [32, 'IN'], [40, type], [48, value]);

const recordLines = (records: readonly DigRecord[], { short }: Sections) =>
  records.map((record) => (short ? record.value : recordLine(record)));

export interface Exchange {
  world: World;
  server: Server;
  question: Question;
  layout: Sections;
}

function messageSize({ name }: Question, records: readonly DigRecord[]): number {
  const sizeOf = ({ type, value }: DigRecord) => ({ A: 4, AAAA: 16 })[type] ?? value.length;
  return records.reduce((size, record) => size + 12 + sizeOf(record), 29 + name.length);
}

function footer({ world, server, layout }: Exchange, transport: string, size: string): string[] {
  if (!layout.shows('stats')) return [];
  return [
    `;; Query time: ${world.latency} msec`,
    `;; SERVER: ${server.address}#53(${server.name}) (${transport})`,
    `;; WHEN: ${calendarTime(world, 0).replace('  ', ' 0').replace(/\d+$/, 'UTC $&')}`,
    size,
    '',
  ];
}

export function messageLines(exchange: Exchange, resolution: Resolution): string[] {
  const { world, server, question, layout } = exchange;
  const { status, answer, authority } = resolution;
  const section = (part: string, body: string[]) => {
    if (!layout.shows(part) || !body.length) return [];
    return layout.shows('comments') ? [`;; ${part.toUpperCase()} SECTION:`, ...body, ''] : body;
  };
  const id = world.draw(`dig/${world.start.second}/${question.name}/${question.type}`);
  const header = [
    ';; Got answer:',
    `;; ->>HEADER<<- opcode: QUERY, status: ${status}, id: ${id.int(1, 65_535)}`,
    `;; flags: ${server.authoritative ? 'qr aa rd' : 'qr rd ra'}; QUERY: 1, ANSWER: ${answer.length}, AUTHORITY: ${authority.length}, ADDITIONAL: 1`,
    '',
    ';; OPT PSEUDOSECTION:',
    '; EDNS: version: 0, flags:; udp: 1232',
  ];
  const size = messageSize(question, [...answer, ...authority]);
  return [
    ...(layout.shows('comments') ? header : []),
    ...section('question', [columns([0, `;${question.name}.`], [32, 'IN'], [40, question.type])]),
    ...section('answer', recordLines(answer, layout)),
    ...section('authority', recordLines(authority, layout)),
    ...footer(exchange, question.type === 'ANY' ? 'TCP' : 'UDP', `;; MSG SIZE  rcvd: ${size}`),
  ];
}

export function transferLines(exchange: Exchange, records: readonly DigRecord[]): string[] {
  const { question, layout } = exchange;
  const size = `${records.length} records (messages 1, bytes ${messageSize(question, records)})`;
  return [
    ...(layout.shows('answer') ? recordLines(records, layout) : []),
    ...footer(exchange, 'TCP', `;; XFR size: ${size}`),
  ];
}
