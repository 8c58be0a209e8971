// How soon each workshop answers a tap on the built site, on a processor four times slower.
import type { Locator, Page } from '@playwright/test';
import { type Figure, rounded } from '../../../bench/figure';
import { median } from '../../../bench/measure';
import { readWorkshops } from '../../../scripts/workshops/files';
import { measureBuiltSite, quietPage } from './built-site';

const SLOWDOWN = 4;
const ROUNDS = 5;

/**
 * Milliseconds from a click until the request is answered, its page parsed and the attempt saved,
 * and until React's update and the layout are done too.
 */
const timeClick = (control: Locator) =>
  control.evaluate(async (element: HTMLElement) => {
    const before = Object.keys(localStorage);
    const start = performance.now();
    element.click();
    const answered = performance.now() - start;
    // Each save of an attempt has a new key.
    if (Object.keys(localStorage).every((key) => before.includes(key)))
      throw new Error('The click had not been answered and saved');
    await Promise.resolve();
    document.body.getBoundingClientRect();
    const drawn = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 100));
    return { answered, drawn };
  });

type Times = Awaited<ReturnType<typeof timeClick>>;

async function timesOf(page: Page, url: string) {
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  await page.goto(url);
  await page.getByRole('region', { name: 'Página abierta' }).waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  // The header's first and third links lead to two different pages.
  const links = page.getByRole('region', { name: 'Página abierta' }).getByRole('link');
  const [reloads, away, home]: [Times[], Times[], Times[]] = [[], [], []];
  while (reloads.length < ROUNDS) reloads.push(await timeClick(button(/^Recargar/)));
  while (home.length < ROUNDS) {
    away.push(await timeClick(links.nth(2)));
    home.push(await timeClick(links.nth(0)));
  }
  await page.getByRole('tab', { name: 'Editor' }).click();
  const check = await timeClick(button(/^Comprobar$/));
  await page.getByRole('region', { name: 'Resultado' }).waitFor();
  const slowest = (key: keyof Times) =>
    Math.max(...[reloads, away, home].map((all) => median(all.map((times) => times[key]))));
  const first = reloads[0]?.answered ?? Number.NaN;
  return { answered: slowest('answered'), drawn: slowest('drawn'), first, check: check.drawn };
}

type Measured = Awaited<ReturnType<typeof timesOf>>;

await measureBuiltSite(async (browser, origin): Promise<Figure[]> => {
  const all: (Measured & { id: string })[] = [];
  for (const { id } of readWorkshops()) {
    const page = await quietPage(browser, 360, 740);
    all.push({ id, ...(await timesOf(page, `${origin}/labs/${id}/`)) });
    await page.close();
  }
  const slowest = (key: keyof Measured, name: string): Figure => {
    const worst = all.reduce((a, b) => (a[key] > b[key] ? a : b));
    const detail = `${worst.id}; the median of ${all.length} is ${rounded(median(all.map((each) => each[key])))} ms`;
    return { name, value: worst[key], unit: ' ms', detail };
  };
  return [
    { ...slowest('answered', "Slowest workshop's request, answered"), target: { atMost: 50 } },
    slowest('drawn', 'With its page drawn too'),
    slowest('first', "A visit's very first request, answered by cold code"),
    { ...slowest('check', "Slowest workshop's first `comprobar`"), target: { atMost: 1000 } },
  ];
});
