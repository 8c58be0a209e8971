import {
  draws,
  GRAPHICS,
  inkedColumns,
  PIXI_FILE,
  play,
  takeOver,
  withGraphics,
} from './map-support';
import {
  button,
  expect,
  expectAccessible,
  expectNoSideScroll,
  setHidden,
  simulacro,
  test,
} from './support';

const mapRevision = () => mapEvents('demo', '1s')[0].revision;

const linkTo = (intensity, revision = mapRevision()) =>
  `/map#seed=demo&input=${encodeURIComponent(JSON.stringify({ intensity }))}&defenses=&revision=${revision}&format=1`;

const feed = (page) => page.getByRole('list', { name: 'Últimos ataques' });
const counter = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const stillArcs = (page) => page.getByRole('img', { name: 'Rutas de los ataques' });
const canvas = (page) => page.locator('canvas');
const waiting = (page) => page.evaluate(() => window.waiting.size);
const numberIn = async (locator) => Number((await locator.innerText()).replace(/\D/g, ''));

const expectInk = (page) => expect.poll(() => inkedColumns(page)).toContain('1111111111');

test.beforeEach(({ page }) => takeOver(page));

async function openLive(page, path = '/map?seed=demo') {
  await page.goto(path);
  await expect(canvas(page)).toBeVisible();
  await expect(stillArcs(page)).toHaveCount(0);
}

const mapEvents = (seed, duration) =>
  simulacro('run', 'map', '--seed', seed, '--for', duration, '--format', 'jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('shows the same run as the command, and explains a type and a country', async ({ page }) => {
  const events = mapEvents('demo', '3s');
  const attacks = events.filter(({ type }) => type === 'attack');
  await openLive(page);
  await play(page, 1000, 3);

  await expect(counter(page, 'Nuevos')).toHaveText(String(attacks.length - 20));
  expect(await numberIn(counter(page, 'Ataques en total'))).toBe(
    events[2].total + attacks.length - 20,
  );
  await expect(feed(page).getByRole('listitem')).toHaveText(
    attacks
      .slice(-5)
      .reverse()
      .map(
        (each) =>
          new RegExp(`${each.sourceCountry.name}.+${each.targetCountry.name}.+${each.attackType}`),
      ),
  );
  await expect(feed(page).locator('img')).toHaveCount(10);

  for (const [name, act] of [
    ['Japón', 'hover'],
    ['Brasil', 'focus'],
    ['India', 'click'],
  ]) {
    const count = (end) => attacks.filter((attack) => attack[end].name === name).length;
    await button(page, name)[act]();
    await expect(button(page, name)).toHaveAccessibleDescription(
      `Lanzados ${count('sourceCountry')} Recibidos ${count('targetCountry')}`,
    );
  }

  const routes = JSON.parse(simulacro('list', '--json')).map(({ id }) => `/simulators/${id}`);
  for (const type of await page
    .getByRole('group', { name: 'Ataques por tipo' })
    .getByRole('button')
    .all()) {
    await type.click();
    expect(routes).toContain(
      await page.locator('[aria-live] dl + p a').first().getAttribute('href'),
    );
  }
  await expect(page.getByText('Vulnerabilidad conocida')).toBeVisible();
});

test('draws no frame and builds no backlog while paused, hidden or off screen', async ({
  page,
}) => {
  await page.goto('/?seed=demo');
  expect(await canvas(page).count()).toBe(0);
  const show = () =>
    page.getByAltText('Mapa del mundo').evaluate((map) => map.scrollIntoView({ block: 'center' }));
  await show();
  await expect(canvas(page)).toBeVisible();
  // The frames in which a new visit lays out its sections.
  await play(page, 16, 16);

  for (const [stop, resume] of [
    [() => button(page, 'Pausar el mapa').click(), () => button(page, 'Reanudar el mapa').click()],
    [() => setHidden(page, true), () => setHidden(page, false)],
    [() => page.locator('footer').evaluate((footer) => footer.scrollIntoView()), show],
  ]) {
    await stop();
    await expect.poll(() => waiting(page)).toBe(0);
    const drawn = await draws(page);
    const total = await numberIn(counter(page, 'Ataques en total'));
    await play(page, 1000, 300);
    expect(await draws(page)).toBe(drawn);
    await resume();
    await expect
      .poll(async () => {
        await play(page, 100);
        return draws(page);
      })
      .toBeGreaterThan(drawn + 1);
    await play(page, 1000, 2);
    await expect.poll(() => numberIn(counter(page, 'Ataques en total'))).toBeGreaterThan(total);
    expect(await numberIn(counter(page, 'Ataques en total'))).toBeLessThanOrEqual(total + 16);
  }
});

const OVER_THE_PACIFIC = '11110000000000000111';

async function showOnly(page, type) {
  for (const box of await page.getByRole('checkbox').all()) await box.uncheck();
  if (type) await page.getByRole('checkbox', { name: type, exact: true }).check();
}

