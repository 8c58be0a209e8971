// A page's state, which Back, Forward and a reload find as it was left.
import { type Entry, update, useEntry } from './history-entry';

/**
 * Like `useState`, for plain data that is not worth sharing, such as the open tab. `latest` is for
 * a handler, which may be older than the value.
 */
export function useRemembered<Value>(name: string, initial: Value, { lazily = false } = {}) {
  const entry = useEntry();
  const valueIn = ({ values }: Entry) => values[name] as Value | undefined;
  const set = (next: Value) => entry && update(entry, { values: { [name]: next } }, lazily);
  const latest = () => (entry && valueIn(entry)) ?? initial;
  return [useEntry(valueIn) ?? initial, set, latest] as const;
}

/** The address's query, for what is worth sharing, such as a search. An empty value removes its key. */
export function useQuery() {
  const entry = useEntry();
  const query = new URLSearchParams(useEntry(({ search }) => search));

  function change(changes: Record<string, string>) {
    if (!entry) return;
    const next = new URLSearchParams(entry.search);
    for (const [key, value] of Object.entries(changes)) {
      if (value) next.set(key, value);
      else next.delete(key);
    }
    update(entry, { search: `${next}` && `?${next}` });
  }

  return [query, change] as const;
}
