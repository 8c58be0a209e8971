import type { EventOf } from '../../events/types';
import {
  at,
  command,
  comment,
  emit,
  explain,
  failure,
  output,
  type Step,
  stage,
  success,
  warning,
} from '../../scenario/script';
import { counted, grouped } from '../../text/format';
import type { Answer, Audit, Check } from './audit';
import { LINE_FORMAT, MASK, maskedLine } from './list';
import { READING_GUIDES, tracesOf } from './traces';

/** Over before the earliest answer can arrive. */
const READING_MS = 900;
const THREADS = 5;
const DENIED = 'Acceso denegado: credenciales incorrectas';

const DETAILS = {
  challenged: 'Contraseña correcta, pero sin acceso: falta el segundo factor',
  wrong: DENIED,
  changed: DENIED,
  locked: 'Sin comprobar: la cuenta está bloqueada',
  banned: 'Sin comprobar: el servidor rechaza tu dirección',
};

type Row = Omit<EventOf<'credential'>, 't'>;

function detailsOf(answer: Answer, { service }: Audit): string {
  return answer === 'accepted'
    ? `Acceso permitido al servicio ${service.id.toUpperCase()}`
    : DETAILS[answer];
}

/** Without `details`, as it is before its answer. No spreads: they slow a long list. */
function rowOf({ row, username, host, answer }: Check, { service }: Audit, details?: string) {
  const event = { type: 'credential', row, username, password: MASK, service: service.id } as Row;
  if (host) event.url = host;
  const valid = answer === 'accepted' || answer === 'challenged';
  event.status = !details ? 'checking' : valid ? 'valid' : 'invalid';
  if (details && (answer === 'locked' || answer === 'banned')) event.untested = true;
  if (details) event.details = details;
  return emit(event);
}

function terminalLine(check: Check, details: string): Step[] {
  const text = `${maskedLine(check)} → ${details}`;
  if (check.answer === 'accepted') return success(`[+] ${text}`);
  return check.answer === 'wrong' || check.answer === 'changed'
    ? failure(`[-] ${text}`)
    : warning(`[!] ${text}`);
}

export function reading(audit: Audit) {
  const { world, service, checks, ignored } = audit;
  const rows = checks.toSorted((a, b) => a.row - b.row);
  const total = counted(rows.length, 'credencial', 'credenciales');
  const misread = rows.filter(({ username }) => username.endsWith(MASK)).length;
  return stage('list', READING_MS, [
    at(
      0,
      rows.map((check) => rowOf(check, audit)),
    ),
    command(`prueba-credenciales --servicio ${service.id} lista.txt`),
    comment('# Herramienta ficticia: descarta las contraseñas y sortea cada resultado'),
    output(`[*] ${total} · ${service.label}, puerto ${service.port} · ${THREADS} hilos`),
    ignored > 0 &&
      warning(
        `[!] ${counted(ignored, 'línea ignorada', 'líneas ignoradas')}: el formato es ${LINE_FORMAT}`,
      ),
    misread > 0 &&
      warning(
        `[!] ${counted(misread, 'usuario recortado', 'usuarios recortados')}: el formato es ${LINE_FORMAT}, sin comas ni puntos y coma`,
      ),
    explain({
      what: `Cargas ${total}. En un ataque real saldrían de la filtración de otra web; en una auditoría, las entrega el cliente para saber cuáles siguen sirviendo.`,
      why: 'Esto se llama relleno de credenciales (credential stuffing). No adivina nada: apuesta a que alguien usa la misma contraseña en dos sitios. Si se ha filtrado, da igual lo larga que sea.',
      trace: `Nada todavía. Tu dirección es ${world.attacker}. En este laboratorio, todos los servidores de la lista comparten logs y defensas.`,
    }),
  ]);
}

export function checking(audit: Audit) {
  const { service, checks } = audit;
  const end = Math.max(...checks.map(({ t }) => t));
  return stage('check', end - READING_MS, [
    explain({
      what: `La herramienta presenta cada pareja una sola vez a ${service.label}, igual que haría su dueño. Trabaja con ${THREADS} hilos, es decir, con varias pruebas a la vez, y por eso las respuestas pueden llegar desordenadas.`,
      why: 'La fuerza bruta prueba muchas contraseñas en una cuenta; aquí suele haber una por cuenta. Ningún intento llama la atención por separado: la señal es una sola dirección probando muchas cuentas.',
      trace: `${READING_GUIDES[service.id]} La contraseña no se anota.`,
    }),
    checks.map((check) => {
      const details = detailsOf(check.answer, audit);
      return at(
        check.t - READING_MS,
        rowOf(check, audit, details),
        terminalLine(check, details),
        tracesOf(audit, check),
      );
    }),
  ]);
}

function closingTrace({ world, alerted, count }: Audit): string {
  const notice = alerted
    ? `La alerta da la dirección ${world.attacker}: con ella se filtra el log.`
    : `Todo está en los logs, bajo la dirección ${world.attacker}, pero nadie ha recibido un aviso.`;
  return count('accepted', 'challenged')
    ? `${notice} Lo urgente no son los fallos, sino los aciertos: hay que cambiar esas contraseñas y cerrar sus sesiones.`
    : `${notice} Esta vez solo hay fallos, pero indican que circula una lista con cuentas de la organización.`;
}

/** Takes no time: the run is over as soon as its slowest row has resolved. */
export function tally(audit: Audit) {
  const { checks, count } = audit;
  const valid = count('accepted', 'challenged');
  const untested = count('banned', 'locked');
  const totals = [
    counted(valid, 'válida'),
    counted(checks.length - valid - untested, 'inválida'),
    ...(untested ? [`${grouped(untested)} sin comprobar`] : []),
  ].join(', ');
  return stage('tally', 0, [
    output(`[*] Verificación completada: ${totals}`),
    explain({
      what: `Recuento: ${totals}. «Válida» solo significa que la contraseña es correcta; una auditoría lo anota y no usa la cuenta.`,
      why: 'El simulador da por buenas cuatro de cada diez para que veas ambos casos. En la realidad aciertan muchas menos, pero las listas tienen millones de líneas y una cuenta basta para entrar.',
      trace: closingTrace(audit),
    }),
  ]);
}
