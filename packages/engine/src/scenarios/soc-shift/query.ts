// The search language: words that a line must hold, and `field:value` for what was parsed from it.
import { excerpt } from '../../text/inert';
import { plainName } from './company';
import { EVENTS, SOURCES } from './logs/events';
import type { Line } from './logs/line';

export const QUERY_LIMITS = { length: 200, terms: 10 };

/** Each field, by the name that a learner types. */
export const FIELDS = {
  fuente: (line: Line) => line.source,
  evento: (line: Line) => line.event,
  ip: (line: Line) => line.addresses,
  usuario: (line: Line) => line.users,
  equipo: (line: Line) => line.machines,
  dominio: (line: Line) => line.domain,
  programa: (line: Line) => line.program,
  mensaje: (line: Line) => line.message,
};

export type Field = keyof typeof FIELDS;

const CLOSED: Partial<Record<Field, object>> = { fuente: SOURCES, evento: EVENTS };
const TERM = /(-?)(?:(\p{L}{2,}):(?![/\\])\s*)?(?:"([^"]*)"?|([^\s"]+))?/gu;

/** `row` is the line's place among those being searched. */
type Test = (line: Line, row: number) => boolean;
/** Gives the test for a text in lower case. */
type Finder = (text: string) => Test;
/** Every line that matches holds the `required` text. */
export type Query = { matches: Test; required?: string } | { fault: string };

export const patternOf = (text: string, flags: string) =>
  new RegExp(text.replace(/\W/g, '\\$&'), flags);

export const byReading: Finder = (text) => {
  const pattern = patternOf(text, 'i');
  return (line) => pattern.test(line.text);
};

function termOf(name: string | undefined, typed: string, find: Finder): Test | string {
  if (name === undefined) return find(typed.toLowerCase());
  const field = plainName(name) as Field;
  if (!Object.hasOwn(FIELDS, field)) {
    return `No hay ningún campo «${excerpt(name)}». Usa ${Object.keys(FIELDS).join(', ')}, o pon el texto entre comillas.`;
  }
  if (!typed) return `Falta el valor después de «${field}:».`;
  const value = field === 'mensaje' ? typed.toUpperCase() : plainName(typed);
  const choices = CLOSED[field];
  if (choices && !Object.hasOwn(choices, value)) {
    return `«${field}» no admite «${excerpt(typed)}». Sus valores son: ${Object.keys(choices).join(', ')}.`;
  }
  const read = FIELDS[field];
  return (line) => {
    const held = read(line);
    return typeof held === 'object' ? held.includes(value) : held === value;
  };
}

/** Every term must hold. One that starts with `-` must not. */
export function parseQuery(typed: string, find = byReading): Query {
  if (typed.length > QUERY_LIMITS.length) {
    return {
      fault: `La búsqueda es demasiado larga: el límite es de ${QUERY_LIMITS.length} caracteres.`,
    };
  }
  const straight = typed.replace(/[“”«»]/g, '"').replace(/[–—]/g, '-');
  const terms = [...straight.matchAll(TERM)].filter(
    ([, , name, quoted, word]) => name || quoted || word,
  );
  if (terms.length > QUERY_LIMITS.terms) {
    return { fault: `Hay demasiados términos: el límite es de ${QUERY_LIMITS.terms}.` };
  }
  const tests: Test[] = [];
  for (const [, negated, name, quoted, word] of terms) {
    const test = termOf(name, quoted ?? word ?? '', find);
    if (typeof test === 'string') return { fault: test };
    // Fields go first, since they cost less than reading the text.
    tests[name ? 'unshift' : 'push'](negated ? (line, row) => !test(line, row) : test);
  }
  const both =
    (a: Test, b: Test): Test =>
    (line, row) =>
      a(line, row) && b(line, row);
  // The longest is found the fastest.
  const [required] = terms
    .flatMap(([, negated, name, quoted, word = '']) =>
      negated || name ? [] : (quoted ?? word).toLowerCase(),
    )
    .sort((a, b) => b.length - a.length);
  return { matches: tests.length ? tests.reduce(both) : () => true, required };
}
