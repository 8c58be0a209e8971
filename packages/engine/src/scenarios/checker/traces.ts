// What one login attempt leaves in each service's own log.

import { log, type Step, type Steps } from '../../scenario/script';
import { fail2banLog, panelLog, sshdLog, vsftpdLog } from '../../world/login-logs';
import { AGENTS, accessLog, syslog, timestamp } from '../../world/logs';
import type { World } from '../../world/world';
import type { Audit, Check, ServiceId } from './audit';
import { ALERT_ACCOUNTS } from './defenses';

type Writer = (world: World, check: Check) => Steps;

const passes = ({ answer }: Check) => answer === 'accepted' || answer === 'challenged';
const levelOf = ({ answer }: Check) =>
  answer === 'challenged' || answer === 'locked' ? 'block' : 'info';
const portOf = (world: World, { row }: Check) => world.draw(`port/${row}`).int(32_768, 60_999);
const isoTime = (world: World, { t }: Check) => timestamp(world, t, 'iso');
const entry = (source: string, check: Check, text: string) =>
  log(source, levelOf(check), () => text);
const post = (world: World, check: Check, path: string, status: number) =>
  accessLog(world, { method: 'POST', path, status, agent: AGENTS.script, level: levelOf(check) });

const WRITERS: Record<ServiceId, Writer> = {
  ssh(world, check) {
    const passed = check.answer === 'challenged' ? 'Partial' : 'Accepted';
    const event = `${passes(check) ? passed : 'Failed'} password for ${check.username}`;
    return sshdLog(world, event, check.row, levelOf(check));
  },
  ftp: (world, check) =>
    vsftpdLog(world, check.username, passes(check) ? 'OK' : 'FAIL', levelOf(check)),
  smtp(world, check) {
    const result = passes(check) ? 'Login' : 'Disconnected (auth failed, 1 attempts in 2 secs)';
    const message = `submission-login: ${result}: user=<${check.username}>, method=PLAIN, rip=${world.attacker}, TLS`;
    return syslog(world, 'mail.log', 'dovecot', levelOf(check), message);
  },
  rdp(world, check) {
    const refusal = `4625 Status=${check.answer === 'locked' ? '0xC0000234' : '0xC000006D'}`;
    const details = `TargetUserName=${check.username} LogonType=3 IpAddress=${world.attacker}`;
    const text = `${isoTime(world, check)} EventID=${passes(check) ? 4624 : refusal} ${details}`;
    return entry('Security', check, text);
  },
  cpanel: (world, check) =>
    panelLog(world, {
      daemon: 'cpaneld',
      user: check.username,
      level: levelOf(check),
      ...(!passes(check) && { refusal: 'user password incorrect' }),
    }),
  wordpress: (world, check) =>
    post(world, check, '/wp-login.php', check.answer === 'accepted' ? 302 : 200),
  joomla(world, check) {
    const time = `${isoTime(world, check).replace(' ', 'T')}+00:00`;
    const message = 'Username and password do not match or you do not have an account yet.';
    return [
      post(world, check, '/administrator/index.php', 303),
      !passes(check) &&
        entry('error.php', check, `${time} INFO ${world.attacker} joomlafailure ${message}`),
    ];
  },
  mysql(world, check) {
    const time = `${isoTime(world, check).replace(' ', 'T')}.000000Z ${check.row + 7}`;
    const refusal = `Access denied for user '${check.username}'@'${world.attacker}' (using password: YES)`;
    const session = `${check.username}@${world.attacker} on using SSL/TLS`;
    return entry('general.log', check, `${time} Connect ${passes(check) ? session : refusal}`);
  },
};

/** How to tell a hit from a miss in what `WRITERS` print. */
export const READING_GUIDES: Record<ServiceId, string> = {
  ssh: 'En auth.log, «Failed password» es un fallo y «Accepted password», una entrada; «Partial» indica que faltó el segundo factor.',
  ftp: 'vsftpd anota «FAIL LOGIN» u «OK LOGIN», con la cuenta entre corchetes.',
  smtp: 'En mail.log, «auth failed» es un fallo y «Login», una cuenta que ya puede enviar correo.',
  rdp: 'Windows anota el evento 4625 por cada fallo y el 4624 por cada contraseña aceptada.',
  cpanel: 'Los fallos van a login_log y las contraseñas aceptadas, a session_log.',
  wordpress:
    'access.log no guarda la cuenta, y engaña: un 200 en wp-login.php es otro formulario; la entrada es el 302.',
  joomla:
    'Joomla anota cada fallo como «joomlafailure». Un POST sin ese fallo al lado es una contraseña aceptada.',
  mysql: 'Con el log general activado, cada «Connect» sin «Access denied» es una sesión abierta.',
};

/** Where Fail2ban's jail is not named after the service. */
const JAILS: Partial<Record<ServiceId, string>> = {
  ssh: 'sshd',
  ftp: 'vsftpd',
  smtp: 'dovecot',
  mysql: 'mysqld-auth',
};

function banLog({ world, service }: Audit, check: Check): Step {
  if (service.id === 'rdp') {
    const packet = `${world.attacker} ${world.address} ${portOf(world, check)} ${service.port}`;
    return log('pfirewall.log', 'block', () => `${isoTime(world, check)} DROP TCP ${packet}`);
  }
  return fail2banLog(world, JAILS[service.id] ?? service.id);
}

/** A banned address never reaches the service, which then has nothing to write. */
export function tracesOf(audit: Audit, check: Check): Steps {
  const { world, service } = audit;
  const alert = `Posible relleno de credenciales: ${world.attacker} ha probado ${ALERT_ACCOUNTS} cuentas distintas en ${service.label}`;
  return [
    check.answer !== 'banned' && WRITERS[service.id](world, check),
    check.triggersAlert && syslog(world, 'alertas', 'vigia', 'alert', alert),
    check.triggersBan && banLog(audit, check),
  ];
}
