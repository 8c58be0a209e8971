// The learner's files: those of the lab, the written scope and the trace of their own commands.

import type { LabFile } from '@simulacro/fixtures/labs/server';
import { later } from '../../world/calendar';
import { timestamp } from '../../world/logs';
import { LAB_LIMITS } from '../limits';
import { lines } from '../shell/command';
import { type Files, HOME, resolvePath, type StoredFile, TEMPORARY } from '../shell/files';
import { filesOf } from '../shell/own-files';
import { initialState, type LabState } from '../state';
import { SOURCE_FILE } from '../wording';
import { holds } from './conditions';
import { logLines } from './evidence';
import { fillLines, wordOf } from './fill-lines';
import type { Scene } from './scene';
import { scopeLines } from './scope';
import { amountOf, fill } from './template';

export function addTrace(state: LabState, log: string, ...added: string[]): void {
  const kept = (state.trace.get(log) ?? []).concat(added).slice(-LAB_LIMITS.keptLines);
  state.trace = new Map(state.trace).set(log, kept);
}

function contentOf(scene: Scene, path: string, file: LabFile): string {
  if ('text' in file) return lines(...fillLines(scene, file.text, path));
  // Evidence is past: a defence applied today does not rewrite it.
  const past = { ...scene, state: initialState(scene.lab) };
  const log = scene.logs.get(path) ?? lines(...logLines(past, file.log, path));
  scene.logs.set(path, log);
  return log;
}

function stored(scene: Scene, file: Partial<LabFile>, read: () => string): StoredFile {
  const { mode = 'rw-r--r--', owner = 'alumno', modified = scene.lab.clock ?? 0 } = file;
  const modifiedAt = amountOf(scene, modified);
  return {
    read,
    mode: wordOf(scene, mode),
    owner: fill(scene, owner),
    modified: timestamp(later(scene.world, modifiedAt), 0, 'syslog').slice(0, -':SS'.length),
    modifiedAt,
  };
}

export function homeOf(scene: Scene): Files {
  const { lab, state } = scene;
  const files = new Map<string, StoredFile | undefined>(
    scene.firstShell ? [] : [[TEMPORARY, undefined]],
  );
  const add = (path: string, file: Partial<LabFile>, read: () => string) =>
    files.set(resolvePath(HOME, path), stored(scene, file, read));

  const isBare = 'isTask' in lab;
  if (isBare) files.set(HOME, undefined);
  if (!isBare || lab.scope.targets) add('alcance.txt', {}, () => lines(...scopeLines(scene)));
  const source = state.bench?.source;
  if (source !== undefined) add(SOURCE_FILE, {}, () => source);
  for (const [log, kept] of state.trace) {
    if (isBare && !kept.length) continue;
    add(`rastro/${log}`, { modified: state.clock }, () => lines(...kept));
  }
  for (const [path, file] of Object.entries(lab.files ?? {})) {
    if (holds(scene, file.when)) add(fill(scene, path), file, () => contentOf(scene, path, file));
  }
  return filesOf(files, state, (text, modified) => stored(scene, { modified }, () => text));
}
