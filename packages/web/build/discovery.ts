// What search engines, link previews, installers and hosts read.

import { escapeHtml } from '../src/ui/escape-html';
import { PALETTES } from '../src/ui/palette';
import type { PageRoute } from '../src/visit/page';
import type { SiteConfig } from './site-config';

const BACKDROP = PALETTES.dark.page;

const addressOf = (file: string, site: SiteConfig) => `${site.siteUrl}${site.basePath}${file}`;

/** With the last slash, which is where a static host redirects a folder. */
const canonicalOf = ({ path }: PageRoute, site: SiteConfig) =>
  addressOf(path === '/' ? '' : `${path.slice(1)}/`, site);

export function discoveryTags(page: PageRoute, site: SiteConfig): string[] {
  const canonical = site.siteUrl && !page.noindex ? canonicalOf(page, site) : '';
  const named = {
    description: page.description,
    robots: page.noindex ? 'noindex' : '',
    'theme-color': BACKDROP,
    'twitter:card': site.siteUrl ? 'summary_large_image' : 'summary',
  };
  const openGraph = {
    'og:type': 'website',
    'og:locale': 'es_ES',
    'og:site_name': site.name,
    'og:title': page.title,
    'og:description': page.description,
    'og:url': canonical,
    ...(site.siteUrl && {
      'og:image': addressOf('social.png', site),
      'og:image:alt':
        site.logo || site.accent
          ? `Logotipo de ${site.name}`
          : 'Un terminal con un ataque simulado que una defensa detiene',
    }),
  };
  const tags = (attribute: string, values: Record<string, string>) =>
    Object.entries(values)
      .filter(([, content]) => content)
      .map(([key, content]) => `<meta ${attribute}="${key}" content="${escapeHtml(content)}" />`);
  return [
    ...tags('name', named),
    ...tags('property', openGraph),
    ...(canonical ? [`<link rel="canonical" href="${escapeHtml(canonical)}" />`] : []),
  ];
}

function webManifest(pages: readonly PageRoute[], site: SiteConfig): string {
  const icon = (name: string, size: number, purpose = 'any') => ({
    src: `icons/${name}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });
  return JSON.stringify({
    id: site.basePath,
    name: site.name,
    short_name: site.name,
    description: pages.find(({ path }) => path === '/')?.description,
    lang: 'es',
    start_url: site.basePath,
    scope: site.basePath,
    display: 'standalone',
    background_color: BACKDROP,
    theme_color: BACKDROP,
    icons: [icon('192', 192), icon('512', 512), icon('maskable', 512, 'maskable')],
  });
}

const sitemap = (pages: readonly PageRoute[], site: SiteConfig) =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...pages
      .filter(({ noindex }) => !noindex)
      .map((page) => `<url><loc>${escapeHtml(canonicalOf(page, site))}</loc></url>`),
    '</urlset>\n',
  ].join('\n');

// For hosts that read a `_headers` file. They join the values of rules that overlap, so none do.
const hostHeaders = ({ basePath }: SiteConfig) => `${basePath}*
  X-Content-Type-Options: nosniff
  Referrer-Policy: strict-origin-when-cross-origin
  Permissions-Policy: camera=(), microphone=(), geolocation=()
${basePath}assets/*
  Cache-Control: public, max-age=31536000, immutable
${basePath}sw.js
  Cache-Control: no-cache
`;

export function discoveryFiles(pages: readonly PageRoute[], site: SiteConfig) {
  const robots = 'User-agent: *\nAllow: /\n';
  return {
    'manifest.webmanifest': webManifest(pages, site),
    'robots.txt': robots,
    _headers: hostHeaders(site),
    ...(site.siteUrl && {
      'robots.txt': `${robots}Sitemap: ${addressOf('sitemap.xml', site)}\n`,
      'sitemap.xml': sitemap(pages, site),
    }),
  };
}
