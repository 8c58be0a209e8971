// The map's drawing against the same look in plain Canvas 2D. It saves a screenshot of each.
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { build, defaultClientConditions, preview } from 'vite';
import type { Figure } from '../../../bench/figure';
import { landAsset } from '../build/land';
import { WEB_ROOT } from '../build/paths';
import { HEIGHT, WIDTH } from '../src/features/map/scene/projection';
import { measureInBrowser } from './built-site';
import { describeCost, openPage, type Runner, takeTurns } from './map/take-turns';

const OUT = join(WEB_ROOT, '.cache/bench');

const config = {
  configFile: false as const,
  plugins: [vanillaExtractPlugin(), landAsset()],
  resolve: { conditions: ['workspace', ...defaultClientConditions] },
  root: join(WEB_ROOT, 'bench/map'),
  logLevel: 'error' as const,
  build: { outDir: join(OUT, 'page'), emptyOutDir: true },
};
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });

async function open(browser: Browser, painter: string, arcs: number): Promise<Runner> {
  const url = `${server.resolvedUrls?.local[0]}?painter=${painter}&arcs=${arcs}`;
  const page = await openPage(browser, url, WIDTH, HEIGHT);
  await page.waitForSelector('[data-drawn]');
  const drawing = await page.screenshot({ path: join(OUT, `${arcs}-${painter}.png`) });
  if (drawing.equals(await page.screenshot({ style: 'canvas { display: none }' }))) {
    throw new Error(`The ${painter} painter drew nothing at ${arcs} arcs`);
  }
  return { page, toggle: () => page.dispatchEvent('#map', 'click') };
}

async function compare(browser: Browser, arcs: number) {
  const { ours, theirs, ratios } = await takeTurns(
    browser,
    await open(browser, 'map', arcs),
    await open(browser, 'baseline', arcs),
  );
  const detail = `${describeCost(ours)}, against ${describeCost(theirs)}`;
  const ratio = (name: string, figure: keyof typeof ours) => ({
    name: `${name}, against Canvas 2D`,
    value: ratios[figure],
    unit: 'x',
    detail,
  });
  const rate = (name: string): Figure => ({
    name,
    value: ours.rate,
    unit: ' a second',
    target: { atLeast: 50 },
    detail: 'Arcs are in flight throughout',
  });
  return { ratio, rate };
}

await measureInBrowser(async (browser): Promise<Figure[]> => {
  const usual = await compare(browser, 30);
  const many = await compare(browser, 1000);
  const most = await compare(browser, 10_000);
  return [
    { ...usual.ratio("The browser's CPU at the usual rate", 'cores'), target: { atMost: 0.8 } },
    usual.rate('Frames at the usual rate'),
    {
      ...many.ratio("The browser's CPU a frame at 1,000 arcs", 'perFrame'),
      target: { atMost: 1.2 },
    },
    many.rate('Frames at 1,000 arcs'),
    { ...most.ratio('Frames at 10,000 arcs', 'rate'), target: { atLeast: 1 } },
  ];
}).finally(() => server.close());
