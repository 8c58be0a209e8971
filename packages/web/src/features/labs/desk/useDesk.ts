import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { currentAttempt } from '../../../record/attempts';
import { choosing, working } from '../../../record/lab-work';
import { type LabRecord, own, recordKey } from '../../../record/record';
import { keep } from '../../../record/safekeeping';
import { useProgress } from '../../../record/useProgress';
import { useHydrated } from '../../../ui/hydration';
import { newSeed } from '../../../visit/seed';
import type { LabModule } from '../content';
import { createDesk } from './desk';
import { loadSession } from './loading';
import { ASLEEP } from './state';

function deskFor(module: LabModule) {
  const { revision, edition, digest } = module.info;
  const id = recordKey(module.info);
  const change = (to: (lab: LabRecord | undefined, now: number) => LabRecord, milestone = false) =>
    keep(({ labs }, now) => ({ labs: { [id]: to(own(labs, id), now) } }), milestone);
  return createDesk({
    revision,
    edition,
    digest,
    // Never the visit's seed, which a classroom link makes the same for everyone.
    newSeed,
    load: () => loadSession(module),
    save: (work, complete) =>
      change((lab, now) => working(lab, work, complete, now), work.goals.length > 0),
    choose: (work) => change((lab, now) => choosing(lab, work, now)),
  });
}

export function useDesk(module: LabModule) {
  const [desk] = useState(() => deskFor(module));
  const ready = useHydrated();
  const { progress } = useProgress();
  const record = own(progress.labs, recordKey(module.info));
  const current = currentAttempt(record);

  useLayoutEffect(() => desk.attach(), [desk]);
  // Before the paint, so that no command can run on an attempt that has been replaced.
  useLayoutEffect(() => {
    if (ready) desk.follow(current);
  }, [desk, ready, current]);

  useEffect(() => {
    addEventListener('pagehide', desk.saveRunning);
    return () => removeEventListener('pagehide', desk.saveRunning);
  }, [desk]);

  const state = useSyncExternalStore(desk.subscribe, desk.getSnapshot, () => ASLEEP);
  return {
    desk,
    state,
    ready,
    others: record?.attempts.filter((each) => each !== current && each.commands.length) ?? [],
  };
}
