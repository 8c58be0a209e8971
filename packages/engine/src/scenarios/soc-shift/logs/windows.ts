// Windows Security and Sysmon events, as a forwarder flattens them: one line, with each field
// under the name that it has in the event's XML. No command line holds anything that would run.
import { timestamp } from '../../../world/logs';
import type { Machine } from '../company';
import { HISTORY } from '../time';
import type { EventId } from './events';
import { domainOf, type Line, type Pen } from './line';

const REFUSALS = {
  wrong: 'Status=0xC000006D SubStatus=0xC000006A',
  expired: 'Status=0xC000006E SubStatus=0xC0000071',
  disabled: 'Status=0xC000006E SubStatus=0xC0000072',
};

const SYSMON = 'sysmon-';

export const LOGON = { keyboard: 2, network: 3, task: 4, unlock: 7, desktop: 10 };
export const SYSTEM = 'SYSTEM';

/** A program that runs on a machine under an account. */
export interface Running {
  machine: Machine;
  user: string;
  image: string;
}

export const fileName = (path: string) => path.slice(path.lastIndexOf('\\') + 1);

export function windowsLogs({ company, line }: Pen) {
  const { world, realm, domain, servers } = company;

  function write(
    t: number,
    { name }: Machine,
    event: EventId,
    data: string,
    fields: Partial<Line>,
  ) {
    const channel = event.startsWith(SYSMON)
      ? `Microsoft-Windows-Sysmon/Operational EventID=${event.slice(SYSMON.length)}`
      : `Security EventID=${event}`;
    const text = `${timestamp(world, t + HISTORY, 'iso')} Computer=${name} Channel=${channel} ${data}`;
    return line(t, event, text, { machines: [name], ...fields });
  }

  function session(
    t: number,
    machine: Machine,
    user: string,
    type: number,
    from?: Machine,
    refusal?: keyof typeof REFUSALS,
  ) {
    const outcome = refusal ? ` ${REFUSALS[refusal]}` : '';
    const origin = from?.address ?? (type === LOGON.task ? '-' : '127.0.0.1');
    const data = `TargetUserName=${user} TargetDomainName=${realm}${outcome} LogonType=${type} IpAddress=${origin}`;
    const addresses = from && [from.address, machine.address];
    return write(t, machine, refusal ? '4625' : '4624', data, { addresses, users: [user] });
  }

  /** `data` puts the program's two fields where its event has them. */
  function sysmon(
    t: number,
    event: EventId,
    { machine, user, image }: Running,
    data: (image: string, user: string) => string,
    fields = {},
  ) {
    const account = `${user === SYSTEM ? 'NT AUTHORITY' : realm}\\${user}`;
    return write(t, machine, event, data(`Image="${image}"`, `User="${account}"`), {
      users: user === SYSTEM ? [] : [user],
      program: fileName(image).toLowerCase(),
      ...fields,
    });
  }

  const done = (t: number, on: Machine, event: EventId, data: string, by: string) =>
    write(t, on, event, `SubjectUserName=${by} ${data}`, { users: [by] });

  /** These name the account that changed before the one that changed it. */
  const managed = (t: number, event: EventId, data: string, by: string, user: string) =>
    write(t, servers.dc01, event, `${data} SubjectUserName=${by}`, { users: [by, user] });

  return {
    /** With a `refusal`, it fails. */
    logon: session,

    accountCreated: (t: number, by: string, user: string) =>
      managed(t, '4720', `TargetUserName=${user} TargetDomainName=${realm}`, by, user),

    addedToGroup(t: number, by: string, user: string, group: string) {
      const member = `CN=${user},CN=Users,DC=${domain.replace('.', ',DC=')}`;
      const data = `MemberName="${member}" TargetUserName="${group}"`;
      return managed(t, '4728', data, by, user);
    },

    serviceInstalled(t: number, machine: Machine, by: string, name: string, image: string) {
      const data = `ServiceName=${name} ServiceFileName="${image}" ServiceStartType=3 ServiceAccount=LocalSystem`;
      return done(t, machine, '4697', data, by);
    },

    taskCreated: (t: number, machine: Machine, by: string, name: string) =>
      done(t, machine, '4698', `TaskName="\\${name}"`, by),

    started(t: number, running: Running, parent: string, rest = '') {
      const command = `${fileName(running.image)} ${rest}`.trim();
      return sysmon(
        t,
        'sysmon-1',
        running,
        (image, user) => `${image} CommandLine="${command}" ${user} ParentImage="${parent}"`,
      );
    },

    connected(t: number, running: Running, to: string) {
      const { address } = running.machine;
      const data = `Protocol=tcp SourceIp=${address} DestinationIp=${to} DestinationPort=443`;
      return sysmon(t, 'sysmon-3', running, (image, user) => `${image} ${user} ${data}`, {
        addresses: [address, to],
      });
    },

    wrote: (t: number, running: Running, path: string) =>
      sysmon(t, 'sysmon-11', running, (image, user) => `${image} TargetFilename="${path}" ${user}`),

    lookedUp: (t: number, running: Running, name: string) =>
      sysmon(
        t,
        'sysmon-22',
        running,
        (image, user) => `QueryName=${name} QueryStatus=0 ${image} ${user}`,
        {
          domain: domainOf(name),
        },
      ),
  };
}
