// A line of a log, with the fields that a SIEM would have parsed out of it.
import type { Random } from '../../../random/random';
import { syslogLine } from '../../../world/logs';
import type { Company } from '../company';
import { HISTORY } from '../time';
import { EVENTS, type EventId, type Source } from './events';
import { listSharer } from './shared-lists';

export interface Line {
  /** No two lines of a shift share it, so it also names the line in saved pins, fraction and all. */
  t: number;
  source: Source;
  event: EventId;
  text: string;
  /** For a connection, who made it and then who received it. */
  addresses: readonly string[];
  machines: readonly string[];
  users: readonly string[];
  port?: number;
  domain?: string;
  /** A program's file name. */
  program?: string;
  /** A mail's queue id. */
  message?: string;
}

type Fields = Partial<Omit<Line, 't' | 'source' | 'event' | 'text'>>;

/** Every name that is looked up here is one label under its domain. */
export const domainOf = (name: string) => name.slice(name.indexOf('.') + 1);

const NONE: readonly string[] = [];

/** What every log's writer shares. */
export function penOf(company: Company, draw: Random) {
  const names = new Map(company.machines.map(({ address, name }) => [address, [name] as const]));
  const shared = listSharer();
  return {
    company,
    draw,
    port: () => draw.int(49_152, 60_999),
    pid: () => draw.int(1000, 32_000),
    syslog: (t: number, machine: string, process: string, message: string) =>
      syslogLine(company.world, t + HISTORY, machine, process, message),
    /** A line belongs to the machines at its addresses, as well as to those that it names. */
    line(t: number, event: EventId, text: string, fields: Fields): Line {
      const { addresses = NONE, users = NONE, port, domain, program, message } = fields;
      let machines = fields.machines ?? NONE;
      for (const address of addresses) {
        const named = names.get(address);
        if (named && !machines.includes(named[0]))
          machines = machines.length ? [...machines, named[0]] : named;
      }
      const { source } = EVENTS[event];
      return {
        t,
        source,
        event,
        // Reading the text joins its pieces now. Kept apart, they would burden the collector.
        text: text.trimEnd(),
        addresses: shared(addresses),
        machines: shared(machines),
        users: shared(users),
        port,
        domain,
        program,
        message,
      };
    },
  };
}

export type Pen = ReturnType<typeof penOf>;
