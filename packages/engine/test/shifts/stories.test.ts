// What makes a shift fair: the evidence decides, and nothing else does.
import { SHIFTS } from '@simulacro/fixtures/simulation/shifts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orderRefusal } from '../../src/labs/shift/queue';
import { block, disable, isolate } from '../../src/scenarios/soc-shift/containment';
import { fires, openLogs, startOf } from '../../src/scenarios/soc-shift/course';
import { exhibitId, isAttack, isLine, planOf } from '../../src/scenarios/soc-shift/plan';
import { searchIn } from '../../src/scenarios/soc-shift/search';
import { STORIES } from '../../src/scenarios/soc-shift/stories/index';
import { shiftAlerts } from '../../src/scenarios/soc-shift/stream';
import { HISTORY, MINUTE } from '../../src/scenarios/soc-shift/time';
import { collect } from '../../src/streams/run';
import { unreservedIn } from '../support/reserved';
import { stringsIn } from '../support/text';
import { cardOf } from './support';

const seeds = fc.string({ minLength: 1, maxLength: 8 });
const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 8);
const EVERY_STORY = { level: 3, goals: STORIES.map(({ id }) => id) };
const versionsOf = (seed) =>
  [true, false].map((hostile) =>
    planOf(EVERY_STORY, seed, { attacks: STORIES.map(() => hostile) }),
  );
const forSeeds =
  (check, runs = numRuns) =>
  () =>
    fc.assert(
      fc.property(seeds, (seed) => void check(seed)),
      { numRuns: runs },
    );
const NONE = new Map();

