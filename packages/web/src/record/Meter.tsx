import { counted } from '@simulacro/engine/text';
import { CircleCheck } from 'lucide-react';
import * as css from '../ui/meter.css';
import type { Standing } from './standing';

export function Meter({ standing: { done, total, finishedAt, labs } }: { standing: Standing }) {
  return (
    <div className={css.meter}>
      <progress aria-label="Lecciones completadas" className={css.bar} value={done} max={total} />
      {finishedAt === undefined ? (
        <span>
          {done} de {counted(total, 'lección', 'lecciones')}
        </span>
      ) : (
        <span className={css.finished}>
          <CircleCheck /> Completado
        </span>
      )}
      {labs.total > 0 && (
        <>
          <progress
            aria-label="Laboratorios completados"
            className={css.bar}
            value={labs.done}
            max={labs.total}
          />
          <span>
            {labs.done} de {counted(labs.total, 'laboratorio')}
          </span>
        </>
      )}
    </div>
  );
}
