import fc from 'fast-check';
import { expect, test } from 'vitest';
import { base64 } from '../../src/labs/scene/encodings';
import { later } from '../../src/world/calendar';
import { timestamp } from '../../src/world/logs';
import { attempt, play, SEEDS } from './support/play';
import { SMALL_LAB } from './support/small-lab';

const timeOf = (line) =>
  Date.parse(/\[(.*?)\]/.exec(line)[1].replace(':', ' ').replaceAll('/', ' '));

test('the calendar agrees with the platform, across days, months and years', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: -5e7, max: 5e7 }), (seed, seconds) => {
      const { world } = play(SMALL_LAB, seed);
      const { year, month, day, second } = world.start;
      const date = new Date(Date.UTC(year, month - 1, day, 0, 0, second + seconds));
      const [iso, error] = ['iso', 'error'].map((as) => timestamp(later(world, seconds), 0, as));
      expect(iso).toBe(date.toISOString().slice(0, 19).replace('T', ' '));
      expect(error.slice(0, 3)).toBe(date.toUTCString().slice(0, 3));
    }),
  );
});

test('base64 agrees with the platform', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(base64(text)).toBe(Buffer.from(text).toString('base64'));
    }),
  );
});

test("a log is in order of time, and a drawn address is nobody else's", () => {
  for (const seed of SEEDS) {
    const { run, fill } = play(SMALL_LAB, seed);
    const times = run('cut -d" " -f4,5 registros/access.log | head -500').split('\n').map(timeOf);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(run(fill('grep -w {{intruder}} registros/access.log | grep -c intento'))).toBe(
      fill('{{tries}}'),
    );
    expect(run(fill('grep -w {{intruder}} registros/access.log | grep -cE "GET /[ab] "'))).toBe(
      '0',
    );
    expect(run(fill('grep -cw {{learner}} registros/access.log'))).toBe('0');
    // The scenario's own lines, moved to the moment that the lab gives them.
    const first = run(fill('grep -m1 curl/ registros/access.log'));
    const tried = run('grep -m1 intento registros/access.log');
    expect(Math.floor((timeOf(first) - timeOf(tried)) / 60_000)).toBe(49_500 / 60);
  }
});

test("the learner's requests go to their own trace, and leave the evidence as it was", () => {
  const count = 'wc -l registros/access.log';
  const lines = [
    count,
    'curl -A yo {{domain}}/nada',
    'aplicar bloquear x',
    count,
    'cat rastro/access.log',
  ];
  const { printed } = attempt(SMALL_LAB, 'prueba', lines);
  expect(printed[3]).toBe(printed[0]);
  expect(printed[4]).toMatch(/^[\d.]+ - - \[.*\] "GET \/nada HTTP\/1.1" 404 \d+ "-" "yo"$/);
});

test("a page reads the request, and never expands the learner's text", () => {
  const { run } = play(SMALL_LAB);
  const line = `curl -G --data-urlencode 'q=<b>{{intruder}}ñ' -b 'a=1; id=7' -H 'X-Prueba: sí' tienda.example/eco`;
  expect(run(line)).toBe('<b>{{intruder}}ñ &lt;b&gt;{{intruder}}ñ 7 sí');
  expect(run('aplicar bloquear {{intruder}}')).toContain('Vetada {{intruder}}');
});

test('a page can depend on what was seen, until the defences change', () => {
  const ask = "curl -so /dev/null -w '%{http_code}' {{domain}}/cuenta";
  const lines = [ask, ask, 'aplicar bloquear x', ask, 'cat rastro/limite.log'];
  const { printed } = attempt(SMALL_LAB, 'prueba', lines);
  expect([...printed.slice(0, 2), printed[3]]).toEqual(['200', '429', '200']);
  expect(printed[4]).toMatch(/^202\d-.* frenado$/);
});
