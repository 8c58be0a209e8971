// Eight virtual hours on the home page, with the map in view and attack mode on.
import type { Figure } from '../../../bench/figure';
import { measureBuiltSite } from './built-site';

const HOURS = 8;
const LOOKUP = { ip: '192.0.2.1', country_name: 'Chile', country_code: 'CL', city: 'Talca' };

declare global {
  interface Window {
    passSeconds(count: number): Promise<void>;
  }
}

/** Runs in the page. Each frame lasts a second, the most that the site's clocks accept. */
const TAKE_OVER_TIME = `{
  const waiting = new Map();
  const { port1, port2 } = new MessageChannel();
  let now = 0, handles = 0;
  performance.now = () => now;
  window.setTimeout = (callback, delay = 0) => (waiting.set(++handles, { callback, due: now + delay }), handles);
  window.requestAnimationFrame = (callback) => setTimeout(callback);
  window.cancelAnimationFrame = window.clearTimeout = (handle) => waiting.delete(handle);
  window.passSeconds = async (count) => {
    while (count--) {
      now += 1000;
      for (const [handle, { callback, due }] of [...waiting]) if (due <= now && waiting.delete(handle)) callback(now);
      await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
    }
  };
}`;

await measureBuiltSite(async (browser, origin): Promise<Figure[]> => {
  const page = await browser.newPage({ viewport: { width: 800, height: 700 } });
  await page.route(
    (url) => url.origin !== origin,
    (route) => route.fulfill({ json: LOOKUP, headers: { 'access-control-allow-origin': '*' } }),
  );
  await page.addInitScript(TAKE_OVER_TIME);
  await page.goto(origin);
  await page.getByRole('switch', { name: /Modo ataque/ }).check();
  // The smallest phone, because software rendering pays for every pixel.
  await page.setViewportSize({ width: 320, height: 480 });
  await page
    .getByAltText('Mapa del mundo')
    .evaluate((map) => map.scrollIntoView({ block: 'center' }));
  // The map's start waits on timers too.
  while (!(await page.locator('canvas').isVisible()))
    await page.evaluate(() => window.passSeconds(1));
  const devtools = await page.context().newCDPSession(page);

  async function sampleAfter(seconds: number) {
    await page.evaluate((count) => window.passSeconds(count), seconds);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    return { heap: Math.round(usedSize / 1000), nodes };
  }

  /** The least over an attack's cycle. Its dialogs come and go, whereas a leak would stay. */
  async function afterAnHour() {
    const cycle = [await sampleAfter(3600 - 20)];
    while (cycle.length < 5) cycle.push(await sampleAfter(5));
    const least = (key: 'heap' | 'nodes') => Math.min(...cycle.map((each) => each[key]));
    return { heap: least('heap'), nodes: least('nodes') };
  }

  const samples = [];
  for (let hour = 1; hour <= HOURS; hour++) {
    samples.push(await afterAnHour());
    console.error(`Hour ${hour}: ${JSON.stringify(samples.at(-1))}`);
  }

  // The dialog numbers its attacks, which shows that the hours really passed for the page.
  const dialog = page.getByRole('dialog', { name: 'Ataque evitado' });
  for (let second = 0; second < 30 && !(await dialog.count()); second++)
    await page.evaluate(() => window.passSeconds(1));
  const attacks = Number(/N\.º ([\d.]+)/.exec(await dialog.innerText())?.[1]?.replace('.', ''));
  if (!(attacks >= (HOURS * 3600) / 25)) throw new Error(`Only ${attacks} attacks happened`);

  const growth = (values: number[]) => (values.at(-1) ?? 0) - (values[0] ?? 0);
  const [heap, nodes] = [samples.map((each) => each.heap), samples.map((each) => each.nodes)];
  return [
    {
      name: 'Heap growth from hour 1 to hour 8 on the home page',
      value: growth(heap),
      unit: ' kB',
      target: { atMost: 500 },
      detail: `${heap.join(', ')} kB; ${attacks} attacks`,
    },
    {
      name: 'DOM growth over those hours',
      value: growth(nodes),
      unit: ' nodes',
      target: { atMost: 100 },
      detail: `${nodes.join(', ')} nodes`,
    },
  ];
});
