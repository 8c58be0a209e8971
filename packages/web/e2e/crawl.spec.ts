import { LABS } from '@simulacro/fixtures/labs/catalog';
import { BASES, builtSite } from './built-site';
import { expect, test } from './support';

const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const isLesson = (file) => /^courses\/[^/]+\/[^/]+\/index\.html$/.test(file);
const pathOf = (file) => file.replace(/index\.html$/, '');
const pagesOf = (site) =>
  new Map(
    site.files.filter((file) => file.endsWith('.html')).map((file) => [file, site.read(file)]),
  );
const indexable = (site) =>
  [...pagesOf(site)].filter(([, html]) => !html.includes('content="noindex"'));

function deadLinks(site, base) {
  const pages = pagesOf(site);
  const files = new Set(site.files);
  const isAlive = ({ origin, pathname, hash, href }) => {
    if (origin !== site.origin) return true;
    if (!`${pathname}/`.startsWith(base) || href.endsWith('#')) return false;
    const path = pathname.slice(base.length);
    const file = files.has(path) ? path : `${path}/index.html`.replace(/(^|\/)\/+/, '$1');
    // A fragment with fields is a shared run, not an anchor.
    const anchor = hash.includes('=') ? '' : decodeURIComponent(hash.slice(1));
    return files.has(file) && (!anchor || pages.get(file).includes(` id="${anchor}"`));
  };
  return [...pages].flatMap(([file, html]) =>
    all(html, /<[a-z][^<>]* (?:href|src)="([^"]*)"/g)
      .filter((link) => !isAlive(new URL(link, site.origin + base + pathOf(file))))
      .map((link) => `${file}: ${link}`),
  );
}

test.use({ viewport: { width: 320, height: 700 }, reducedMotion: 'reduce' });

for (const base of BASES) {
  test(`every page under ${base} arrives whole, hydrates, fits and links well`, async ({
    page,
    watchdog,
    baseURL,
  }) => {
    test.slow();
    const site = builtSite(base, baseURL);
    expect(deadLinks(site, base)).toEqual([]);

    // The watchdog misses a request that leaving the page cancels, and one to another local port.
    page.on('request', (request) => {
      if (!request.url().startsWith(site.origin)) watchdog.push(`Request to ${request.url()}`);
    });
    await page.addInitScript(() => {
      const width = () => document.documentElement.scrollWidth;
      // The page's own chunk has not run yet, so this is what a reader without JavaScript gets.
      addEventListener('DOMContentLoaded', () => {
        const [bareWidth, forms] = [width(), document.forms.length];
        // Only hydration enables this same element: a fresh render would replace it.
        new MutationObserver(() => {
          window.crawled = { forms, width: Math.max(bareWidth, width()) };
        }).observe(document.querySelector('fieldset:disabled'), { attributeFilter: ['disabled'] });
      });
    });
    const files = [...pagesOf(site).keys()].filter((file) => file !== '404.html');
    expect(files.filter(isLesson).length).toBeGreaterThanOrEqual(110);
    const labs = LABS.flatMap(({ id, aliases = [] }) => [id, ...aliases]);
    expect(files).toEqual(expect.arrayContaining(labs.map((id) => `labs/${id}/index.html`)));
    const faulty = [];
    // The second site has the same lessons, labs and tools, so it opens one from each folder.
    const folderOf = (file) => file.replace(/^(courses\/[^/]+|labs|simulators)\/[^/]+\/.*/, '$1/*');
    const kindOf = (file) => (base === '/' ? file : folderOf(file));
    for (const file of new Map(files.map((each) => [kindOf(each), each])).values()) {
      await page.goto(site.origin + base + pathOf(file), { waitUntil: 'commit' });
      const crawled = await page.waitForFunction(() => window.crawled, null, { timeout: 20_000 });
      const { width, forms } = await crawled.jsonValue();
      if (width > 320 || (isLesson(file) && forms < 2)) faulty.push({ file, width, forms });
    }
    expect(faulty).toEqual([]);
  });
}

test('each page has its own title, description and address, and the sitemap lists them', ({
  baseURL,
}) => {
  const site = builtSite('/academia/', baseURL);
  const pages = indexable(site);
  const column = (pattern) => pages.map(([, html]) => pattern.exec(html)[1]);
  const titles = column(/<title>([^<]+)/);
  const descriptions = column(/name="description" content="([^"]+)/);
  for (const values of [titles, descriptions]) {
    expect(values.filter((value, index) => values.indexOf(value) !== index)).toEqual([]);
  }
  expect(column(/"og:title" content="([^"]+)/)).toEqual(titles);
  expect(column(/"og:description" content="([^"]+)/)).toEqual(descriptions);
  const addresses = pages.map(([file]) => `https://aula.example/academia/${pathOf(file)}`);
  expect(column(/"canonical" href="([^"]+)/)).toEqual(addresses);
  expect(all(site.read('sitemap.xml'), /<loc>([^<]+)/g).sort()).toEqual(addresses.sort());
  expect(site.read('robots.txt')).toContain('Sitemap: https://aula.example/academia/sitemap.xml');
  expect(site.read('index.html')).toContain('"https://aula.example/academia/social.png"');

  const lesson = site.read('courses/wordpress-intro/leer-el-registro/index.html');
  const [summary] = all(lesson, /name="description" content="([^"]+)/g);
  expect(lesson.split('<body>')[1]).toContain(summary);
});

test("only the fonts are asked for before a page's policy", ({ baseURL }) => {
  const [before] = builtSite('/', baseURL).read('index.html').split('"Content-Security-Policy"');
  expect(all(before, /<(?:link rel="preload" as=")?(?!html|head|meta)(\w+)/g)).toEqual([
    'font',
    'font',
  ]);
});

test('the notices cover code, fonts, flags and map data, and no build tool', ({ baseURL }) => {
  const notices = builtSite('/', baseURL).read('third-party-notices.txt');
  for (const name of [
    'react-dom',
    'pixi.js',
    'workbox-core',
    'world-atlas',
    'flag-icons',
    '/inter ',
    '/jetbrains-mono ',
  ]) {
    expect(notices).toContain(name);
  }
  expect(notices).not.toContain('topojson-client');
});
