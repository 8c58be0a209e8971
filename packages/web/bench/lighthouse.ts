// Lighthouse's mobile audit of five kinds of page, with its default throttling.
import type { Browser } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import type { Figure } from '../../../bench/figure';
import { median } from '../../../bench/measure';
import { findTestBrowser } from '../../../scripts/browser.mjs';
import { DEBUGGING_PORT, measureBuiltSite, quietPage } from './built-site';

const RUNS = 5;
const PAGES = {
  Home: '/',
  Catalogue: '/courses/',
  Lesson: '/courses/wordpress-intro/leer-el-registro/',
  Simulator: '/simulator/',
  Lab: '/labs/primer-reconocimiento/',
};
/** Lighthouse's own: 150 ms and 1.6 Mbit/s. */
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: (1.6 * 1024 * 1024) / 8,
  uploadThroughput: (750 * 1024) / 8,
};
const OTHERS = ['accessibility', 'best-practices', 'seo'];

async function audit(url: string, onlyCategories: string[]): Promise<Result> {
  const result = await lighthouse(url, {
    port: DEBUGGING_PORT,
    logLevel: 'silent',
    onlyCategories,
    disableFullPageScreenshot: true,
  });
  if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not audit ${url}`);
  return result.lhr;
}

const ms = (values: number[]) => `${Math.round(median(values))} ms`;

const scoreOf = ({ categories }: Result, category: string) =>
  Math.round(100 * (categories[category]?.score ?? 0));

const failuresOf = ({ categories, audits }: Result) =>
  OTHERS.flatMap((category) => categories[category]?.auditRefs ?? []).flatMap(({ id, weight }) =>
    weight && audits[id]?.score === 0 ? id : [],
  );

async function figuresOf(name: string, url: string): Promise<Figure[]> {
  // The other categories time nothing, so one run settles them.
  const whole = await audit(url, ['performance', ...OTHERS]);
  const runs = [whole];
  while (runs.length < RUNS) runs.push(await audit(url, ['performance']));
  const values = (id: string) => runs.map(({ audits }) => audits[id]?.numericValue ?? Number.NaN);
  const scores = runs.map((run) => scoreOf(run, 'performance'));
  const paints = values('largest-contentful-paint');
  return [
    {
      name: `${name}, largest paint`,
      value: median(paints) / 1000,
      unit: ' s',
      target: { atMost: 1.8 },
      detail: `of ${paints.map(Math.round).join(', ')} ms; first paint ${ms(values('first-contentful-paint'))}`,
    },
    {
      name: `${name}, performance`,
      value: median(scores),
      unit: '',
      target: { atLeast: 99 },
      detail: `of ${scores.join(', ')}; blocking time ${ms(values('total-blocking-time'))}, layout shift ${median(values('cumulative-layout-shift')).toFixed(3)}`,
    },
    {
      name: `${name}, lowest other category`,
      value: Math.min(...OTHERS.map((category) => scoreOf(whole, category))),
      unit: '',
      target: { atLeast: 100 },
      detail: [...OTHERS.map((id) => `${id} ${scoreOf(whole, id)}`), ...failuresOf(whole)].join(
        ', ',
      ),
    },
  ];
}

/** Lighthouse only simulates its network, and does not say when a page answers. This applies it. */
async function onSlowPhone(browser: Browser, url: string) {
  const page = await quietPage(browser, 412, 823);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(`window.answers = new Promise((resolve) =>
    addEventListener('simulacro:interactive', () => resolve(performance.now())))`);
  await page.addInitScript(`window.long = [];
    new PerformanceObserver((tasks) => long.push(...tasks.getEntries())).observe({ type: 'longtask' })`);
  await page.goto(url, { waitUntil: 'commit' });
  const answers = await page.evaluate<number>('window.answers');
  const paint = await page.evaluate<number>(
    "performance.getEntriesByName('first-contentful-paint')[0].startTime",
  );
  await page.waitForTimeout(1000);
  const blocking = await page.evaluate<number>(
    `long.filter((task) => task.startTime > ${paint}).reduce((sum, task) => sum + task.duration - 50, 0)`,
  );
  await page.close();
  return { paint, answers, blocking };
}

async function appliedFigure(browser: Browser, name: string, url: string): Promise<Figure> {
  const runs: Awaited<ReturnType<typeof onSlowPhone>>[] = [];
  while (runs.length < 3) runs.push(await onSlowPhone(browser, url));
  return {
    name: `${name}, interactive with that throttling applied`,
    value: median(runs.map(({ answers }) => answers)) / 1000,
    unit: ' s',
    detail: `painted at ${ms(runs.map(({ paint }) => paint))}, and then blocked for ${ms(runs.map(({ blocking }) => blocking))}`,
  };
}

async function auditAll(browser: Browser, origin: string) {
  // As Lighthouse's launcher does. Otherwise each audit opens a window, which keeps a core busy.
  await (await browser.newBrowserCDPSession()).send('Target.createTarget', { url: 'about:blank' });
  const figures: Figure[] = [];
  for (const [name, path] of Object.entries(PAGES)) {
    figures.push(...(await figuresOf(name, origin + path)));
    figures.push(await appliedFigure(browser, name, origin + path));
  }
  return figures;
}

// The desktop build redraws its toolbar while a page loads, and Lighthouse charges the wait to the page.
await measureBuiltSite(auditAll, findTestBrowser());