test('takes Japan to the United States over the Pacific, and filters by type', async ({ page }) => {
  // In this seed's opening, that is the only attack of its type.
  const [SEED, TYPE] = ['122', 'RCE'];
  const ofType = mapEvents(SEED, '1s').filter(({ attackType }) => attackType === TYPE);
  expect(ofType.map((each) => [each.sourceCountry.code, each.targetCountry.code])).toEqual([
    ['JP', 'US'],
  ]);
  await openLive(page, `/map?seed=${SEED}`);
  await showOnly(page);
  await expect.poll(() => inkedColumns(page)).toBe('0'.repeat(20));
  await page.getByRole('checkbox', { name: TYPE, exact: true }).check();
  await expect.poll(() => inkedColumns(page)).toBe(OVER_THE_PACIFIC);
  await expect(feed(page).getByRole('listitem')).toHaveText([/Japón.+Estados Unidos/]);
});

async function expectFeedToMove(page) {
  await expect(feed(page).getByRole('listitem')).toHaveCount(5);
  const before = await feed(page).textContent();
  await play(page, 1000, 3);
  await expect(feed(page)).not.toHaveText(before);
}

for (const [context, graphics] of Object.entries(GRAPHICS)) {
  test.describe(`on ${graphics}`, () => {
    test.beforeEach(({ page }) => withGraphics(page, graphics));

    test(`draws with ${context}, and starts a new run on the same canvas`, async ({ page }) => {
      await openLive(page);
      await expectInk(page);
      const first = await canvas(page).elementHandle();
      expect(await first.evaluate((each, kind) => !!each.getContext(kind), context)).toBe(true);
      const picture = () => canvas(page).evaluate((each) => each.toDataURL());
      const before = await picture();
      await play(page, 1000, 3);
      expect(await picture()).not.toBe(before);

      await showOnly(page, 'RCE');
      await page.getByLabel('Semilla', { exact: true }).fill('122');
      await page.getByLabel('Semilla', { exact: true }).blur();
      await expect.poll(() => inkedColumns(page)).toBe(OVER_THE_PACIFIC);
      expect(await first.evaluate((each) => each.isConnected)).toBe(true);
    });

    test('redraws sharp when resized, turned or zoomed while paused', async ({ page }) => {
      await openLive(page);
      await button(page, 'Pausar el mapa').click();
      await expect.poll(() => waiting(page)).toBe(0);
      const devtools = await page.context().newCDPSession(page);
      // The last leaves the map's size alone; emulation announces a ratio only with a new viewport.
      for (const [width, height, ratio] of [
        [400, 900, 1],
        [900, 600, 1],
        [900, 601, 2],
      ]) {
        const metrics = { width, height, deviceScaleFactor: ratio, mobile: false };
        await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
        await expect
          .poll(() => canvas(page).evaluate((each) => [innerWidth, each.width / each.clientWidth]))
          .toEqual([width, ratio]);
        await expectInk(page);
        const land = await page.getByAltText('Mapa del mundo').boundingBox();
        const spain = await button(page, 'España').boundingBox();
        expect(await canvas(page).boundingBox()).toEqual(land);
        expect((spain.x + spain.width / 2 - land.x) / land.width).toBeCloseTo(0.459, 2);
        expect((spain.y + spain.height / 2 - land.y) / land.height).toBeCloseTo(0.401, 2);
      }
    });

    test('leaves one canvas and no tick after 30 visits', async ({ page }) => {
      const warnings = [];
      page.on(
        'console',
        (message) => /too many|pixi/i.test(message.text()) && warnings.push(message.text()),
      );
      await openLive(page);
      const go = (path) => page.evaluate((to) => history.pushState(null, '', to), path);
      for (let visit = 0; visit < 30; visit++) {
        await go('/terms');
        await expect(page).toHaveTitle(/Términos/);
        await go('/map');
        // Every other visit leaves before Pixi has started.
        await page.waitForFunction(
          (started) => document.querySelector(started ? 'canvas' : '#semilla'),
          visit % 2,
          { polling: 10 },
        );
      }
      await expect(canvas(page)).toHaveCount(1);
      await expect(canvas(page)).toBeVisible();
      await go('/terms');
      await expect(canvas(page)).toHaveCount(0);
      await expect.poll(() => waiting(page)).toBe(0);
      expect(warnings).toEqual([]);
    });

    for (const [intensity, step] of [
      [30, 25],
      // This test's WebGL is emulated, and too slow for the most.
      [context === '2d' ? 10_000 : 1000, 50],
    ]) {
      test(`at intensity ${intensity} no area flashes more than three times a second`, async ({
        page,
      }) => {
        await page.setViewportSize({ width: 1024, height: 900 });
        await openLive(page, linkTo(intensity));
        await play(page, 990, 4);
        if (intensity > 30)
          expect(await numberIn(counter(page, 'Nuevos'))).toBeGreaterThanOrEqual(intensity);

        // WCAG's measure: a flash is two opposing changes of 0.1 in relative luminance. The second that
        // is sampled holds a burst and a round of pulses; a cell is far smaller than WCAG's area.
        const frames = await page.evaluate((elapsed) => {
          const linear = (value) => ((value + 0.055) / 1.055) ** 2.4;
          return Array.from({ length: 1100 / elapsed }, () => {
            window.frame(elapsed);
            const context = new OffscreenCanvas(24, 12).getContext('2d');
            context.imageSmoothingQuality = 'high';
            context.drawImage(document.querySelector('canvas'), 0, 0, 24, 12);
            const { data } = context.getImageData(0, 0, 24, 12);
            return Array.from({ length: 24 * 12 }, (_, cell) => {
              const [red, green, blue] = data.slice(cell * 4);
              const lit = (channel) => linear(channel / 255);
              return 0.2126 * lit(red) + 0.7152 * lit(green) + 0.0722 * lit(blue);
            });
          });
        }, step);
        const cells = frames[0].map((_, cell) => frames.map((frame) => frame[cell]));
        // A cell's whole travel bounds its flashes: three of them would need 0.6.
        const travel = (series) =>
          series.slice(1).reduce((sum, each, at) => sum + Math.abs(each - series[at]), 0);
        const most = Math.max(...cells.map(travel));
        expect(most).toBeGreaterThan(0);
        expect(most).toBeLessThan(0.6);
      });
    }
  });
}

