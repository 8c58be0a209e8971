import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectAccessible,
  expectNoSideScroll,
  openStill,
  setHidden,
  simulacro,
  test,
} from './support';

const clock = (page) => page.getByRole('timer');
const queue = (page) => page.getByRole('region', { name: 'Cola' }).getByRole('listitem');

/** Tabs on until a control of that name has the focus, and presses Enter. */
async function press(page, name, key = 'Tab') {
  await reach(page, name, key);
  await page.keyboard.press('Enter');
}

async function reach(page, name, key = 'Tab') {
  const focused = () => {
    const element = document.activeElement as HTMLInputElement;
    if (!element.matches('a, button, summary, textarea')) return '';
    return element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.trim();
  };
  for (let presses = 0; !name.test(await page.evaluate(focused)); presses++) {
    if (presses > 60) throw new Error(`${key} does not reach ${name}`);
    await page.keyboard.press(key);
  }
}

test('the guided shift is worked on a phone by keyboard alone, and the command grades it the same', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  // Its cases are an expired password, a guessed one and an audit.
  await page.goto('/soc/guiado#seed=uno');
  const guide = page.getByRole('complementary', { name: 'Guía' });
  await expect(button(page, 'Empezar el turno')).toBeEnabled();
  await press(page, /Empezar el turno/);

  await expect(guide).toContainText('«Ver los eventos»');
  await press(page, /Ver los eventos/);
  await press(page, /^\d.*Inicio de sesión fallido/);
  await expect(page.getByText('SubStatus=0xC0000071')).toBeVisible();
  await expect(guide).toContainText('«Fijar como prueba»');
  await press(page, /^Fijar como prueba/);
  await expectAccessible(page);
  await expectNoSideScroll(page);
  await press(page, /Volver a la alerta/);
  await reach(page, /^Nota/);
  await page.keyboard.type('Caducó <b>svc-erp</b>');
  await press(page, /^Cerrar/);
  await press(page, /Siguiente alerta/);

  await press(page, /^Buscar ip/);
  await press(page, /^\d.*Fallo de acceso.*root/);
  await press(page, /^Fijar como prueba/);
  await press(page, /Volver a la alerta/);
  await press(page, /^Escalar/);
  await expect(guide).toContainText('deshabilita la cuenta');
  await press(page, /^Deshabilitar/);
  await press(page, /Sí, hacerlo/);
  await expectAccessible(page);
  await press(page, /Siguiente alerta/);

  await expect(guide).toContainText('«Calendario»');
  await reach(page, /^Alerta$/, 'Shift+Tab');
  await page.keyboard.press('End');
  await expect(page.getByText('Auditoría de la tienda', { exact: true })).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await press(page, /^Fijar como prueba.*auditoria/);
  await press(page, /Volver a la alerta/);
  // A mistake, so that the score is not simply full marks.
  await press(page, /^Escalar/);
  await press(page, /^Bloquear/);
  await press(page, /Sí, hacerlo/);
  await press(page, /Terminar turno/);
  await press(page, /Sí, terminar/);

  const report = page.getByRole('article', { name: 'Informe de incidentes' });
  for (const text of [
    '53 de 100',
    'ATT&CK T1110.001',
    'Caducó <b>svc-erp</b>',
    'Se interrumpe una auditoría',
    'Lo que te lo habría dicho',
  ]) {
    await expect(report).toContainText(text);
  }
  await expectAccessible(page);
  await expectNoSideScroll(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, /Descargar intento/),
  ]);
  const file = await download.path();
  expect(JSON.parse(readFileSync(file, 'utf8')).goals).toEqual(['caso-1', 'caso-2']);
  expect(simulacro('grade', file, '--format', 'csv')).toMatch(
    /,soc-guiado,incomplete,2,3,0,1,1,.*,shift,,53\r\n/,
  );
  expect(simulacro('lab', 'soc-guiado', '--attempt', file)).toContain('Puntuación: 53 de 100');

  await page.emulateMedia({ media: 'print' });
  await expect(
    report.getByText('SIMULACIÓN', { exact: true }).filter({ visible: true }),
  ).toHaveCount(4);
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.goto('/progress');
  await expect(page.getByText('Tu mejor turno: 2 de 3 casos')).toBeVisible();
});

