import { createStore } from '@simulacro/engine/runs';
import { useBrowserStore } from './hydration';

/** A text in web storage. Where storage is blocked or full, it lasts until the page closes. */
export function stored(area: 'localStorage' | 'sessionStorage', key: string) {
  let unsaved: string | null = null;

  function get() {
    try {
      return unsaved ?? window[area].getItem(key);
    } catch {
      return null;
    }
  }

  const { subscribe, changed } = createStore(get);
  globalThis.addEventListener?.('storage', changed);
  return {
    get,
    subscribe,
    /** Says whether it was saved. */
    set(value: string): boolean {
      try {
        window[area].setItem(key, value);
        unsaved = null;
      } catch {
        unsaved = value;
      }
      changed();
      return unsaved === null;
    },
  };
}

export const useStored = ({ subscribe, get }: ReturnType<typeof stored>) =>
  useBrowserStore(subscribe, get, null);
