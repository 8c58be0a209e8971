// Grades one class's ZIP on the built site and with the command, and then a class ten times as large.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { type Figure, rounded } from '../../../bench/figure';
import { attemptFile, LEARNERS, solved, WITH_GOALS } from '../../../bench/grading';
import { compared, runCommand } from '../../../bench/measure';
import { measureBuiltSite } from './built-site';

const ROUNDS = 5;
const LARGE_ROUNDS = 3;

const folder = mkdtempSync(join(tmpdir(), 'simulacro-bench-'));

/** As Moodle gives it, with every lab finished by every learner. */
function zipOf(learners: number): string {
  const files = Array.from({ length: learners }, (_, index) => index).flatMap((index) =>
    WITH_GOALS.map((lab) => [
      `Estudiante ${index}_${index}_assignsubmission_file/${lab.id}.json`,
      strToU8(attemptFile(solved(lab, `learner-${index}`))),
    ]),
  );
  const path = join(folder, `${learners}.zip`);
  writeFileSync(path, zipSync(Object.fromEntries(files)));
  return path;
}

/** Runs in the page: from the choice of the file until its whole grid has been painted. */
function watch(learners: number) {
  return new Promise<{ elapsed: number; longest: number; full: number }>((resolve) => {
    let start = 0;
    const tasks: PerformanceEntry[] = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
    addEventListener(
      'change',
      ({ timeStamp }) => {
        start = timeStamp;
      },
      true,
    );
    const drawn = new MutationObserver(async () => {
      if (document.querySelectorAll('tbody tr').length < learners) return;
      drawn.disconnect();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const elapsed = performance.now() - start;
      await new Promise((reported) => setTimeout(reported, 300));
      const marks = [...document.querySelectorAll('tbody th + td')];
      const full = marks.filter(({ textContent }) => textContent === '10').length;
      resolve({ elapsed, full, longest: Math.max(0, ...tasks.map(({ duration }) => duration)) });
    });
    drawn.observe(document.body, { childList: true, subtree: true });
  });
}

/** With an empty cache, so that fetching and starting the worker count. */
async function inPage(browser: Browser, origin: string, zip: string, learners: number) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${origin}/teachers/grade/`, { waitUntil: 'networkidle' });
  const watching = page.evaluate(watch, learners);
  await page.locator('main input[type=file]').first().setInputFiles(zip);
  const result = await watching;
  await page.close();
  if (result.full !== learners) throw new Error(`${result.full} of ${learners} got full marks`);
  return result;
}

await measureBuiltSite(async (browser, origin): Promise<Figure[]> => {
  const [small, large] = [zipOf(LEARNERS), zipOf(10 * LEARNERS)];
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const command = runCommand(['grade', small, '--marks']).elapsed;
    rounds.push({ command, ...(await inPage(browser, origin, small, LEARNERS)) });
  }
  const largeRounds = [];
  while (largeRounds.length < LARGE_ROUNDS) {
    const fewer = (await inPage(browser, origin, small, LEARNERS)).elapsed;
    largeRounds.push({ fewer, ...(await inPage(browser, origin, large, 10 * LEARNERS)) });
  }
  const page = compared(rounds.map(({ elapsed, command }) => [elapsed, command]));
  const tenfold = compared(largeRounds.map(({ elapsed, fewer }) => [elapsed, fewer]));
  const longest = (all: { longest: number }[]) => Math.max(...all.map((each) => each.longest));
  return [
    {
      name: `Grading ${LEARNERS} learners × ${WITH_GOALS.length} labs in the browser, against the command`,
      value: page.ratio,
      unit: '×',
      target: { atMost: 1.5 },
      detail: `${rounded(page.ours)} ms until the grid is painted, and ${rounded(page.theirs)} ms; medians of ${ROUNDS}`,
    },
    {
      name: "Longest task on the page's thread meanwhile",
      value: longest(rounds),
      unit: ' ms',
      target: { atMost: 100 },
      detail: `the worst of ${ROUNDS}, where 0 is none of 50 ms; ${longest(largeRounds)} ms with ten times the learners`,
    },
    {
      name: 'Ten times the learners in the browser',
      value: tenfold.ratio,
      unit: '×',
      target: { atMost: 10 },
      detail: `${rounded(tenfold.ours)} ms; the median of ${LARGE_ROUNDS}`,
    },
  ];
}).finally(() => rmSync(folder, { recursive: true }));
