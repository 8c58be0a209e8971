import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium } from '@playwright/test';
import { findBrowser } from '../../../scripts/browser.mjs';
import { OUT_DIR, WEB_ROOT } from '../build/paths';

const PORT = Number(process.env.SIMULACRO_TEST_PORT ?? 4190);
export const DEBUGGING_PORT = PORT + 1;

/** A real host has processors of its own. Compressing each answer here would take the browser's. */
function compressedCopy(folder: string): string {
  const copy = mkdtempSync(join(tmpdir(), 'simulacro-bench-'));
  cpSync(folder, copy, { recursive: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: 'utf8' })) {
    const file = join(copy, name);
    if (/\.(?:html|css|js|json|svg)$/.test(name))
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  return copy;
}

/** Serves a built site on loopback while it is used. */
export async function serving<Result>(
  folder: string,
  port: number,
  use: (origin: string) => Promise<Result>,
) {
  const copy = compressedCopy(folder);
  const server = spawn(process.execPath, [...process.execArgv, join(WEB_ROOT, 'build/serve.ts')], {
    env: { ...process.env, SIMULACRO_PORT: String(port), SIMULACRO_OUT: copy },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await once(server.stdout, 'data');
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    server.kill();
    rmSync(copy, { recursive: true });
  }
}

/** Lends a browser that can resolve no host but loopback, and prints the result. */
export async function measureInBrowser(
  measure: (browser: Browser) => Promise<unknown>,
  executablePath = findBrowser(),
) {
  const browser = await chromium.launch({
    executablePath,
    args: [
      `--remote-debugging-port=${DEBUGGING_PORT}`,
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
  console.log(JSON.stringify(await measure(browser).finally(() => browser.close())));
}

/** Without the service worker, whose first downloads would compete with what is being timed. */
export const quietPage = (browser: Browser, width: number, height: number) =>
  browser.newPage({ viewport: { width, height }, serviceWorkers: 'block' });

export const measureBuiltSite = (
  measure: (browser: Browser, origin: string) => Promise<unknown>,
  executablePath?: string,
) =>
  serving(OUT_DIR, PORT, (origin) =>
    measureInBrowser((browser) => measure(browser, origin), executablePath),
  );
