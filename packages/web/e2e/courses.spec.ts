import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptsOf } from '../build/page-weight';
import { OUT_DIR } from '../build/paths';
import { button, expect, expectAccessible, expectNoSideScroll, terminal, test } from './support';

const catalogue = (page) => page.getByRole('region', { name: 'Cursos por tema' });
const titles = (page) => catalogue(page).getByRole('heading', { level: 3 });
const built = (file) => readFileSync(join(OUT_DIR, file), 'utf8');
const lessonPages = () =>
  readdirSync(OUT_DIR, { recursive: true }).filter((file) =>
    /^courses\/[^/]+\/[^/]+\/index\.html$/.test(file),
  );

const WITH_SUMMARY = /Sin empezar · \d+ min \S.{20}/;

test('the catalogue filters by text, category and difficulty, and keeps them in the address', async ({
  page,
}) => {
  await page.goto('/courses');
  await expect(titles(page)).toHaveCount(9);
  await expect(catalogue(page).getByText('4 módulos • 12 lecciones')).toHaveCount(8);
  await expect(catalogue(page).getByRole('link', { name: /^Ver curso/ })).toHaveCount(8);
  await expect(catalogue(page).getByText('Disponible pronto')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByPlaceholder('Buscar cursos...').pressSequentially('INYECCION sql');
  await expect(titles(page)).toHaveText(['Inyección SQL']);
  await page.getByLabel('Categoría').selectOption('WordPress');
  await page.getByLabel('Dificultad').selectOption('Básico');
  await page.reload();
  await expect(
    page.getByText('No se encontraron cursos con los criterios seleccionados.'),
  ).toBeVisible();
  await page.getByPlaceholder('Buscar cursos...').fill('');
  await expect(titles(page)).toHaveText(['Introducción a la seguridad en WordPress']);
  await page.getByPlaceholder('Buscar cursos...').fill('100% &');
  await expect(page.getByPlaceholder('Buscar cursos...')).toHaveValue('100% &');
  await button(page, 'Restablecer filtros').click();
  await expect(titles(page)).toHaveCount(9);
  await expect(page).toHaveURL('/courses');
});

test('a course has its four tabs, labelled sample data and the enrol message', async ({
  page,
  academia,
}) => {
  await page.goto(`${academia}/courses/sql-injection`, { waitUntil: 'networkidle' });
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Resumen');
  await expect(page.getByText('Te devolvemos el importe durante 14 días')).toBeVisible();
  await expect(page.getByRole('heading', { name: '¿Listo para comenzar?' })).toBeVisible();
  const expected = {
    Resumen: 'Requisitos',
    Temario: 'Módulo 4 · 3 lecciones',
    Instructor: 'Datos de ejemplo',
    Reseñas: 'Datos de ejemplo',
  };
  for (const [name, text] of Object.entries(expected)) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByRole('tabpanel')).toContainText(text);
  }
  await expect(
    page.getByRole('tabpanel').getByRole('link', { name: /^Inscribirme/ }),
  ).toHaveAttribute('href', /wa\.me\/34600112233.*sobre%20Inyecci%C3%B3n%20SQL/);
  await expectAccessible(page);
});

test("a programme keeps its own path through another course's lesson", async ({ page }) => {
  await page.goto('/courses/cybersecurity-fundamentals', { waitUntil: 'networkidle' });
  await expect(page.getByText('8 horas')).toBeVisible();
  await expect(page.getByText('Garantía de satisfacción de 30 días')).toBeVisible();
  await page.getByRole('tab', { name: 'Temario' }).click();
  const lab = page.getByRole('link', { name: /^Laboratorio:/ }).first();
  await expect(lab).toHaveAttribute('href', '/labs/primer-reconocimiento');
  await expect(lab).toContainText(WITH_SUMMARY);
  await page.getByRole('link', { name: /^Leer el log/ }).click();
  await expect(page.getByRole('navigation', { name: 'Temario' })).toContainText(
    'Fundamentos de ciberseguridad',
  );
  await expect(page.getByRole('link', { name: /^Siguiente/ })).toHaveAttribute(
    'href',
    /ruta=cybersecurity-fundamentals/,
  );
});

