import {
  button,
  copiedLink,
  expect,
  expectAccessible,
  expectNoSideScroll,
  finish,
  openStill,
  start,
  terminal,
  test,
} from './support';

const demo = (page) => page.getByRole('log', { name: 'Terminal de demostración' });
const banner = (page) => page.getByText('Simulación de demostración completada');
const chatLinks = (page) => page.locator('a[href^="https://wa.me/"]');

// A still map, so that these tests do not pay for drawing it.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('every contact button opens the chat message about its own service', async ({ page }) => {
  await page.goto('/');
  const links = await chatLinks(page).evaluateAll((all) =>
    all.map(({ href, target, rel }) => ({ href, target, rel })),
  );
  const subjects = links.map(({ href, target, rel }) => {
    expect([new URL(href).pathname, target, rel]).toEqual(['/', '_blank', 'noopener noreferrer']);
    return new URL(href).searchParams
      .get('text')
      .match(
        /^Hola, me interesa obtener información sobre (.+)\. ¿Podrían enviarme más detalles\?$/,
      )[1];
  });
  expect(subjects).toEqual(
    expect.arrayContaining([
      'Consultoría de cumplimiento',
      'SOC gestionado',
      'Laboratorio de evasión',
      'Triaje de malware',
      'Diseño web',
      'Consultoría de ENS',
      'un presupuesto personalizado',
      'Acceso Premium',
    ]),
  );
  await expect(
    page.getByRole('navigation', { name: 'Pie de página' }).getByRole('heading'),
  ).toHaveCount(5);
  await expect(page.locator('a[href="#"]')).toHaveCount(0);
});

test('with no other site set, each link to the chat says so', async ({ page }) => {
  await page.goto('/');
  const unannounced = chatLinks(page)
    .filter({ hasNotText: /^\s*(Contactar|Presupuesto Personalizado):/ })
    .filter({ hasNot: page.getByLabel('por WhatsApp') });
  await expect(chatLinks(page).first()).toBeAttached();
  await expect(unannounced).toHaveCount(0);
});

test('the seven feature cards open and close independently', async ({ page }) => {
  await page.goto('/', { waitUntil: 'networkidle' });
  const card = (name) =>
    page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });
  await expect(button(page, 'Ver más')).toHaveCount(7);
  await button(card('Simulador de webshell'), 'Ver más').click();
  await button(card('Triaje de malware'), 'Ver más').click();
  await expect(card('Simulador de webshell').getByRole('link')).toHaveAttribute(
    'href',
    /sobre%20Simulador%20de%20webshell/,
  );
  await button(card('Simulador de webshell'), 'Ver menos información').click();
  await expect(card('Simulador de webshell').getByRole('link')).toHaveCount(0);
  await expect(card('Triaje de malware').getByRole('link', { name: /^Contactar/ })).toBeVisible();
});

test('the demo plays 18 lines while the visitor reads elsewhere, and nothing moves', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openStill(page, '/');
  await demo(page).scrollIntoViewIfNeeded();
  await expect(button(page, 'Pausar la demostración')).toBeEnabled();
  // The frames in which a new visit lays out its sections.
  await page.clock.runFor(300);
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await page.evaluate(() => document.fonts.ready);
  const layout = () => page.evaluate(() => [scrollY, document.documentElement.scrollHeight]);
  const before = await layout();
  await page.clock.runFor(100);
  await expect(demo(page)).not.toContainText('nmap');
  await page.clock.runFor(2200);
  await expect(demo(page).locator('> div')).toHaveCount(3);
  await expect(banner(page)).toBeHidden();
  await page.clock.runFor(16_000);
  await expect(demo(page).locator('> div')).toHaveCount(18);
  await expect(banner(page)).toBeVisible();
  expect(await layout()).toEqual(before);
  await button(page, 'Ver Script Python').click();
  await expect(page.locator('pre')).toContainText('No abre ninguna conexión');
  await button(page, 'Repetir la demostración').click();
  await expect(banner(page)).toBeHidden();
});

test('the old home has the former name, and is not indexed', async ({ page, academia }) => {
  await page.goto(`${academia}/index-old`);
  await expect(page).toHaveTitle('Aula Vieja');
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute('content', 'noindex');
});

test('the footer leads to the legal pages and the guide', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto('/terms');
  for (const name of ['Privacidad', 'Ética', 'Documentación', 'Términos']) {
    await page.getByRole('contentinfo').getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
    await expectAccessible(page);
    await expectNoSideScroll(page);
  }
});

test('classroom mode drops advertising, enlarges the type and lasts until it is left', async ({
  page,
}) => {
  await page.goto('/?aula=1');
  await expect(page.locator('html')).toHaveCSS('font-size', '19px');
  await expect(chatLinks(page).filter({ visible: true })).toHaveCount(0);
  await expectNoSideScroll(page);
  await page.goto('/simulator');
  await start(page);
  expect(await copiedLink(page)).toContain('?aula=1#');
  await page.getByRole('link', { name: 'Salir' }).click();
  await expect(page.locator('html')).toHaveCSS('font-size', '16px');
});

test("a teacher's link gives every pupil the same results", async ({ page, browser }) => {
  await page.goto('/docs', { waitUntil: 'networkidle' });
  await page.getByLabel('Semilla de tu clase').fill('3.º B & más');
  const link = await page.getByLabel('Enlace para repartir').inputValue();
  const transcripts = [];
  for (const pupil of [await browser.newPage(), await browser.newPage()]) {
    await pupil.goto(link);
    await expect(pupil.getByRole('complementary', { name: 'Modo aula' })).toContainText(
      '3.º B & más',
    );
    await pupil.getByRole('link', { name: /Empieza aquí/ }).click();
    await start(pupil);
    await finish(pupil);
    transcripts.push(await terminal(pupil).innerText());
    await pupil.close();
  }
  expect(transcripts[0]).toBe(transcripts[1]);
});
