import { filesNeeded } from '../build/page-weight';
import { completeLesson } from './academy-support';
import { startHost } from './host';
import { FIRST_LAB, FIRST_WORKSHOP, output, run } from './labs-support';
import {
  button,
  test as common,
  expect,
  expectAccessible,
  finish,
  start,
  terminal,
} from './support';

const LESSON = 'wordpress-intro/leer-el-registro';

const test = common.extend({
  base: ['/', { option: true }],
  async host({ base, baseURL }, use) {
    const host = await startHost(base, baseURL);
    await use(host);
    host.stop();
  },
});

test.use({
  serviceWorkers: 'allow',
  reducedMotion: 'reduce',
  expectedErrors: /Failed to load resource|fetching the script/,
});

const savedFiles = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

/** Waits until the worker has saved all that it says this page needs. */
async function expectKept(page, host, path) {
  const worker = await (await page.request.get(`${host.url}sw.js`)).text();
  const wanted = filesNeeded(worker, path).map((name) => host.url + name);
  await expect.poll(() => savedFiles(page)).toEqual(expect.arrayContaining(wanted));
}

async function download(page) {
  await button(page, 'Descargar para usar sin conexión').click();
  await expect(page.getByText('Listo: todo el sitio')).toBeVisible({ timeout: 60_000 });
}

/** Resolves with the state in which the new release's worker settles. */
function deploy(page, host) {
  host.release++;
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
    return worker.state;
  });
}

async function useLesson(page, host) {
  await page.goto(`${host.url}courses/${LESSON}/`);
  await button(page, 'Ejecutar simulación').click();
  await button(page, 'Saltar al final').click();
  await expect(terminal(page)).toContainText('www-data');
  await completeLesson(page, LESSON);
}

async function useSimulator(page, host) {
  await page.goto(`${host.url}simulator?aula=0`);
  await expect(page).toHaveTitle(/^Simulador de pentesting/);
  await start(page);
  await finish(page);
}

async function useLab(page, host) {
  await page.goto(`${host.url}labs/${FIRST_LAB}`);
  await run(page, 'echo sin conexión | wc -w');
  await expect(output(page)).toContainText(/wc -w\s*2$/);
}

test('with the server stopped, visited pages work, and the others say why not', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}courses/${LESSON}`);
  await expectKept(page, host, `/courses/${LESSON}`);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Simulador Principal' }).click();
  await expectKept(page, host, '/simulator');
  // Only opened: the shell, which loads on demand, must be kept all the same.
  await page.goto(`${host.url}labs/${FIRST_LAB}`);
  await expectKept(page, host, `/labs/${FIRST_LAB}`);
  host.stop();
  await useLab(page, host);
  await useLesson(page, host);
  await useSimulator(page, host);
  await page.getByRole('link', { name: 'Glosario' }).click();
  await expect(page.getByRole('alert')).toContainText('aún no se había descargado');
  await page.getByRole('link', { name: 'descargar todo el sitio' }).click();
  await button(page, 'Descargar para usar sin conexión').click();
  await expect(page.getByRole('alert')).toContainText('La descarga se ha interrumpido');
  await expectAccessible(page);
});

test.describe('under a base path, with the server stopped', () => {
  const base = '/academia/';
  test.use({ base });

  test('a visited workshop works, and no other page keeps its runtime', async ({ page, host }) => {
    for (const path of [`/labs/${FIRST_LAB}`, '/labs/file']) {
      await page.goto(host.url + path.slice(1));
      await expectKept(page, host, path);
    }
    expect((await savedFiles(page)).filter((url) => /\.wasm$|\/Panes-/.test(url))).toEqual([]);
    await page.goto(`${host.url}labs/${FIRST_WORKSHOP}`);
    await expectKept(page, host, `/labs/${FIRST_WORKSHOP}`);
    host.stop();
    await page.reload();
    await run(page, 'parche parametros');
    expect(await run(page, 'comprobar')).toContain('pasa las 4 comprobaciones');
  });

  test('one download holds a lesson, a lab, a simulator and the map, across a release', async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}offline`);
    await expect(page.getByText(/El sitio completo ocupa \d+,\d MB/)).toBeVisible();
    const href = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
    const manifest = await (await page.request.get(href)).json();
    expect(manifest).toMatchObject({ start_url: base, scope: base, display: 'standalone' });
    await download(page);
    expect(await deploy(page, host)).toBe('activated');
    host.stop();
    await page.reload();
    await expect(page.getByText('Listo: todo el sitio')).toBeVisible();
    await expect(page.locator('script[src]')).toHaveAttribute('src', /\.2\.js$/);
    await useLesson(page, host);
    await useSimulator(page, host);
    await useLab(page, host);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto(`${host.url}map`);
    await expect(page.locator('canvas')).toBeVisible();
    await expect(
      page.getByRole('list', { name: 'Últimos ataques' }).getByRole('listitem'),
    ).toHaveCount(5);
    expect(
      await page.evaluate(
        () => [...document.images].filter((image) => image.complete && !image.naturalWidth).length,
      ),
    ).toBe(0);
    await page.goto(`${host.url}offline`);
    for (const name of await page.evaluate(() => caches.keys()))
      expect(name).toContain(`:${base}:`);
    const before = (await savedFiles(page)).length;
    await button(page, 'Borrar la descarga').click();
    await expect(button(page, 'Descargar para usar sin conexión')).toBeVisible();
    expect((await savedFiles(page)).length).toBeLessThan(before / 10);
  });
});

