// What a page says when it cannot start.
import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { FLOOR } from '../build/browsers/floor';
import { startNoticeScript } from '../src/app/start-notice';
import { importFile } from './academy-support';
import { FIRST_LAB, openLab, output, reach, run } from './labs-support';
import { button, expect, expectAccessible, test } from './support';

const LESSON = '/courses/wordpress-intro/leer-el-registro';

test.use({ expectedErrors: /status of 503|Failed to fetch dynamically imported module/ });

for (const [which, scripts] of Object.entries({
  'every script': /\.js$/,
  "the page's own script": /LabPage-.*\.js$/,
  'the stylesheet': /\.css$/,
})) {
  test(`while ${which} answers 503, work can be saved and a retry recovers`, async ({ page }) => {
    await openLab(page);
    await run(page, 'cat nota.txt');
    await page.route(scripts, (route) => route.fulfill({ status: 503 }));
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('no se ha cargado del todo');
    await expectAccessible(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Descargar mi progreso').click(),
    ]);
    const file = readFileSync(await download.path(), 'utf8');

    await page.unroute(scripts);
    await button(page, 'Reintentar').click();
    await reach(page);
    await expect(output(page)).toContainText('$ cat nota.txt');
    await expect(page.getByRole('alert')).toHaveCount(0);

    await page.evaluate(() => localStorage.clear());
    await page.goto('/progress');
    await importFile(page, file);
    await expect(page.getByText('Progreso importado')).toBeVisible();
    await openLab(page);
    await expect(output(page)).toContainText('$ cat nota.txt');
  });
}

test('a script that stalls brings the notice, which goes when it arrives', async ({ page }) => {
  const held = [];
  await page.clock.install();
  await page.route(/LabPage-.*\.js$/, (route) => void held.push(route));
  await page.goto(`/labs/${FIRST_LAB}`, { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.clock.fastForward(20_000);
  await expect(button(page, 'Reintentar')).toBeVisible();
  await expect(button(page, 'Descargar mi progreso')).toHaveCount(0);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await Promise.all(held.map((route) => route.continue()));
  await reach(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a button that is pressed before the page has started answers once it has', async ({
  page,
}) => {
  const held = [];
  await page.route(/\.css$/, (route) => void held.push(route));
  await page.goto(LESSON, { waitUntil: 'commit' });
  await button(page, 'webshell').click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.getByRole('note')).toContainText('Archivo que un intruso deja');
});

test('a page looks the same with its own styles as with the whole stylesheet', async ({ page }) => {
  await page.route(/\.(js|css)$/, (route) => route.fulfill({ status: 503 }));
  for (const path of ['/', LESSON, `/labs/${FIRST_LAB}`]) {
    await page.goto(path);
    await expect(page.getByRole('alert')).toBeVisible();
    const href = await page.locator('[data-stylesheet]').getAttribute('data-stylesheet');
    const [own, whole] = await page.evaluate(
      (text) => {
        const looks = () =>
          Array.from(document.querySelectorAll('body *'), (element) => {
            const style = getComputedStyle(element);
            return [
              'display',
              'color',
              'background',
              'font',
              'margin',
              'padding',
              'border',
              'width',
            ]
              .map((name) => style[name])
              .join();
          });
        delete document.documentElement.dataset.fresh;
        // What a closed `details` holds is laid out only once it has been asked about.
        looks();
        const before = looks();
        document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync(text);
        return [before, looks()];
      },
      await (await page.request.get(href)).text(),
    );
    expect(own).toEqual(whole);
  }
});

for (const [name, path] of Object.entries({ home: '/', catalogue: '/courses', lesson: LESSON })) {
  test(`the ${name} page is first painted in part, and Back finds the place`, async ({ page }) => {
    const link = page.getByRole('contentinfo').getByText('Privacidad');
    const isLaidOut = () =>
      link.evaluate((each) => each.checkVisibility({ contentVisibilityAuto: true }));
    const height = () => page.evaluate(() => document.body.offsetHeight);
    const held = [];
    await page.setViewportSize({ width: 360, height: 740 });
    await page.route(/\.css$/, (route) => void held.push(route), { times: 1 });
    await page.goto(path, { waitUntil: 'commit' });
    await expect.poll(() => held.length).toBe(1);
    expect(await isLaidOut()).toBe(false);
    await held[0].continue();
    await expect.poll(isLaidOut).toBe(true);
    const whole = await height();

    await link.click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(/privacidad/i);
    await page.goBack();
    await expect(link).toBeInViewport();
    await page.reload();
    await expect(link).toBeInViewport();
    expect(await height()).toBe(whole);
  });
}

test('a link to a part of a lesson opens at that part', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${LESSON}/#preguntas`);
  await expect(page.locator('html')).not.toHaveAttribute('data-fresh');
  await expect(page.locator('#preguntas')).toBeInViewport();
});

test('a browser below the floor is told so, and can still read a lesson', async ({ page }) => {
  expect(() => parse(startNoticeScript(FLOOR), { ecmaVersion: 5 })).not.toThrow();
  await page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted);
  await page.goto(LESSON, { waitUntil: 'networkidle' });
  await expect(page.getByRole('alert')).toContainText('iOS 15.4, Chrome 100');
  await expect(page.locator('article')).toContainText('webshell');
  await expect(page.getByRole('radio').first()).toBeDisabled();
  await expectAccessible(page);
});
