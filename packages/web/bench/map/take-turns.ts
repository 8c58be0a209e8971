// Pages take turns to run, so that a change in the machine's speed falls on all of them alike.
import { setTimeout as wait } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { rounded } from '../../../../bench/figure';
import { compared } from '../../../../bench/measure';
import { COUNT_FRAMES } from '../../e2e/count-frames';
import { quietPage } from '../built-site';

/** One round's cost varies by a fifth, far more than the margin of some targets. */
const ROUNDS = 15;
/** From one burst to the next. */
const ROUND_MS = 2000;
/** For the click's own work to end, and the frames to reach their pace. */
const SETTLE_MS = 250;
const SCREEN_RATE = 60;

export async function openPage(browser: Browser, url: string, width: number, height: number) {
  const page = await quietPage(browser, width, height);
  page.on('pageerror', (error) => {
    throw error;
  });
  await page.addInitScript(COUNT_FRAMES);
  await page.goto(url);
  return page;
}

export interface Runner {
  page: Page;
  /** Resumes it, or pauses it. It starts paused. */
  toggle(): Promise<void>;
}

export interface Cost {
  /** CPU time of all the browser's processes, over wall time. */
  cores: number;
  /** The same time for each frame drawn, in ms. */
  perFrame: number;
  rate: number;
}

export const describeCost = ({ cores, perFrame, rate }: Cost) =>
  `${rounded(cores)} cores, ${rounded(perFrame)} ms a frame at ${rounded(rate)} frames a second`;

/** The medians of each runner's rounds, after one to warm up. It closes their pages. */
export async function takeTurns(browser: Browser, ours: Runner, theirs: Runner) {
  const devtools = await browser.newBrowserCDPSession();

  async function read(page: Page) {
    const frames = await page.evaluate<number>('draws');
    const wall = performance.now();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    return { frames, wall, cpu: processInfo.reduce((sum, each) => sum + each.cpuTime * 1000, 0) };
  }

  async function round({ page, toggle }: Runner): Promise<Cost> {
    await toggle();
    await wait(SETTLE_MS);
    const start = await read(page);
    await wait(ROUND_MS);
    const end = await read(page);
    await toggle();
    const spent = (clock: keyof typeof start) => end[clock] - start[clock];
    const rate = (1000 * spent('frames')) / spent('wall');
    return {
      cores: spent('cpu') / spent('wall'),
      perFrame: spent('cpu') / spent('frames'),
      // A round's ends may cut a frame, which must not decide between two that kept up.
      rate: Math.abs(rate - SCREEN_RATE) < 1 ? SCREEN_RATE : rate,
    };
  }

  const rounds: Record<'ours' | 'theirs', Cost>[] = [];
  while (rounds.length <= ROUNDS)
    rounds.push({ ours: await round(ours), theirs: await round(theirs) });
  await Promise.all([ours.page.close(), theirs.page.close()]);

  const over = (figure: keyof Cost) =>
    compared(rounds.slice(1).map((each) => [each.ours[figure], each.theirs[figure]]));
  const costOf = (side: 'ours' | 'theirs' | 'ratio'): Cost => ({
    cores: over('cores')[side],
    perFrame: over('perFrame')[side],
    rate: over('rate')[side],
  });
  return { ours: costOf('ours'), theirs: costOf('theirs'), ratios: costOf('ratio') };
}
