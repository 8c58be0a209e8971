// The checker's longest list against a short one: how soon it appears, and what it costs to watch.
import type { Browser, Page } from '@playwright/test';
import { LIMITS } from '@simulacro/engine/runs';
import { type Figure, rounded } from '../../../bench/figure';
import { compared, median } from '../../../bench/measure';
import { measureBuiltSite, quietPage } from './built-site';
import { threadClock } from './thread-clock';

const LONG = LIMITS.credentials;
const SHORT = 10;
const CLICKS = 15;
const WATCHED_FRAMES = 180;
const LATE_ROWS = 890;

declare global {
  interface Window {
    skipped: number;
  }
}

/** The site's clock reads `performance.now`, so adding to it winds the run on. */
const WINDABLE_CLOCK = `{
  const now = performance.now.bind(performance);
  window.skipped = 0;
  performance.now = () => now() + window.skipped;
}`;

/** From the click until a frame that holds so many rows has been painted. */
const untilRows = (count: number) => `new Promise((resolve) =>
  addEventListener('click', ({ timeStamp }) => requestAnimationFrame(function look() {
    const rows = document.querySelectorAll('[aria-label=Credenciales] [role=listitem]').length;
    if (rows >= ${count}) setTimeout(() => resolve(performance.now() - timeStamp));
    else requestAnimationFrame(look);
  }), { once: true, capture: true }))`;

// A locator would leave work on the thread that is being measured.
const resolved = (page: Page) =>
  page.evaluate(() => Number(/Resultados: (\d+)/.exec(document.body.textContent)?.[1]));

const frames = (page: Page, count: number, skipEach = 0) =>
  page.evaluate(
    async (asked) => {
      for (let done = 0; done < asked.count; done++) {
        window.skipped += asked.skipEach;
        await new Promise(requestAnimationFrame);
      }
    },
    { count, skipEach },
  );

async function start(browser: Browser, origin: string, count: number) {
  const page = await quietPage(browser, 1280, 900);
  await page.addInitScript(WINDABLE_CLOCK);
  await page.goto(`${origin}/simulators/checker/`);
  const list = Array.from({ length: count }, (_, index) => `cuenta${index}:clave:web.example`);
  await page.waitForLoadState('networkidle');
  await page.locator('textarea').fill(list.join('\n'));
  // Typing fetches the simulator. A wait for that, on both sides, would flatter the ratio.
  await frames(page, 30);
  // The short list is already longer than its box, so as many rows fill the view.
  await page.evaluate(`window.shown = Promise.all([${untilRows(SHORT)}, ${untilRows(count)}]); 0`);
  await page.getByRole('button', { name: 'Verificar', exact: true }).click();
  const [painted, whole] = await page.evaluate<[number, number]>('window.shown');
  return { page, painted, whole };
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** CPU time, in microseconds. */
  tdur?: number;
}

/** Main-thread CPU time, in ms. */
async function watch(browser: Browser, page: Page) {
  const clock = await threadClock(page);
  const first = await resolved(page);
  const before = await clock();
  await frames(page, WATCHED_FRAMES);
  const after = await clock();
  // Apart, because tracing slows every frame.
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
  await frames(page, WATCHED_FRAMES);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const last = await resolved(page);
  const main = events.find(({ name }) => name === 'FireAnimationFrame');
  if (!main || !(last > first)) throw new Error('No row resolved');
  const tasks = events
    .filter(
      ({ name, pid, tid }) => name.endsWith('RunTask') && pid === main.pid && tid === main.tid,
    )
    .map(({ tdur = 0 }) => tdur / 1000);
  await page.close();
  return { frame: (after.cpu - before.cpu) / WATCHED_FRAMES, longest: Math.max(...tasks) };
}

function againstShort(name: string, rounds: [long: number, short: number][]): Figure {
  const { ours, theirs, ratio } = compared(rounds);
  return {
    name: `Checker, ${name}, 1,000 rows against ${SHORT}`,
    value: ratio,
    unit: 'x',
    target: { atMost: 2 },
    detail: `${rounded(ours)} ms against ${rounded(theirs)} ms`,
  };
}

await measureBuiltSite(async (browser, origin): Promise<Figure[]> => {
  async function waitFor(count: number) {
    const { page, ...times } = await start(browser, origin, count);
    await page.close();
    return times;
  }
  const clicks: [number, number][] = [];
  const whole: number[] = [];
  while (clicks.length < CLICKS) {
    const times = await waitFor(LONG);
    whole.push(times.whole);
    clicks.push([times.painted, (await waitFor(SHORT)).painted]);
  }

  const few = await watch(browser, (await start(browser, origin, SHORT)).page);
  const { page } = await start(browser, origin, LONG);
  const speed = page.locator('select[aria-label=Velocidad]');
  await speed.selectOption('4');
  while ((await resolved(page)) < LATE_ROWS) await frames(page, 3, 1000);
  await speed.selectOption('1');
  const late = await watch(browser, page);
  return [
    againstShort('from the click to the painted list', clicks),
    {
      name: 'Checker, until the rows out of view are in the page too',
      value: median(whole),
      unit: ' ms',
      detail: 'added in short steps after the first paint',
    },
    againstShort('main-thread time a frame', [[late.frame, few.frame]]),
    {
      name: 'Checker, longest task with about 900 rows resolved',
      value: late.longest,
      unit: ' ms',
      target: { atMost: 16 },
      detail: `CPU time, against ${rounded(few.longest)} ms with ${SHORT} rows`,
    },
  ];
});
