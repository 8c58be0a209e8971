import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folder } from '../../../../scripts/scratch/folder';

/** A new folder with these files, less any whose content is `undefined`. */
export function folderHolding(files) {
  const root = mkdtempSync(join(folder, 'folder-'));
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}
