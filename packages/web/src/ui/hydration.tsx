// A prerendered page hydrates as it was built, and then learns what only its browser knows.
import {
  createContext,
  type ReactNode,
  useContext,
  useDeferredValue,
  useSyncExternalStore,
} from 'react';

const Hydrated = createContext(true);
const never = () => () => {};

/** That second drawing is deferred, so it yields to the reader. A store's own would be one long task. */
export function Hydration({ children }: { children: ReactNode }) {
  const isOver = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return <Hydrated value={useDeferredValue(isOver)}>{children}</Hydrated>;
}

/** False in the prerendered page, whose controls cannot answer yet. */
export const useHydrated = () => useContext(Hydrated);

/** A store that the build cannot read. It gives `prerendered` until the page is hydrated. */
export function useBrowserStore<Value>(
  subscribe: (onChange: () => void) => () => void,
  read: () => Value,
  prerendered: Value,
): Value {
  const asBuilt = () => prerendered;
  return useSyncExternalStore(subscribe, useHydrated() ? read : asBuilt, asBuilt);
}
