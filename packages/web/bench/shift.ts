// How soon a shift opens and a search answers on the built site, on a processor four times slower.
import type { Browser, Page } from '@playwright/test';
import { SHIFT_REVISION } from '@simulacro/fixtures/simulation/shifts';
import { type Figure, rounded } from '../../../bench/figure';
import { compared } from '../../../bench/measure';
import { measureBuiltSite, quietPage } from './built-site';

const SLOWDOWN = 4;
const ROUNDS = 9;
const QUERIES = [
  '',
  'failed password',
  'ip:192.0.2.101',
  '-fuente:web mozilla',
  'evento:4624 dc01',
];

/** A saved shift whose clock has run to its end, so that all its lines are written. */
function progressAt(level: number): string {
  const commands = [{ action: 'wait', at: 86_400_000, values: {} }];
  const attempt = {
    revision: SHIFT_REVISION,
    seed: 'bench',
    commands,
    goals: [],
    startedAt: 1,
    updatedAt: 1,
  };
  const labs = { [`soc-nivel-${level}`]: { attempts: [attempt] } };
  return JSON.stringify({ kind: 'simulacro-progress', format: 3, lessons: {}, labs });
}

/** Milliseconds from pressing «Buscar» until the rows are drawn and laid out. */
async function timeSearch(page: Page, query: string): Promise<number> {
  await page.getByLabel('Buscar en los logs').fill(query);
  return page
    .getByRole('button', { name: 'Buscar', exact: true })
    .evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      await Promise.resolve();
      document.body.getBoundingClientRect();
      return performance.now() - start;
    });
}

async function visit(browser: Browser, origin: string, level: number) {
  const page = await quietPage(browser, 1280, 800);
  await page.goto(`${origin}/soc/`);
  await page.evaluate(
    (text) => localStorage.setItem('simulacro:progress', text),
    progressAt(level),
  );
  await page.reload({ waitUntil: 'networkidle' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const open = await page
    .getByRole('link', { name: /^Continuar/ })
    .evaluate(async (link: HTMLElement) => {
      const start = performance.now();
      link.click();
      while (!document.querySelector('[aria-label=Eventos]'))
        await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
  const lines = Number(
    (await page.getByText(/^[\d.]+ eventos$/).textContent())?.replace(/\D/g, ''),
  );
  const searches: number[] = [];
  for (const query of QUERIES) searches.push(await timeSearch(page, query));
  await page.reload({ waitUntil: 'commit' });
  const reload = await page.evaluate(async () => {
    while (!document.querySelector('[aria-label=Eventos]'))
      await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now();
  });
  await page.close();
  return { open, reload, lines, searches };
}

type Visit = Awaited<ReturnType<typeof visit>>;

await measureBuiltSite(async (browser, origin): Promise<Figure[]> => {
  const rounds: [many: Visit, few: Visit][] = [];
  while (rounds.length < ROUNDS)
    rounds.push([await visit(browser, origin, 3), await visit(browser, origin, 1)]);
  const [large, small] = rounds[0] ?? [];
  const timesOf = (read: (visit: Visit) => number) =>
    compared(rounds.map(([many, few]) => [read(many), read(few)]));
  const slowestSearch = QUERIES.map((_, at) =>
    timesOf(({ searches }) => searches[at] ?? Number.NaN),
  ).reduce((a, b) => (a.ours > b.ours ? a : b));
  const figures = (name: string, times: typeof slowestSearch, atMost: number): Figure[] => [
    {
      name,
      value: times.ours,
      unit: ' ms',
      target: { atMost },
      detail: `${large?.lines} lines; medians of ${ROUNDS}`,
    },
    {
      name: `${name}, against a tenth of the lines`,
      value: times.ratio,
      unit: '×',
      target: { atMost: 10 },
      detail: `${rounded(times.theirs)} ms with ${small?.lines} lines`,
    },
  ];
  return [
    ...figures(
      'Opening a shift',
      timesOf(({ open }) => open),
      2000,
    ),
    {
      name: "Reloading it, which also loads and starts the page and the shift's engine",
      value: timesOf(({ reload }) => reload).ours,
      unit: ' ms',
      detail: '/soc fetches that engine while it is being read',
    },
    ...figures(`Slowest of ${QUERIES.length} searches`, slowestSearch, 100),
  ];
});
