// The one place that writes to the address and the history. A change takes effect in memory at once,
// and reaches the browser as soon as the browser allows.
import { createStore } from '@simulacro/engine/runs';
import { useState } from 'react';
import { useBrowserStore } from '../ui/hydration';
import { currentPath } from './address';

/** One step of the tab's history. Browsers save it to disk, so it never holds a password. */
export interface Entry {
  readonly id: number;
  /** As in `location`: empty, or with its `?` or `#`. */
  search: string;
  hash: string;
  /** Plain data by name, which Back, Forward and a reload find again. */
  values: Record<string, unknown>;
}

// Safari throws past 100 writes in 30 seconds. A burst of 20 and then two a second stays under it.
const WRITE_EVERY_MS = 500;
const BURST_MS = 20 * WRITE_EVERY_MS;
const LAZY_MS = 1000;

// An entry that has been left can no longer be written, so its last changes wait here.
const visited = new Map<number, Entry>();
const latestByPath = new Map<string, Entry>();
const { subscribe, changed } = createStore(() => {});
let current: Entry;
let timer: ReturnType<typeof setTimeout> | undefined;
let nextWriteAt = -Infinity;

function write() {
  clearTimeout(timer);
  timer = undefined;
  nextWriteAt = Math.max(nextWriteAt, performance.now() - BURST_MS) + WRITE_EVERY_MS;
  const { id, search, hash, values } = current;
  try {
    history.replaceState({ id, values }, '', location.pathname + search + hash);
  } catch {
    // The page goes on from memory, and the next change tries again.
  }
}

function writeAfter(delay: number) {
  const wait = Math.max(delay, nextWriteAt - performance.now());
  if (wait > 0) timer ??= setTimeout(write, wait);
  else write();
}

/** Writes what is waiting, before the page is left or reloaded. */
export function flush() {
  if (timer !== undefined) write();
}

export const currentEntry = () => current;

/** Changes only what it is given. `lazily` is for what changes all the time, such as a position. */
export function update(entry: Entry, change: Partial<Omit<Entry, 'id'>>, lazily = false) {
  Object.assign(entry, change, { values: { ...entry.values, ...change.values } });
  if (entry === current) writeAfter(lazily ? LAZY_MS : 0);
  changed();
}

function arrive() {
  const { id = Math.random(), values = {} } = history.state ?? {};
  current = visited.get(id) ?? { id, search: location.search, hash: location.hash, values };
  visited.set(id, current);
  latestByPath.set(currentPath(), current);
  update(current, {});
}

/** Called once, before the first page is drawn. */
export function followHistory() {
  arrive();
  addEventListener('popstate', arrive);
  // wouter announces its own navigations with this event.
  addEventListener('pushState', arrive);
  addEventListener('beforeunload', flush);
  addEventListener('pagehide', flush);
}

/**
 * A part of the entry of the caller's page; nothing while prerendering. A page that stays on screen
 * while the next one loads keeps its own entry, so it cannot read or change the next one's.
 */
export function useEntry<Part = Entry>(
  select = (entry: Entry) => entry as Part,
  path?: string,
): Part | undefined {
  const [mountedAt] = useState(() => globalThis.location && currentPath());
  return useBrowserStore<Part | undefined>(
    subscribe,
    () => select(latestByPath.get(path ?? mountedAt) ?? current),
    undefined,
  );
}