test('draws nothing, and asks for no frame, while nothing moves', async ({ page }) => {
  await openLive(page);
  await showOnly(page);
  await expect.poll(() => inkedColumns(page)).toBe('0'.repeat(20));
  await play(page, 100);
  const work = () => page.evaluate(() => [window.draws, window.framesAsked]);
  const before = await work();
  const total = await counter(page, 'Ataques en total').innerText();
  await play(page, 100, 50);
  await expect(counter(page, 'Ataques en total')).not.toHaveText(total);
  expect(await work()).toEqual(before);
});

test('takes the new theme while paused, and prints still arcs', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openLive(page);
  await button(page, 'Pausar el mapa').click();
  const corner = () => canvas(page).evaluate((each) => window.pixelsOf(each)[0]);
  expect(await corner()).toBeLessThan(50);
  await page.evaluate(() => document.documentElement.setAttribute('data-theme', 'light'));
  await expect.poll(corner).toBeGreaterThan(200);
  await expectInk(page);

  await page.emulateMedia({ media: 'print' });
  await expect(canvas(page)).toBeHidden();
  await expect(stillArcs(page).locator('g')).not.toHaveCount(0);
});

test('falls back while WebGL is lost, and returns with it', async ({ page }) => {
  await withGraphics(page, GRAPHICS.webgl2);
  await openLive(page);
  const loss = await canvas(page).evaluateHandle((each) =>
    each.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loss.evaluate((each) => each.loseContext());
  await expect(stillArcs(page)).toBeVisible();
  await expectFeedToMove(page);
  await loss.evaluate((each) => each.restoreContext());
  await expect(stillArcs(page)).toHaveCount(0);
  await expectInk(page);
});

test('draws without WebGL', async ({ page }) => {
  await withGraphics(page, null);
  await openLive(page);
  await expectInk(page);
  await expectFeedToMove(page);
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/ });
  test("works without Pixi's file", async ({ page }) => {
    await page.route(PIXI_FILE, (route) => route.abort());
    await page.goto('/map');
    await expect(page.getByText('No se ha podido iniciar la animación.')).toBeVisible();
    await expect(canvas(page)).toHaveCount(0);
    const before = await stillArcs(page).innerHTML();
    await expectFeedToMove(page);
    expect(await stillArcs(page).innerHTML()).not.toBe(before);
  });
});

test('with reduced motion is still, has a working feed, and fits 320 px', async ({
  page,
  academia,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 320, height: 900 });
  await page.goto(`${academia}/map`);
  await expect(stillArcs(page).locator('g')).not.toHaveCount(0);
  const before = await stillArcs(page).innerHTML();
  await expectFeedToMove(page);
  expect(await stillArcs(page).innerHTML()).toBe(before);
  await expect(canvas(page)).toHaveCount(0);
  await expectNoSideScroll(page);
  await expect(page.getByText(/^Recibidos/)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('opens a link, changes its settings, shares them and goes full screen', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(linkTo(300, 7));
  await expect(page.getByRole('alert')).toContainText('El mapa ha cambiado');
  await expect(page.getByLabel('Semilla', { exact: true })).toHaveValue('demo');
  await page.getByLabel('Intensidad').press('ArrowRight');
  await page.getByLabel('Semilla', { exact: true }).fill('aula');
  await button(page, 'Copiar enlace').click();
  expect(page.url()).toContain(linkTo(1000).replace('demo', 'aula'));
  await expect
    .poll(() => numberIn(counter(page, 'Ataques en total')))
    .toBe(mapEvents('aula', '1s')[2].total);

  await page.goto(linkTo(5));
  await expect(page.getByRole('alert')).toContainText('entre 30 y 10000');
  await button(page, 'Pantalla completa').click();
  await expect(page.locator(':fullscreen')).toContainText('SIMULACIÓN');
});
