import { defineConfig } from '@playwright/test';
import { findTestBrowser } from '../../scripts/browser.mjs';

const TSX = 'tsx --conditions=workspace';
// Another port lets two test runs share a machine.
const PORT = Number(process.env.SIMULACRO_TEST_PORT ?? 4180);

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${PORT}`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous: no test measures time, and a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 1280, height: 800 },
    // Compressing each answer would only take the cores' time.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    // A worker would answer before a test's routes. The offline tests allow it.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findTestBrowser(),
      args: [
        // No name resolves, so not even a mistaken test can leave this machine.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        // Otherwise the headless build rounds each letter's width, and lines break elsewhere.
        '--font-render-hinting=none',
      ],
    },
  },
  webServer: [
    { command: `${TSX} build/serve.ts`, port: PORT, env: { SIMULACRO_PORT: String(PORT) } },
    {
      // A second site, from another owner's folder.
      command: `${TSX} build/build.ts && ${TSX} build/serve.ts`,
      port: PORT + 1,
      timeout: 300_000,
      env: {
        SIMULACRO_PORT: String(PORT + 1),
        SIMULACRO_SITE: 'packages/web/e2e/academia',
        SIMULACRO_OUT: `packages/web/.cache/academia-${PORT}`,
      },
    },
  ],
});
