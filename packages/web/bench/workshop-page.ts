// How soon each workshop answers a tap on the built site, on a processor four times slower.
import type { Locator, Page } from '@playwright/test';
import { type Figure, rounded } from '../../../bench/figure';
import { median } from '../../../bench/measure';
import { readWorkshops } from '../../../scripts/workshops/files';
import { measureBuiltSite, quietPage } from './built-site';

const SLOWDOWN = 4;
const ROUNDS = 5;

/** Milliseconds from a click until its handlers, React's update and the layout are done. */
const timeClick = (control: Locator) =>
  control.evaluate(async (element: HTMLElement) => {
    const start = performance.now();
    element.click();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    const elapsed = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 100));
    return elapsed;
  });

async function timesOf(page: Page, url: string) {
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  await page.goto(url);
  await page.getByRole('region', { name: 'Página abierta' }).waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const requests: number[] = [];
  while (requests.length < ROUNDS) requests.push(await timeClick(button(/^Recargar/)));
  // The header's first and third links lead to two different pages.
  const links = page.getByRole('region', { name: 'Página abierta' }).getByRole('link');
  const [away, home]: [number[], number[]] = [[], []];
  while (home.length < ROUNDS) {
    away.push(await timeClick(links.nth(2)));
    home.push(await timeClick(links.nth(0)));
  }
  await page.getByRole('tab', { name: 'Editor' }).click();
  const check = await timeClick(button(/^Comprobar$/));
  await page.getByRole('region', { name: 'Resultado' }).waitFor();
  return { request: median(requests), move: Math.max(median(away), median(home)), check };
}

await measureBuiltSite(async (browser, origin): Promise<Figure[]> => {
  const all: { id: string; request: number; move: number; check: number }[] = [];
  for (const { id } of readWorkshops()) {
    const page = await quietPage(browser, 360, 740);
    all.push({ id, ...(await timesOf(page, `${origin}/labs/${id}/`)) });
    await page.close();
  }
  const slowest = (key: 'request' | 'move' | 'check', name: string, atMost: number): Figure => {
    const worst = all.reduce((a, b) => (a[key] > b[key] ? a : b));
    const detail = `${worst.id}; the median of ${all.length} is ${rounded(median(all.map((each) => each[key])))} ms`;
    return { name, value: worst[key], unit: ' ms', target: { atMost }, detail };
  };
  return [
    slowest('request', "Slowest workshop's home page, reloaded", 50),
    slowest('move', "Slowest workshop's link to another page", 50),
    slowest('check', "Slowest workshop's first `comprobar`", 1000),
  ];
});
