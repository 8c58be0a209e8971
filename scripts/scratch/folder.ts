import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where a host's tests write. Each test file finds it empty. */
export const folder = mkdtempSync(join(tmpdir(), 'simulacro-test-'));