test('a pause, a hidden tab and a reload keep the queue and the clock', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await openStill(page, '/soc/nivel-1#seed=reloj');
  await page.getByLabel('Con reloj').check();
  await button(page, 'Empezar el turno').click();
  await page.getByLabel('Velocidad del reloj').selectOption('60');
  await page.clock.runFor(30_000);
  await expect(clock(page)).toHaveText('10:30:00');
  await expect(queue(page)).toHaveCount(2);
  const alerts = await queue(page).allTextContents();

  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await button(page, 'Pausar').click();
  await page.clock.runFor(60_000);
  await expect(clock(page)).toHaveText('10:30:00');

  await button(page, 'Reanudar').click();
  await page.clock.runFor(2000);
  await page.getByLabel('Nota para el informe').fill('A medias');
  await page.reload();
  await expect(button(page, 'Reanudar')).toBeVisible();
  await expect(clock(page)).toHaveText('10:32:00');
  await expect(queue(page)).toHaveText(alerts);
  await expect(page.getByLabel('Nota para el informe')).toHaveValue('A medias');

  await page.getByLabel('Buscar en los logs').fill('user:ana');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('No hay ningún campo «user»');
  await button(page, 'Búsqueda anterior').click();
  await page.clock.resume();
  await expectAccessible(page);
});

test("the day's shift follows the date, is shared by its link, and is followed by another tab", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await page.goto('/soc/del-dia');
  await page.getByLabel('Sin reloj').check();
  await button(page, 'Empezar el turno').click();
  await button(page, 'Copiar enlace').click();
  const link = await page.getByLabel('Enlace a este turno').inputValue();
  expect(link).toContain('/soc/del-dia#seed=2027-03-09&');

  await context.clock.setFixedTime(new Date(2027, 2, 10, 12));
  const other = await context.newPage();
  await other.goto(link);
  await button(other, 'Esperar otra alerta').click();
  await expect(queue(page)).toHaveCount(2);

  await other.goto('/soc/del-dia');
  await expect(other.getByText('Semilla: 2027-03-10')).toBeVisible();
  await expect(button(other, /^Retomar/)).toBeVisible();

  // A reset elsewhere is final, although this tab still holds the shift.
  await other.goto('/progress');
  await button(other, 'Borrar mi progreso').click();
  await button(other, /^Sí, /).click();
  await expect(button(page, 'Empezar el turno')).toBeVisible();
});

test('the guide takes a typed search for the pivot that it asked for', async ({ page }) => {
  await page.goto('/soc/guiado#seed=uno');
  for (const name of ['Empezar el turno', /^Cerrar Es/, 'Siguiente alerta', 'Ver los eventos'])
    await page.getByRole('button', { name }).first().click();
  const guide = page.getByRole('complementary', { name: 'Guía' });
  const [, address] = /«ip ([\d.]+)»/.exec(await guide.innerText());
  await page.getByRole('searchbox', { name: 'Buscar en los logs' }).fill(`ip:${address}`);
  await page.keyboard.press('Enter');
  await button(page, 'Todo el tiempo').click();
  await expect(guide).toContainText('Fija una de esas líneas');
});

test('a search starts with its first rows, all closed', async ({ page }) => {
  await page.goto('/soc/nivel-1#seed=filas');
  await button(page, 'Empezar el turno').click();
  const rows = page.getByRole('list', { name: 'Eventos' }).locator('details');
  const opened = rows.and(page.locator('[open]'));
  await button(page, 'Mostrar eventos anteriores').click();
  await expect(rows).toHaveCount(50);
  for (const row of [0, 1, 2, 1]) await rows.nth(row).locator('summary').click();
  await expect(opened).toHaveCount(2);
  await expect(rows.getByRole('button', { name: /^Fijar/ })).toHaveCount(2);

  await page.getByLabel('Buscar en los logs').fill('fuente:dns');
  await button(page, 'Buscar').click();
  await expect(rows).toHaveText(Array(10).fill(/DNS/));
  await expect(opened).toHaveCount(0);
  await rows.first().locator('summary').click();
  await expect(opened).toContainText('query:');
});