test.describe('courses that cannot be opened', () => {
  test.use({ expectedErrors: /404/ });

  test('say why', async ({ page }) => {
    await page.goto('/courses/advanced-wp-exploits');
    await expect(page.getByText('Disponible pronto')).toBeVisible();
    for (const path of ['no-existe', 'constructor', 'sql-injection/no-existe']) {
      await page.goto(`/courses/${path}`);
      await expect(page.getByRole('heading', { name: 'Curso no encontrado' })).toBeVisible();
    }
    await page.getByRole('link', { name: 'Volver a los cursos' }).click();
    await expect(page).toHaveURL('/courses');
  });
});

test('a lesson explains a term in place and plays its embedded run', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto('/courses/wordpress-intro/leer-el-registro');
  await button(page, 'webshell').click();
  await expect(page.getByRole('note')).toContainText('Archivo que un intruso deja');
  await expect(page.getByRole('note')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await button(page, 'Ejecutar simulación').click();
  await button(page, 'Saltar al final').click();
  await expect(terminal(page)).toContainText('www-data');
  await button(page, /^Repetir con/).click();
  await button(page, 'Saltar al final').click();
  await expect(page.getByRole('row', { name: /Resultado/ })).toContainText('Ataque detectado');
  await expectNoSideScroll(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Abrir en el simulador' }).click();
  await expect(page).toHaveTitle(/^Simulador de pentesting/);
  await expect(terminal(page)).toContainText('alcance');
  await page.getByRole('link', { name: /^Caso práctico/ }).click();
  await expect(page).toHaveURL('/courses/wordpress-intro/caso-tienda-comprometida');
  await expect(
    page.getByRole('region', { name: 'Ponlo en práctica' }).getByRole('link'),
  ).toHaveText([WITH_SUMMARY, WITH_SUMMARY]);
});

test('one search finds lessons, labs, tools and terms, whatever the accents', async ({ page }) => {
  await page.goto('/search');
  await page.getByRole('searchbox').fill('CONTRASENA');
  for (const name of ['Lecciones', 'Laboratorios', 'Simuladores', 'Glosario']) {
    await expect(page.getByRole('region', { name }).getByRole('link').first()).toBeVisible();
  }
  await page.getByRole('searchbox').fill('peticion http');
  await page.getByRole('link', { name: 'Petición HTTP' }).click();
  await expect(page.locator('#peticion-http')).toBeInViewport();
});

test("no page loads another lesson's text", () => {
  const pages = readdirSync(OUT_DIR, { recursive: true }).filter((file) => file.endsWith('.html'));
  const loadedBy = new Map();
  for (const file of pages)
    for (const script of scriptsOf(built(file)))
      loadedBy.set(script, [...(loadedBy.get(script) ?? []), file]);
  const texts = [...loadedBy].map(([script, files]) => ({ text: built(script), files }));
  expect(lessonPages().length).toBeGreaterThanOrEqual(110);
  for (const file of lessonPages()) {
    // The longest run of plain words in the lesson's body, before any lab's summary.
    const body = built(file)
      .split('</header>')
      .at(-1)
      .split(/<\/article>|href="\/labs\//)[0];
    const [passage] = body.match(/[a-záéíóúñ ,]{40,}/g).sort((a, b) => b.length - a.length);
    expect(
      texts.filter(({ text }) => text.includes(passage)).flatMap(({ files }) => files),
    ).toEqual([file]);
  }
});

for (const query of ['', '?aula=1']) {
  test(`the navigation fits its bar at 768 px ${query}`, async ({ page }) => {
    await page.setViewportSize({ width: 768, height: 700 });
    await page.goto(`/courses${query}`);
    await expectNoSideScroll(page);
    await expect(
      page.getByRole('banner').getByRole('link', { name: 'Iniciar Sesión' }),
    ).toBeInViewport({ ratio: 1 });
  });
}

test('at no width does a bracket or a full stop part from its glossary term', async ({ page }) => {
  await page.goto('/courses/wordpress-intro/leer-el-registro');
  expect(await page.locator('article').textContent()).toContain('de tu hosting.');
  const parted = await button(page, 'hosting').evaluate((term) => {
    const paragraph = term.closest('p');
    const [bracket, stop] = [new Range(), new Range()];
    term.parentElement.before('(');
    bracket.selectNode(term.parentElement.previousSibling);
    stop.selectNode(paragraph.lastChild);
    return Array.from({ length: 400 }, (_, index) => 280 + index).filter((width) => {
      paragraph.style.width = `${width}px`;
      const [before, own, after] = [bracket, term, stop].map((each) =>
        each.getBoundingClientRect(),
      );
      return before.right > own.left + 1 || after.left < own.right - 1;
    });
  });
  expect(parted).toEqual([]);
});
