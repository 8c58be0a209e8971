// What login services write about each attempt.
import type { EventOf } from '../events/types';
import { log, type Step } from '../scenario/script';
import { calendarTime, syslog, timestamp } from './logs';
import type { World } from './world';

type Level = EventOf<'log'>['level'];

export const sshdMessage = (event: string, from: string, port: number, key?: string) =>
  `${event} from ${from} port ${port} ssh2${key ? `: ${key}` : ''}`;

/** Each connection has a process and a source port of its own. `key` is the one that it offered. */
export function sshdLog(
  world: World,
  event: string,
  connection: number,
  level: Level = 'info',
  key?: string,
): Step {
  const port = world.draw(`source-port/${connection}`).int(32_768, 60_999);
  const message = sshdMessage(event, world.attacker, port, key);
  return syslog(world, 'auth.log', 'sshd', level, message, connection);
}

export function vsftpdLog(
  world: World,
  user: string,
  result: 'OK' | 'FAIL',
  level: Level = 'info',
): Step {
  return log('vsftpd.log', level, (t) => {
    const pid = world.draw('pid/vsftpd').int(1000, 30_000) + Math.floor(t / 100);
    return `${calendarTime(world, t)} [pid ${pid}] [${user}] ${result} LOGIN: Client "${world.attacker}"`;
  });
}

export function fail2banLog(world: World, jail: string): Step {
  const pid = world.draw('pid/fail2ban').int(500, 999);
  return log('fail2ban.log', 'block', (t) => {
    world.staging?.witness(t, { ban: world.attacker });
    const time = `${timestamp(world, t, 'iso')},${String(t % 1000).padStart(3, '0')}`;
    return `${time} fail2ban.actions        [${pid}]: NOTICE  [${jail}] Ban ${world.attacker}`;
  });
}

export interface PanelLogin {
  daemon: 'cpaneld' | 'webmaild' | 'whostmgrd';
  user: string;
  from?: string;
  /** Why it was refused. Without one, the login opens a session. */
  refusal?: string;
  level?: Level;
}

/** cPanel writes failures to `login_log`, and successes to `session_log`. */
export function panelLog(world: World, login: PanelLogin): Step {
  const { daemon, user, from = world.attacker, refusal, level = 'info' } = login;
  const entry = refusal
    ? `- ${user} "POST /login/?login_only=1 HTTP/1.1" FAILED LOGIN ${daemon}: ${refusal}`
    : `NEW ${user}:${world.draw(`session/${user}`).hex(16)} address=${from},app=${daemon},creator=${user},method=handle_form_login,path=form,possessed=0`;
  return log(
    refusal ? 'login_log' : 'session_log',
    level,
    (t) => `[${timestamp(world, t, 'iso')} +0000] info [${daemon}] ${from} ${entry}`,
  );
}
