import { aliases } from 'virtual:aliases';
import { useBrowserStore } from '../ui/hydration';
import { holdsProgress } from './shelf';
import { createProgressStore, NOTHING_SAVED } from './store';

export const progressStore = createProgressStore(() => localStorage, aliases);

/** Answers from an earlier release or another tab may have finished a lesson. */
function checkUnfinished() {
  const lessons = Object.values(progressStore.getSnapshot().progress.lessons);
  if (lessons.some(({ completedAt, answers }) => !completedAt && Object.keys(answers).length > 1))
    // With no connection, the next page tries again.
    import('./catch-up').then(
      ({ catchUp }) => catchUp(progressStore),
      () => {},
    );
}

// For as long as the page lives: a tab that missed a reset would bring the old progress back.
if (!import.meta.env.SSR) {
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== null && !holdsProgress(key)) return;
    progressStore.changedElsewhere(key, newValue);
    checkUnfinished();
  });
  for (const type of ['pageshow', 'resume'])
    addEventListener(type, () => progressStore.add({}), true);
  checkUnfinished();
}

export const useProgress = () =>
  useBrowserStore(progressStore.subscribe, progressStore.getSnapshot, NOTHING_SAVED);
