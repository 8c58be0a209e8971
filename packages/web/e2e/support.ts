import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

export const CLI = fileURLToPath(new URL('../../cli-replay/dist/simulacro.cjs', import.meta.url));

export const simulacro = (...args) =>
  execFileSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1e8,
  });

const SETTLED = `window.settled = new Promise((resolve) => {
  for (const type of ['simulacro:interactive', 'error']) addEventListener(type, resolve, true);
  addEventListener('simulacro:start', ({ detail }) => detail || resolve());
}).then(() => {})`;

/** A page starts after its `load` event, so loading one also waits until it answers or has failed. */
function awaitStart(page) {
  for (const name of ['goto', 'reload']) {
    const load = page[name].bind(page);
    page[name] = async (...values) => {
      const response = await load(...values);
      if (values.at(-1)?.waitUntil) return response;
      const settled = page.evaluate("document.querySelector('[data-entry]') && window.settled");
      await Promise.race([settled.catch(() => {}), wait(5000, undefined, { ref: false })]);
      return response;
    };
  }
}

export const test = base.extend({
  async context({ context, javaScriptEnabled }, use) {
    await context.addInitScript(SETTLED);
    if (javaScriptEnabled) context.on('page', awaitStart);
    await use(context);
  },

  /** Console errors that a test provokes on purpose. */
  expectedErrors: [null, { option: true }],

  /** The address of the second site, which lives under a base path. */
  academia: ({ baseURL }, use) =>
    use(`http://127.0.0.1:${Number(new URL(baseURL).port) + 1}/academia`),

  // Every test fails on an exception, a console error (CSP violations are) or a third-party request.
  watchdog: [
    async ({ context, expectedErrors }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        const text = message.text();
        if (message.type() === 'error' && !expectedErrors?.test(text)) faults.push(text);
      });
      // The browser resolves no other host, so only a mock can answer for one. Routing every
      // request would do too, but it delays each and turns the cache off.
      context.on('requestfailed', (request) => {
        const isUnmocked = /NAME_NOT_RESOLVED|DISCONNECTED/.test(request.failure().errorText);
        if (isUnmocked && new URL(request.url()).hostname !== '127.0.0.1')
          faults.push(`Request to ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const terminal = (page) => page.getByRole('log', { name: 'Terminal del atacante' });
export const report = (page) => page.getByRole('region', { name: 'Informe' });

/** Opens a page whose time moves only through `page.clock.runFor`. */
export async function openStill(page, path) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(path);
}

export async function start(page, name = 'Analizar') {
  await button(page, name).click();
  await expect(button(page, 'Pausar')).toBeEnabled();
}

export async function finish(page) {
  await button(page, 'Saltar al final').click();
  await expect(report(page)).toBeVisible();
}

export async function setSeed(page, seed) {
  await page.getByText('Defensas y semilla').click();
  await page.getByLabel('Semilla', { exact: true }).fill(seed);
}

export async function downloaded(page, label) {
  await button(page, 'Descargar').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, label).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

export async function copiedLink(page) {
  await button(page, 'Copiar enlace').click();
  return page.getByLabel('Enlace a esta simulación').inputValue();
}

export const openRecording = (page, content) => chooseFile(page, 'Abrir grabación', content);

export async function chooseFile(page, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles({
    name: 'file.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(content),
  });
}

// Without its tag, axe leaves out WCAG 2.2's rule on target size.
const AXE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
// They crowd on a phone, which WCAG allows: the list beside them does the same job.
const MAP_MARKERS = 'div:has(+ div #cifras-del-pais) > button';

export async function expectAccessible(page) {
  // From the top: axe takes a control that has scrolled under the sticky bar for its links' neighbour.
  const top = await page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, 0));
  const { violations } = await new AxeBuilder({ page })
    .withTags(AXE_TAGS)
    .exclude(MAP_MARKERS)
    .setLegacyMode()
    .analyze();
  await page.evaluate((y) => scrollTo(0, y), top);
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

export async function expectNoSideScroll(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
