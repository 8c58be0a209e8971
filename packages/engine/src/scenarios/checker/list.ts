// The only code that meets a password. Nothing it returns depends on one, not even its length.
import { normalizeHost } from '../../input/address';
import { InputError } from '../../problem';

export const LINE_FORMAT = 'usuario:contraseña:host';
export const MASK = '********';
/** Stands for a line that was ignored, which may have been a bare password. */
const IGNORED = '(ignorada)';

export interface Entry {
  username: string;
  host?: string;
}

const SEPARATORS = [':', '|', ' '];
// Up to any character that some list uses between columns, and short enough to fit a line again.
const SHOWN_NAME = /^[^\s|,;/=*：｜]{0,64}/u;
const RESERVED_NAME = /^(?:[a-z0-9ñáéíóúü-]+\.)+(?:example|test)$/;
const RESERVED_IPV4 = /^(?:192\.0\.2|198\.51\.100|203\.0\.113)\.(?:1?\d?\d|2[0-4]\d|25[0-5])$/;
const RESERVED_IPV6 = /^2001:db8(?::[0-9a-f]{0,4}){2,6}$/;
const HOST_LENGTH = 253;

const isReserved = (host: string) =>
  host.length <= HOST_LENGTH &&
  [RESERVED_NAME, RESERVED_IPV4, RESERVED_IPV6].some((pattern) => pattern.test(host));

/** Most are already in their normal form, which a long list finds out much sooner this way. */
const reservedHost = (text: string) =>
  isReserved(text) ? text : [normalizeHost(text)].find(isReserved);

/** `ana|Sec:reta` splits at the colon, which leaves half the password inside the username. */
function shownName(username: string): string {
  const shown = SHOWN_NAME.exec(username)?.[0] ?? '';
  return shown === username ? username : shown + MASK;
}

function parseLine(line: string): Entry | undefined {
  const separator = SEPARATORS.find((each) => line.includes(each));
  if (!separator) return undefined;
  const parts = line.split(separator === ' ' ? / +/ : separator);
  const [username, password, ...rest] = parts.map((part) => part.trim());
  if (!username || !password) return undefined;
  // A URL or an IPv6 address has colons of its own. What is not reserved may be a password.
  const host = reservedHost(rest.join(separator)) ?? reservedHost(rest[0] ?? '');
  return { username: shownName(username), host };
}

const parseLines = (list: string) => list.split('\n').map(parseLine);

export function parseList(list: string): { entries: Entry[]; ignored: number } {
  const lines = parseLines(list);
  const entries = lines.filter((entry) => entry !== undefined);
  return { entries, ignored: lines.length - entries.length };
}

export const maskedLine = ({ username, host }: Entry) =>
  host ? `${username}:${MASK}:${host}` : `${username}:${MASK}`;

/** A list that parses to the same entries and the same count of ignored lines. */
export function redactList(list: string): string {
  const lines = parseLines(list);
  if (!lines.some(Boolean))
    throw new InputError({ code: 'empty', field: 'credentials', format: LINE_FORMAT });
  return lines.map((entry) => (entry ? maskedLine(entry) : IGNORED)).join('\n');
}
