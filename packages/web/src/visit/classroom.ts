import { useHydrated } from '../ui/hydration';
import { currentEntry, flush, update } from './history-entry';

/** No sound, advertising or lookup. It is settled before the first paint, for the whole page load. */
export const isClassroom = () => 'classroom' in document.documentElement.dataset;

export const useClassroom = () => useHydrated() && isClassroom();

/** The query of a link to share. */
export const classroomQuery = () => (isClassroom() ? '?aula=1' : '');

/** A new tab starts with no storage, so a classroom's links carry the mode and the seed. */
export function classroomHref(href: string, seed: string): string {
  const url = new URL(href, location.href);
  url.searchParams.set('aula', '1');
  if (seed) url.searchParams.set('seed', seed);
  return url.pathname + url.search + url.hash;
}

/** Loads the same page again, as it is, outside classroom mode. */
export function leaveClassroom() {
  const query = new URLSearchParams(currentEntry().search);
  query.set('aula', '0');
  update(currentEntry(), { search: `?${query}` });
  flush();
  location.reload();
}