test('releases leave an open tab working, and only two are kept', async ({ page, host }) => {
  await page.goto(`${host.url}simulator`);
  await expectKept(page, host, '/simulator');
  await page.getByRole('switch', { name: 'Paso a paso' }).click();

  host.lost = /runs-/;
  expect(await deploy(page, host)).toBe('redundant');
  host.lost = undefined;
  expect(await deploy(page, host)).toBe('activated');
  // The server no longer has the scripts that this loads.
  await start(page);
  expect(await deploy(page, host)).toBe('activated');
  await finish(page);
  await expect(page.locator('script[src]')).toHaveAttribute('src', /\.1\.js$/);
  const releases = (await savedFiles(page)).flatMap((url) => /\.(\d)\.js$/.exec(url)?.[1] ?? []);
  expect([...new Set(releases)]).toEqual(['3', '4']);

  await page.getByRole('link', { name: 'Glosario' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Glosario');
  await expect(page.locator('script[src]')).toHaveAttribute('src', /\.4\.js$/);
});

test.describe('where service workers are refused', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: null });

  test('the page says so', async ({ page }) => {
    await page.goto('/docs');
    await page.getByRole('link', { name: 'descarga el sitio' }).click();
    await expect(page.getByRole('alert')).toContainText('No se puede guardar el sitio');
  });
});

test('a lab file is opened and played with no network', async ({ page, host }) => {
  for (const path of ['/labs/file', '/teachers/labs']) {
    await page.goto(`${host.url}${path.slice(1)}/`);
    await expectKept(page, host, path);
  }
  host.stop();
  await page.reload();
  await button(page, 'Probar el ejemplo').click();
  expect(await run(page, 'head -1 access.log')).toContain('HTTP/1.1');
  await page.reload();
  await expect(output(page)).toContainText('HTTP/1.1');
});

test('a shift whose page was only opened is played with no network', async ({ page, host }) => {
  await page.goto(`${host.url}soc/guiado`);
  await expectKept(page, host, '/soc/guiado');
  expect((await savedFiles(page)).filter((url) => url.endsWith('.wasm'))).toEqual([]);
  host.stop();
  await page.reload();
  await button(page, 'Empezar el turno').click();
  await button(page, 'Ver los eventos').click();
  await expect(page.getByRole('list', { name: 'Eventos' })).toContainText('erp01 → dc01');
  await expect(button(page, 'Descargar intento')).toBeEnabled();
});
