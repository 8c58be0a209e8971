// The two pages that hold the map, whole and at the usual rate, against those of a former release.
import type { Browser } from '@playwright/test';
import { type Figure, rounded } from '../../../bench/figure';
import { DEBUGGING_PORT, measureBuiltSite, serving } from './built-site';
import { releasedSite } from './map/released-site';
import { describeCost, openPage, type Runner, takeTurns } from './map/take-turns';

/** It drew with WebGL in a worker, whether or not there was a graphics card. */
const RELEASE = '84aa588';
const released = process.env.SIMULACRO_RELEASED_SITE ?? releasedSite(RELEASE);

async function open(browser: Browser, url: string): Promise<Runner> {
  const page = await openPage(browser, `${url}?seed=bench`, 1280, 800);
  await page
    .getByAltText('Mapa del mundo')
    .evaluate((map) => map.scrollIntoView({ block: 'center' }));
  const toggle = () => page.getByLabel(/^(Pausar|Reanudar) el mapa$/).dispatchEvent('click');
  await page.locator('canvas').waitFor();
  await toggle();
  return { page, toggle };
}

await measureBuiltSite((browser, origin) =>
  serving(released, DEBUGGING_PORT + 1, async (former) => {
    async function compare(name: string, path: string): Promise<[Figure, Figure]> {
      const { ours, theirs, ratios } = await takeTurns(
        browser,
        await open(browser, origin + path),
        await open(browser, former + path),
      );
      return [
        {
          name: `The browser's CPU on ${name}, against release ${RELEASE}`,
          value: ratios.cores,
          unit: 'x',
          detail: `${rounded(ours.cores)} cores against ${rounded(theirs.cores)}`,
        },
        {
          name: `Frames on ${name}`,
          value: ours.rate,
          unit: ' a second',
          target: { atLeast: 50 },
          detail: describeCost(ours),
        },
      ];
    }
    const [cpu, frames] = await compare('/map', '/map');
    return [
      { ...cpu, target: { atMost: 1 / 3 } },
      frames,
      ...(await compare('the home page', '/')),
    ];
  }),
);
