import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { folder } from '../../../scripts/scratch/folder';

export const COMMAND = fileURLToPath(new URL('../dist/simulacro.cjs', import.meta.url));
if (!existsSync(COMMAND)) throw new Error('These tests run the built command: npm run build');

const AS_TERMINAL = ['--require', fileURLToPath(new URL('as-terminal.cjs', import.meta.url))];

/** Anything but a line break that a terminal would act on. */
export const ACTIVE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
export const HOSTILE = '\x1b[2J\x1b]0;x\x07\x9b8m\r\u202e<img src=x onerror=alert(1)>';

/** The command runs there. */
export { folder };

export function file(name, content) {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

// The environment starts empty, so the developer's own NO_COLOR or TERM changes nothing.
export function simulacro(args, { terminal = false, node = [], ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...(terminal ? AS_TERMINAL : []), ...node, COMMAND, ...args],
    { cwd: folder, env: {}, encoding: 'utf8', maxBuffer: Infinity, timeout: 100_000, ...options },
  );
  return { status, stdout, stderr };
}

/** The output of a command that must succeed and have nothing to remark. */
export function output(args, options = {}) {
  const { status, stdout, stderr } = simulacro(args, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** The message of a command that must refuse: one inert line, so no stack trace either. */
export function refusal(args, options = {}) {
  const { status, stdout, stderr } = simulacro(args, options);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^simulacro: .+\n$/);
  expect(stderr).not.toMatch(ACTIVE);
  return stderr;
}

/** Runs the command, and calls `act` with its process once it has written something. */
export async function disturb(args, act, { terminal = false, node = [] } = {}) {
  const child = spawn(
    process.execPath,
    [...(terminal ? AS_TERMINAL : []), ...node, COMMAND, ...args],
    {
      env: terminal === 'keyboard' ? { KEYBOARD: '1' } : {},
      timeout: 100_000,
    },
  );
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      seen[name] += text;
    });
  }
  child.stdout.once('data', () => act(child));
  const [status] = await once(child, 'close');
  return { status, ...seen };
}

export const parseLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const joinLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

/** Removes the colours that the writer uses, and no other escape. */
export const uncoloured = (text) =>
  text.replace(/\p{Cc}\[(?:[012]|(?:1;)?3[1-6])m/gu, (code) => (code[0] === '\x1b' ? '' : code));

/** One text as editors and shells save it. */
export const savedForms = (text) => ({
  CRLF: text.replaceAll('\n', '\r\n'),
  'a BOM': `\ufeff${text}`,
  'UTF-16 LE': Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16 BE': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'blank lines and trailing spaces': `\n${text.replaceAll('\n', '  \n\n')}`,
});

/** A CSV's rows, each by its columns' names. */
export function rowsOf(csv) {
  const cellsOf = (line) =>
    [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g)].map(
      ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
    );
  const [heads, ...rows] = csv.trimEnd().split('\r\n').map(cellsOf);
  return rows.map((cells) => Object.fromEntries(heads.map((head, index) => [head, cells[index]])));
}
