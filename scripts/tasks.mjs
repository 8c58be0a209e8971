// The root npm scripts. Plain JavaScript without dependencies, since it runs before any install.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser, ensureEngines, ensureReferences } from './browser.mjs';
import { nearTests } from './near-tests.mjs';
import { prepare } from './prepare.mjs';
import { install, ROOT, run, tool } from './process.mjs';

const PACKAGES = ['fixtures', 'engine', 'cli-replay', 'web'];
const TYPED_FOLDERS = ['.', 'packages/web/worker', ...PACKAGES.map((name) => `packages/${name}`)];
/** TypeScript 7 checks many times faster. tsup and our own checks still need the API of 5. */
const TSC = 'node_modules/typescript-native/bin/tsc';
const BESIDE_BUILD = ['sources', 'programs'];

/** @param {string} script */
const tsx = (script, folder = '.') => tool('tsx', ['--conditions=workspace', script], folder);
const buildCommand = () => tool('tsup', ['--silent'], 'packages/cli-replay');

function build() {
  tool('tsup', ['--silent'], 'packages/engine');
  buildCommand();
  tsx('build/build.ts', 'packages/web');
}

function checkSources() {
  tool('biome', ['ci', '--error-on-warnings']);
  for (const folder of TYPED_FOLDERS) run(process.execPath, [TSC, '-p', folder]);
  tsx('scripts/check-architecture.ts');
}

/** @param {string} command @param {string[]} args */
const gitPaths = (command, ...args) =>
  execFileSync('git', [command, '-z', ...args], { cwd: ROOT, encoding: 'utf8' })
    .split('\0')
    .filter(Boolean);

/** @param {string} since A commit or a branch. */
function testChanges(since) {
  const untracked = gitPaths('ls-files', '--others', '--exclude-standard');
  const changed = [...gitPaths('diff', '--name-only', since, '--'), ...untracked];
  const all = [...gitPaths('ls-files'), ...untracked]
    .filter((path) => path.endsWith('.test.ts') && existsSync(join(ROOT, path)))
    .map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]);
  const tests = nearTests(changed, Object.fromEntries(all));
  console.log(`${tests.length} of ${all.length} test files are near what changed since ${since}.`);
  if (tests.some((path) => path.startsWith('packages/cli-replay/'))) buildCommand();
  if (tests.length) tool('vitest', ['run', ...tests]);
}

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  build,
  start() {
    build();
    tsx('build/serve.ts', 'packages/web');
  },
  dev: () => tsx('build/dev.ts', 'packages/web'),
  content: () =>
    tool(
      'tsx',
      ['--conditions=workspace', 'build/content/check.ts', ...process.argv.slice(3)],
      'packages/web',
    ),
  check() {
    checkSources();
    testChanges(process.argv[3] ?? 'HEAD');
  },
  sources: checkSources,
  programs() {
    ensureBrowser();
    ensureReferences();
  },
  async test() {
    // The tests describe the default site, whatever the owner's folder holds.
    process.env.SIMULACRO_SITE = '';
    // The build leaves a core free, and installing mostly waits.
    const beside = BESIDE_BUILD.map((task) => once(fork(process.argv[1] ?? '', [task]), 'exit'));
    build();
    tsx('build/check-budget.ts', 'packages/web');
    tsx('build/check-browsers.ts', 'packages/web');
    if ((await Promise.all(beside)).some(([code]) => code !== 0)) process.exit(1);
    tool('vitest', ['run']);
    tool('playwright', ['test'], 'packages/web');
  },
  'test:engines'() {
    ensureEngines();
    build();
    const playwright = ['playwright', 'test', '-c', 'engines.config.ts', ...process.argv.slice(3)];
    tool('xvfb-run', ['-a', '-s', '-screen 0 1400x1000x24', ...playwright], 'packages/web');
  },
  bench() {
    const names = process.argv.slice(3).filter((argument) => argument !== '--no-build');
    const bench = ['--expose-gc', '--conditions=workspace', '--import=tsx', 'bench/index.ts'];
    run(process.execPath, [...bench, ...names, '--check-names']);
    ensureBrowser();
    if (!process.argv.includes('--no-build')) build();
    run(process.execPath, [...bench, ...names]);
  },
  prepare: () => prepare(buildCommand),
};

const name = process.argv[2] ?? '';
const task = tasks[name];
if (!task) throw new Error(`Unknown task "${name}". Tasks: ${Object.keys(tasks).join(', ')}`);

// `prepare` decides for itself: it may be running inside an install. `test` installs for its parts.
if (name !== 'prepare' && !BESIDE_BUILD.includes(name)) install();
await task();
