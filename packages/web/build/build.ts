// Builds the browser bundle, then writes one HTML file for each route and the service worker.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Manifest } from 'vite';
import type * as Prerender from '../src/app/prerender';
import { TARGET } from './browsers/floor';
import { browserBundle } from './bundling';
import { discoveryFiles } from './discovery';
import { documentWriter } from './document';
import { exitOnMistake, prefixed } from './failure';
import { type Licence, noticesOf } from './notices';
import { checkOutput, replaceOutput, scratchFolder } from './output';
import { EMPTY_PAGE, withLesson } from './pages';
import { CONFIG_FILE, OUT_DIR, shown, WEB_ROOT } from './paths';
import { readProject } from './project';
import { releaseOf } from './release';
import { viteConfig } from './vite-config';
import { warningsOf } from './warnings';

const project = await readProject().catch(exitOnMistake);
const { site, academy } = project;
await prefixed(`Cannot build into ${shown(OUT_DIR)}: `, () => checkOutput(OUT_DIR)).catch(
  exitOnMistake,
);
for (const warning of warningsOf(site)) console.warn(`Warning: ${warning}`);

// Built apart, so that a build that fails leaves the former site whole.
const draft = scratchFolder('site');
const LICENCES = '.vite/licences.json';
const read = (file: string) => readFileSync(join(draft, file), 'utf8');

function write(file: string, content: string | Buffer) {
  mkdirSync(dirname(join(draft, file)), { recursive: true });
  writeFileSync(join(draft, file), content);
}

async function loadPrerenderer(): Promise<typeof Prerender> {
  const outDir = scratchFolder('prerender');
  await build({
    ...viteConfig(project),
    build: { outDir, ssr: 'src/app/prerender.tsx', copyPublicDir: false },
  });
  return import(pathToFileURL(join(outDir, 'prerender.js')).href);
}

await build(
  browserBundle(project, { outDir: draft, manifest: true, license: { fileName: LICENCES } }),
);

for (const [file, content] of Object.entries(project.pictures)) write(file, content);
const manifest: Manifest = JSON.parse(read('.vite/manifest.json'));
const licences: Licence[] = JSON.parse(read(LICENCES));
const documentOf = documentWriter(read, manifest, site);
const rendered = await (await loadPrerenderer()).renderPages();
const pages = rendered.map((page) => withLesson(page, academy));
for (const page of pages) write(page.file, documentOf(page));
for (const [file, text] of Object.entries(discoveryFiles(pages, site))) write(file, text);

const shell = documentOf(EMPTY_PAGE);
await build({
  configFile: false,
  root: WEB_ROOT,
  logLevel: 'warn',
  define: {
    RELEASE: JSON.stringify(releaseOf(draft, pages, manifest, shell)),
    'process.env.NODE_ENV': '"production"',
  },
  build: {
    outDir: draft,
    target: TARGET,
    emptyOutDir: false,
    copyPublicDir: false,
    license: { fileName: LICENCES },
    lib: { entry: 'worker/sw.ts', formats: ['iife'], name: 'worker', fileName: () => 'sw.js' },
  },
});
licences.push(...JSON.parse(read(LICENCES)));
write('third-party-notices.txt', noticesOf(licences, manifest));
rmSync(join(draft, '.vite'), { recursive: true });
replaceOutput(OUT_DIR, draft);
console.log(`Wrote ${pages.length} pages to ${shown(OUT_DIR)}, from ${shown(CONFIG_FILE)}`);
