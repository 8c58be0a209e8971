// Runs before each test file, whereas the modules that a file imports run only once.
import { mkdirSync, rmSync } from 'node:fs';
import { afterAll } from 'vitest';
import { folder } from './folder';

mkdirSync(folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true, force: true }));
