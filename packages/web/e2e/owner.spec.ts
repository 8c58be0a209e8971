// The second site is built from e2e/academia alone. The crawl covers its every page.
import sharp from 'sharp';
import { STOCK_SHADES } from '../build/brand/accent';
import { builtSite } from './built-site';
import { button, expect, expectAccessible, expectNoSideScroll, test } from './support';

const main = (page) => page.getByRole('main');
const isDrawn = (image) => expect(image).not.toHaveJSProperty('naturalWidth', 0);

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('nothing of the default brand is left, nor of what hid in the pictures', async ({
  baseURL,
}) => {
  const site = builtSite('/academia/', baseURL);
  const { dark, light } = STOCK_SHADES;
  const leftovers = [
    ...[dark.accent, dark.accentSoft, dark.onAccent, light.accent, light.accentSoft],
    ...['Simulacro', 'Aprende a defender', 'SOC gestionado', 'Plan Premium', 'satisfacción de 30'],
    ...['window.intruso', 'imagen-del-intruso', 'logo-original.svg'],
  ];
  const found = site.files.flatMap((file) => {
    // The engine's English messages name the file formats, and only the command shows them.
    const text = site.read(file).replace(/Simulacro (link|recording)|Update Simulacro/g, '');
    return leftovers.filter((each) => text.includes(each)).map((each) => `${file}: ${each}`);
  });
  expect(found).toEqual([]);

  const icons = {
    'icons/192': 192,
    'icons/512': 512,
    'icons/maskable': 512,
    'icons/apple-touch': 180,
  };
  const sizes = [
    ...Object.entries(icons).map(([name, side]) => [`${name}.png`, side, side]),
    ['favicon.svg', 32, 32],
    ['social.png', 1200, 630],
  ];
  for (const [file, width, height] of sizes) {
    const image = sharp(site.read(file, null));
    expect(await image.metadata(), file).toMatchObject({ width, height });
    // The logo is violet, where the stock one is green.
    const [red, green, blue] = (await image.stats()).channels.map(({ mean }) => mean);
    expect(blue > red && red > green, file).toBe(true);
  }
  expect(site.read('_headers')).toContain('/academia/assets/*\n  Cache-Control: public');
});

test("the home page has the owner's sections, in order and as text", async ({ page, academia }) => {
  await page.goto(`${academia}/`, { waitUntil: 'networkidle' });
  await isDrawn(page.getByRole('banner').locator('img'));
  await expect(page).toHaveTitle(/ · Seguridad para equipos pequeños$/);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<script>engaños</script>');
  await expect(main(page).locator('section > header h2')).toHaveText([
    'Una mañana con tu equipo',
    'Así empieza casi cualquier ataque',
    'Revisamos lo que ya tienes',
    'Mapa global de ataques',
  ]);
  await button(page, 'Ver más').last().click();
  await expect(page.getByRole('link', { name: /^Abrir el entorno/ })).toHaveAttribute(
    'href',
    'https://webshell.example/',
  );
  await expect(page.getByRole('link', { name: /^Contactar ?: Tu web/ })).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/34600112233\?text=.*Tu%20web/,
  );
  await expect(page.getByRole('link', { name: 'Escribir un correo: Tu web' })).toHaveAttribute(
    'href',
    /^mailto:hola@aula\.example\?subject=Tu%20web&body=Hola/,
  );
  await expect(page.getByRole('link', { name: /^Blog/ })).toHaveAttribute(
    'href',
    'https://blog.example/',
  );
});

test('a new course has its image and price, and no guarantee', async ({ page, academia }) => {
  await page.goto(`${academia}/courses`, { waitUntil: 'networkidle' });
  await expect(main(page)).toContainText('Teletrabajo seguro');
  await page.getByRole('link', { name: /^Ver curso ?: Correo seguro/ }).click();
  await expect(page.getByRole('complementary', { name: 'Qué incluye' })).toContainText(
    '49 € por persona',
  );
  await isDrawn(page.getByRole('img', { name: 'Un sobre cerrado' }));
  await expect(main(page)).not.toContainText(/devolvemos|garantía/i);
});

test('the legal pages name the owner, and keep what the site writes', async ({
  page,
  academia,
}) => {
  await page.goto(`${academia}/terms`);
  await expect(main(page)).toContainText(
    'Lo presta *Aula* <b>Segura</b>, S. L., que atiende en hola@aula.example.',
  );
  await expect(main(page)).toContainText('Identificación fiscal: B00000000');
  await main(page).getByRole('link', { name: 'privacidad' }).click();
  await expect(page.getByRole('cell', { name: 'Un año' })).toBeVisible();
  await expect(main(page)).toContainText('Este sitio no consulta tu IP a nadie');
  await expect(
    page.getByRole('heading', { name: 'Qué se guarda en tu dispositivo' }),
  ).toBeVisible();
});

for (const [theme, width] of [
  ['light', 320],
  ['dark', 1280],
]) {
  test(`the owner's colour and words pass axe: ${theme}, ${width} px`, async ({
    page,
    academia,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.addInitScript((value) => localStorage.setItem('simulacro:theme', value), theme);
    for (const path of ['/', '/courses', '/courses/correo-seguro', '/privacy']) {
      await page.goto(academia + path, { waitUntil: 'networkidle' });
      await expectNoSideScroll(page);
      await expectAccessible(page);
    }
  });
}

test('a course of one lesson counts it in the singular', async ({ page, academia }) => {
  await page.goto(`${academia}/courses/correo-seguro/el-remitente`);
  await expect(page.getByText('0 de 1 lección', { exact: true })).toBeVisible();
});
