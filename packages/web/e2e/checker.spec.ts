import {
  button,
  copiedLink,
  downloaded,
  expect,
  finish,
  openStill,
  setSeed,
  start,
  test,
} from './support';

const box = (page) => page.locator('textarea');
const rows = (page) => page.getByRole('list', { name: 'Credenciales' }).getByRole('listitem');
const list = (count) =>
  Array.from({ length: count }, (_, index) => `cuenta${index}:clave:web.example`).join('\n');

/** `fill` enters a text line by line, which takes Chromium ten seconds for a thousand. */
async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-write', 'clipboard-read']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page).selectText();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(box(page)).toHaveValue(text);
}

test.beforeEach(({ page }) => openStill(page, '/simulators/checker'));

test('rows start as checking and resolve one after another', async ({ page }) => {
  await box(page).fill(list(4));
  await start(page, 'Verificar');
  await expect(rows(page)).toHaveText(Array(4).fill(/Verificando/));
  await page.clock.runFor(2100);
  await expect(rows(page).first()).toContainText(/Válida|Inválida/);
  await expect(rows(page).last()).toContainText('Verificando');
  await page.clock.runFor(2100);
  await expect(rows(page)).toHaveText(
    Array(4).fill(/Acceso (permitido al servicio|denegado: credenciales incorrectas)/),
  );
  await button(page, 'Resetear').click();
  await expect(rows(page)).toHaveCount(0);
  await expect(button(page, 'Verificar')).toBeDisabled();
  await button(page, 'Cargar ejemplo').click();
  await expect(button(page, 'Verificar')).toBeEnabled();
});

test('a ban leaves rows untested, and the masked box runs the same again', async ({ page }) => {
  await setSeed(page, 'demo');
  await page.getByRole('switch', { name: 'Vetar la dirección' }).click();
  await box(page).fill(list(20));
  await start(page, 'Verificar');
  await expect(box(page)).toHaveValue(list(20).replaceAll('clave', '********'));
  await finish(page);
  await expect(rows(page).last().getByText('Sin comprobar', { exact: true })).toBeVisible();
  await expect(rows(page).filter({ hasText: 'Inválida' })).toHaveCount(3);
  const link = await copiedLink(page);
  await start(page, 'Verificar');
  expect(await copiedLink(page)).toBe(link);
});

test('a list with semicolons is told the format, and kept', async ({ page }) => {
  await box(page).fill('ana;clave;web.example');
  await button(page, 'Verificar').click();
  await expect(page.getByRole('alert')).toContainText('como usuario:contraseña:host');
  await expect(box(page)).toHaveValue('ana;clave;web.example');
});

test('no password reaches the results, a link, a download or storage', async ({ page }) => {
  await box(page).fill('web.example|ana|Secreta123\nluis:Secreta123:web.example\nSecreta123');
  await start(page, 'Verificar');
  await finish(page);
  const places = [
    await page.getByRole('region', { name: 'Simulación' }).textContent(),
    await page.getByRole('region', { name: 'Informe' }).innerHTML(),
    await box(page).inputValue(),
    await copiedLink(page),
    await page.evaluate(() =>
      JSON.stringify([localStorage, sessionStorage, location.href, history.state]),
    ),
  ];
  for (const format of ['Texto (.txt)', 'Grabación (.jsonl)', 'Asciicast (.cast)'])
    places.push(await downloaded(page, format));
  for (const text of places) expect(text).not.toMatch(/Secreta123/i);
  await expect(rows(page)).toHaveCount(2);
});

test('1,000 rows run, and 1,001 are refused with the limit named', async ({ page }) => {
  await paste(page, list(1001));
  await button(page, 'Verificar').click();
  await expect(page.getByRole('alert')).toContainText('límite de 1.000 filas');
  await paste(page, list(1000));
  await start(page, 'Verificar');
  await expect(box(page)).toHaveValue(
    `${list(20).replaceAll('clave', '********')}\n… y 980 líneas más`,
  );
  await finish(page);
  await expect(box(page)).toHaveValue(list(1000).replaceAll('clave', '********'));
  await expect(page.getByRole('heading', { name: 'Resultados: 1.000 de 1.000' })).toBeVisible();
});

test('rows out of view are plain text until a search, a scroll or a printer needs them', async ({
  page,
}) => {
  const drawn = page.getByRole('list', { name: 'Credenciales' }).locator('code:has(span)');
  await paste(page, list(200));
  await start(page, 'Verificar');
  await expect(rows(page)).toHaveCount(200);
  await expect(rows(page).last()).toHaveText(/cuenta199:\*+ · web\.example Verificando/);
  expect(await drawn.count()).toBeLessThanOrEqual(40);

  await page.getByRole('list', { name: 'Credenciales' }).evaluate((all) => {
    getSelection().collapse(all);
    window.find('cuenta120');
  });
  await rows(page).nth(120).scrollIntoViewIfNeeded();
  await expect(drawn.filter({ hasText: 'cuenta120:' })).toBeInViewport();
  expect(await page.evaluate(() => String(getSelection().getRangeAt(0)))).toBe('cuenta120');
  expect(await drawn.count()).toBeLessThan(200);

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await drawn.count()).toBe(200);
});
