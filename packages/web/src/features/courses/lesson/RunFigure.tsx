import { Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Link } from 'wouter';
import type { EmbeddedRun } from '../../../curriculum/content';
import { button } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { Mark } from '../../../ui/Mark';
import { Notice } from '../../../ui/Notice';
import { noPrint, row } from '../../../ui/primitives.css';
import { NOT_LOADED, useLoaded } from '../../../ui/useLoaded';
import * as css from './figures.css';

/** A preset run. Nothing of the simulator loads until the learner asks for it. */
export function RunFigure({ embedded }: { embedded: EmbeddedRun }) {
  const [wanted, setWanted] = useState(false);
  const hydrated = useHydrated();
  const load = useMemo(
    () =>
      wanted
        ? () => import('../../simulators/entry').then(({ loadRun }) => loadRun(embedded))
        : undefined,
    [wanted, embedded],
  );
  const { value: run, failed } = useLoaded(load);
  return (
    <figure className={css.frame}>
      <figcaption className={css.practice}>
        <span className={css.practiceHead}>
          <strong>{embedded.title}</strong>
          <Mark />
        </span>
        <span>
          <strong>En qué fijarte:</strong> {embedded.look}
        </span>
        <span className={`${row} ${noPrint}`}>
          {!run && (
            <button
              type="button"
              className={button.primary}
              disabled={!hydrated}
              onClick={() => setWanted(true)}
            >
              <Play /> Ejecutar simulación
            </button>
          )}
          <Link href={embedded.href} className={button.quiet}>
            Abrir en el simulador
          </Link>
        </span>
      </figcaption>
      {failed && (
        <Notice tone="danger" role="alert">
          {NOT_LOADED}
        </Notice>
      )}
      {run}
    </figure>
  );
}