it('has at least twelve stories', () =>
  expect(new Set(STORIES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(12));

it(
  'raises the same alerts, with the same ids, in the same order, whichever cases are attacks',
  forSeeds((seed) => {
    const [attacks, twins] = versionsOf(seed).map((plan) =>
      collect((clock) => shiftAlerts(() => [plan], clock)),
    );
    expect(attacks).toEqual(twins);
    expect(attacks.length).toBe(versionsOf(seed)[0].cases.flatMap(({ alerts }) => alerts).length);
  }),
);

it('makes each story, and each place in the queue, an attack about half the time', () => {
  const tallies = new Map();
  for (let seed = 0; seed < 150; seed++) {
    for (const [place, { story, truth }] of planOf(cardOf('nivel-3'), `${seed}`).cases.entries()) {
      for (const key of [story, place])
        tallies.set(key, [...(tallies.get(key) ?? []), isAttack(truth)]);
    }
  }
  expect(tallies.size).toBe(STORIES.length + 10);
  for (const [key, all] of tallies) {
    expect(Math.abs(all.filter(Boolean).length / all.length - 0.5), key).toBeLessThan(0.16);
  }
});

it(
  'gives every shift both attacks and false alarms, and ends it after its last line',
  forSeeds((seed) => {
    for (const card of SHIFTS) {
      const { cases, end } = planOf(card, seed);
      expect(new Set(cases.map(({ truth }) => isAttack(truth))).size).toBe(2);
      expect(cases.length).toBe(card.goals.length);
      const times = cases.flatMap(({ lines }) => lines.map(({ t }) => t));
      expect(Math.max(...times)).toBeLessThan(end);
      expect(Math.min(...times)).toBeGreaterThan(-HISTORY);
      if (card.level < 2) expect(cases.every(({ alerts }) => alerts.length === 1)).toBe(true);
    }
  }),
);

/** What a learner sees of an exhibit, without the number that the calendar gives it. */
const looksOf = ({ id, ...exhibit }) => exhibit.text ?? JSON.stringify(exhibit);

it(
  'counts as proof only what the other version lacks',
  forSeeds((seed) => {
    const plans = versionsOf(seed);
    for (const [index, plan] of plans.entries()) {
      const other = plans[1 - index];
      const shown = new Set(
        [...other.cases.flatMap(({ lines }) => lines), ...other.changes, ...other.contacts].map(
          looksOf,
        ),
      );
      const exhibits = plan.cases.flatMap(({ truth }) =>
        truth.proofs.flatMap((each) => each.exhibits),
      );
      expect(exhibits.map(looksOf).filter((each) => shown.has(each))).toEqual([]);
    }
  }),
);

it(
  'has the approved work that explains a false alarm still under way at its first alert',
  forSeeds((seed) => {
    for (const item of versionsOf(seed)[1].cases) {
      for (const { from, to } of item.truth.changes ?? [])
        expect(from <= startOf(item) && startOf(item) <= to, item.story).toBe(true);
    }
  }),
);

describe('among ordinary life', () => {
  const worlds = (seed) =>
    versionsOf(seed).map((plan) => ({ plan, search: searchIn(openLogs(plan, 3000)(NONE)) }));
  const runs = Math.ceil(numRuns / 4);

  it(
    'shows each proof, and each thing to contain, within two pivots of the first alert',
    forSeeds((seed) => {
      for (const { plan, search } of worlds(seed)) {
        for (const item of plan.cases) {
          const [{ query, addresses = [], users = [], machines = [] }] = item.alerts;
          const find = (text) => search(text, { from: -HISTORY, to: startOf(item) }).lines;
          const own = new Set(item.lines);
          // Only the story's own lines lead on, and never through a server that everybody uses.
          const pivotsOf = (line) => [
            ...line.addresses
              .filter(
                (each) =>
                  !plan.company.machines.some(({ address, shared }) => shared && address === each),
              )
              .map((each) => `ip:${each}`),
            ...line.users.map((each) => `usuario:${each}`),
            ...(line.message ? [`mensaje:${line.message}`] : []),
          ];
          const first = [
            query,
            ...addresses.map((each) => `ip:${each}`),
            ...users.map((each) => `usuario:${each}`),
            ...machines.map(({ name }) => `equipo:${name}`),
          ];
          const near = first.flatMap(find).filter((line) => own.has(line));
          const seen = new Set([...near, ...[...new Set(near.flatMap(pivotsOf))].flatMap(find)]);
          const listed = [...plan.changes, ...plan.contacts];
          const isSeen = (exhibit) => seen.has(exhibit) || listed.includes(exhibit);
          const [telling] = item.truth.proofs[0].exhibits;
          expect(isSeen(telling), `${item.story}: ${exhibitId(telling)}`).toBe(true);

          const evidence = item.truth.proofs
            .flatMap(({ exhibits }) => exhibits)
            .filter((each) => isLine(each) && each.t <= startOf(item));
          const offered = [
            { addresses, users, machines: machines.map(({ name }) => name) },
            ...evidence,
          ].flatMap((each) => [
            ...each.addresses.map(block),
            ...each.users.map(disable),
            ...each.machines.map((name) => isolate({ name })),
          ]);
          for (const choices of item.truth.needs ?? []) {
            expect(
              choices.some((order) => offered.includes(order) && !orderRefusal(plan, order)),
              `${item.story}: ${choices}`,
            ).toBe(true);
          }
        }
      }
    }, runs),
  );

  it(
    'puts nobody at another home on the evening that their story accounts for',
    forSeeds((seed) => {
      for (const { plan, search } of worlds(seed)) {
        const homes = plan.cases
          .flatMap(({ truth }) => truth.scripted ?? [])
          .map((person) => `usuario:${person.user} ip:${plan.company.homes.get(person)}`);
        const found = homes.flatMap((text) => search(text, { from: -HISTORY, to: plan.end }).lines);
        expect([homes.length, found]).toEqual([2, []]);
      }
    }, runs),
  );

  it(
    "gives each alert's search the lines that made its rule fire, and hardly any other",
    forSeeds((seed) => {
      for (const { plan, search } of worlds(seed)) {
        for (const item of plan.cases) {
          for (const signal of item.alerts) {
            const { query, t, rule } = signal;
            const { lines } = search(query, { from: t - rule.minutes * MINUTE, to: t });
            expect(fires(signal, item, NONE), rule.id).toBe(true);
            expect(lines.length, rule.id).toBeGreaterThanOrEqual(rule.least);
            expect(lines.filter((line) => !item.lines.includes(line)).length, rule.id).toBeLessThan(
              4,
            );
          }
        }
      }
    }, runs),
  );

  it(
    'invents only reserved names, prints no missing value, and holds no command to run',
    forSeeds((seed) => {
      for (const { plan, search } of worlds(seed)) {
        const all = search('', { from: -HISTORY, to: plan.end }).lines;
        const lines = all.map(({ text }) => text).join('\n');
        const prose = stringsIn(
          plan.cases.map(({ alerts, truth }) => [
            alerts,
            truth.beats,
            truth.proofs.map(({ why }) => why),
          ]),
        );
        const text = [lines, ...prose, ...stringsIn([plan.changes, plan.contacts])].join('\n');
        expect(unreservedIn(text)).toEqual([]);
        expect(text).not.toMatch(/\b(?:undefined|NaN)\b|\[object /);
        const commands = new Set(
          [...lines.matchAll(/CommandLine="[^" ]+ ([^"]*)"/g)].map(([, rest]) => rest),
        );
        expect(['-EncodedCommand [omitido]', 'factura.xlsm']).toEqual(
          expect.arrayContaining([...commands]),
        );
        expect(new Set(all.map(({ t }) => t)).size).toBe(all.length);
      }
    }, 2),
  );
});
