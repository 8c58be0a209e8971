import { serialize } from 'node:v8';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MINUTE } from '../../src/scenarios/soc-shift/time';
import { cardOf, open } from './support';

const session = open(cardOf('guiado'), 'ejemplo', 3000);
const found = (text, span = {}) => session.search(text, span).lines;
const all = found('');

it('finds only what has been written so far, the newest first', () => {
  expect(all.length).toBeGreaterThan(2000);
  expect(all.map(({ t }) => t)).toEqual(all.map(({ t }) => t).sort((a, b) => b - a));
  expect(found('', { to: 60 * MINUTE })).toEqual(all);
  expect(session.exhibit(`log:${all[0].t}`)).toBe(all[0]);
});

it('keeps its text in one byte a letter, although people have accents in their names', () => {
  expect(session.plan.company.people.some(({ name }) => /[áéíóú]/.test(name))).toBe(true);
  const whole = all.map(({ text }) => text).join('\n');
  expect(serialize(whole).length).toBeLessThan(1.1 * whole.length);
});

it('matches an address whole, and a machine by its address too', () => {
  expect(found('ip:192.0.2.1')).toEqual([]);
  expect(found('fuente:dns equipo:pc-sistemas-01')).toEqual(
    all.filter(({ text }) => text.includes(' 192.0.2.101#')),
  );
  expect(found('fuente:dns equipo:pc-sistemas-01').length).toBeGreaterThan(0);
});

it.each(['erp01', 'clientes01', 'nominas01'])(
  'hides a story on %s among ordinary logins',
  (name) => {
    const day = open(cardOf('nivel-2'), 'ejemplo', 15_000).search(
      `equipo:${name} evento:4624 LogonType=3`,
    );
    expect(new Set(day.lines.flatMap(({ users }) => users)).size).toBeGreaterThan(1);
    expect(day.lines.length).toBeGreaterThan(10);
  },
);

it.each([
  ['Evento:4625  EQUIPO: DC01 ', 'evento:4625 equipo:dc01'],
  ['evento:petición', 'evento:peticion'],
  ['“Failed password”', '"failed password"'],
  ['"Failed password', '"failed password"'],
  ['fuente:web –404', 'fuente:web -404'],
  ['C:\\Users', '"c:\\users"'],
])('reads %s as it was meant', (typed, clean) => {
  expect(found(clean).length).toBeGreaterThan(0);
  expect(found(typed)).toEqual(found(clean));
});

it('finds any piece of a line in exactly the lines that hold it, in either case', () => {
  const pieces = fc
    .tuple(fc.constantFrom(...all), fc.nat(), fc.integer({ min: 1, max: 12 }))
    .map(([{ text }, at, length]) => `${text}${text}`.substr(at % text.length, length))
    .filter((piece) => !piece.includes('"'));
  fc.assert(
    fc.property(pieces, (piece) => {
      const holding = all.filter(({ text }) => text.toLowerCase().includes(piece.toLowerCase()));
      expect(found(`"${piece.toUpperCase()}"`).map(({ t }) => t)).toEqual(
        holding.map(({ t }) => t),
      );
    }),
  );
});

it('splits the lines between a term and its negation', () => {
  expect(found('fuente:web').length + found('-fuente:web').length).toBe(all.length);
});

it.each([
  ['user:ana', /campo «user».*usuario/],
  ['constructor:x', /campo «constructor»/],
  ['ip:', /Falta el valor/],
  ['fuente:apache', /web, acceso/],
  ['a '.repeat(11), /límite es de 10/],
  ['a'.repeat(201), /límite es de 200/],
])('refuses %s by cause', (typed, cause) => expect(session.search(typed).fault).toMatch(cause));

it('counts each line in one bar, whatever is typed and whichever span is asked for', () => {
  const time = fc.integer({ min: -2000 * MINUTE, max: 100 * MINUTE });
  fc.assert(
    fc.property(fc.string({ maxLength: 3 }), time, time, (text, from, to) => {
      const { fault, lines, bars } = session.search(text, { from, to });
      fc.pre(!fault);
      expect(bars.length).toBeLessThanOrEqual(33);
      expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(lines.length);
      expect(bars.map(({ count }) => count)).toEqual(
        bars.map((bar) => lines.filter(({ t }) => t >= bar.from && t <= bar.to).length),
      );
    }),
  );
});
