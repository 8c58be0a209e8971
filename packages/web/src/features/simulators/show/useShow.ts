import { useEffect, useRef, useState } from 'react';
import { useHydrated } from '../../../ui/hydration';
import { useLoaded } from '../../../ui/useLoaded';
import { isEmbedded } from '../../../visit/embedded';

const load = () => import('./Show');

/** Whether the run is alone on the page, with what draws it so. */
export function useShow() {
  const embedded = useHydrated() && isEmbedded();
  const [presenting, setPresenting] = useState(false);
  const { value, failed } = useLoaded(embedded || presenting ? load : undefined);
  const opener = useRef<HTMLButtonElement>(null);
  const Show = embedded || presenting ? value?.Show : undefined;

  const wasShown = useRef(false);
  useEffect(() => {
    if (wasShown.current && !Show) opener.current?.focus();
    wasShown.current = !!Show;
  }, [Show]);

  return {
    Show,
    embedded,
    failed,
    opener,
    present() {
      setPresenting(true);
      // Safari allows it only within the click. Where it is refused, the run fills the window.
      if (document.fullscreenEnabled)
        document
          .querySelector('main')
          ?.requestFullscreen()
          .catch(() => {});
    },
    leave: () => setPresenting(false),
  };
}
