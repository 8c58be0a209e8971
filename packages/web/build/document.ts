import { createHash } from 'node:crypto';
import type { Manifest } from 'vite';
import type { RenderedPage } from '../src/app/prerender';
import { startNoticeScript } from '../src/app/start-notice';
import { START_SCRIPT } from '../src/app/start-script';
import { escapeHtml } from '../src/ui/escape-html';
import { firstPaintScript } from '../src/visit/first-paint';
import { FLOOR } from './browsers/floor';
import { chunksOf } from './chunks';
import { discoveryTags } from './discovery';
import { stylesFrom } from './page-styles';
import type { SiteConfig } from './site-config';

const hashesOf = (tag: string, html: string) =>
  Array.from(
    html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs')),
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  ).join(' ');

/** In a meta tag, since a static host may not send headers. */
function contentSecurityPolicy(site: SiteConfig, html: string): string {
  const lookup =
    site.classroom || site.ipLookup === 'demo' ? '' : ` ${new URL(site.ipLookup).origin}`;
  return [
    "default-src 'none'",
    // Workshops compile WebAssembly, and a visit can reach one from any page without a new document.
    `script-src 'self' 'wasm-unsafe-eval' ${hashesOf('script', html)}`,
    `style-src 'self' ${hashesOf('style', html)}`,
    "font-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    `connect-src 'self'${lookup}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

const ENTRY = /<script type="module"[^>]* src="([^"]+)"><\/script>/;
const STYLESHEET = /<link rel="stylesheet"[^>]* href="([^"]+)">/;

/** Gives the function that writes a page's HTML file, from the files that Vite built. */
export function documentWriter(
  read: (file: string) => string,
  manifest: Manifest,
  site: SiteConfig,
) {
  const template = read('index.html');
  const [entry, stylesheet] = [ENTRY, STYLESHEET].map((tag) => tag.exec(template)?.[1]);
  if (!entry || !stylesheet) throw new Error("Vite's index.html names no script or no stylesheet");
  const stylesOf = stylesFrom(read(stylesheet.slice(site.basePath.length)));
  const scripts = [startNoticeScript(FLOOR), firstPaintScript(site.classroom)];

  return (page: RenderedPage) => {
    const chunks = chunksOf(['index.html', ...page.sources], manifest)
      .map(({ file }) => site.basePath + file)
      .filter((file) => file !== entry);
    // Functions, so that a `$` in the page is not read as a replacement pattern.
    const frame = template
      .replace('<!--head-->', () =>
        ['<!--head-->', ...scripts.map((script) => `<script>${script}</script>`)].join('\n    '),
      )
      .replace(ENTRY, `<link rel="modulepreload" fetchpriority="low" crossorigin href="$1" />`)
      // With its own rules inside, a page paints from its first response.
      .replace(STYLESHEET, () => `<style>${stylesOf(page.html)}</style>`)
      .replace(
        '</body>',
        () =>
          `<script type="module" data-entry="${entry}" data-stylesheet="${stylesheet}" data-manifest="${site.basePath}manifest.webmanifest" data-chunks="${chunks.join(' ')}">${START_SCRIPT}</script></body>`,
      );
    // The policy is drawn up before the page goes in, so that nothing in a page can be allowed.
    const head = [
      `<meta http-equiv="Content-Security-Policy" content="${escapeHtml(contentSecurityPolicy(site, frame))}" />`,
      `<title>${escapeHtml(page.title)}</title>`,
      ...discoveryTags(page, site),
    ];
    return frame
      .replace('<!--head-->', () => head.join('\n    '))
      .replace('<!--page-->', () => page.html);
  };
}
