import { useBrowserStore } from './hydration';

function watch(onChange: () => void) {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

// An iPhone has no full screen for anything but video.
const current = () => (document.fullscreenEnabled ? document.fullscreenElement : undefined);

/** The element that fills the screen: null if none does, and undefined if none can. */
export const useFullScreenElement = () => useBrowserStore(watch, current, undefined);
