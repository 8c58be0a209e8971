import type { Work } from '@simulacro/engine/labs';
import { counted } from '@simulacro/engine/text';
import { Trash2 } from 'lucide-react';
import { furthestFirst, type SavedAttempt } from '../../../record/attempts';
import { withoutAttempt } from '../../../record/lab-work';
import { recordKey } from '../../../record/record';
import { progressStore } from '../../../record/useProgress';
import { Confirm } from '../../../ui/Confirm';
import { button } from '../../../ui/controls.css';
import { heading, plainList, small, visuallyHidden } from '../../../ui/primitives.css';
import type { LabInfo } from '../content';
import { goTo } from './go-to';
import * as css from './page.css';

interface Props {
  info: Pick<LabInfo, 'id' | 'revision' | 'digest'> & { kind: string; goals: readonly unknown[] };
  attempts: readonly SavedAttempt[];
  onResume(work: Work): void;
}

const dateOf = (time: number) =>
  new Date(time).toLocaleString('es', { dateStyle: 'medium', timeStyle: 'short' });

export function OtherAttempts({ info, attempts, onResume }: Props) {
  const total = info.goals.length;
  return (
    <section aria-labelledby="otros-intentos" className={css.attempt}>
      <h2 id="otros-intentos" className={heading.md}>
        Tus otros intentos
      </h2>
      <p className={small}>
        Retoma uno para seguir con él o descargarlo. El que tienes abierto no se pierde.
      </p>
      <ul className={plainList}>
        {furthestFirst(attempts).map((attempt) => {
          const { revision, seed, setup, goals, commands, updatedAt } = attempt;
          const typed = counted(
            commands.length,
            /workshop|shift/.test(info.kind) ? 'paso' : 'comando',
          );
          const title = total ? `${goals.length} de ${counted(total, 'objetivo')}` : typed;
          const which = `el intento de ${title}, del ${dateOf(updatedAt)}`;
          return (
            <li
              key={`${seed} ${setup?.file} ${updatedAt} ${commands.length}`}
              className={css.other}
            >
              <div>
                <strong>{title}</strong>
                {total > 0 && ` · ${typed}`}
                <p className={small}>
                  {dateOf(updatedAt)}
                  {(revision !== info.revision || setup?.file !== info.digest) && ' · otra versión'}
                </p>
              </div>
              <button type="button" className={button.secondary} onClick={() => onResume(attempt)}>
                Retomar<span className={visuallyHidden}> {which}</span>
              </button>
              <Confirm
                label={
                  <>
                    <Trash2 />
                    <span className={visuallyHidden}>Borrar {which}</span>
                  </>
                }
                destructive
                question="¿Borrar este intento?"
                consequence={`Se elimina de este navegador ${which}. Si completaste el laboratorio, seguirá contando como completado.`}
                answer="Sí, borrarlo"
                onConfirm={() => {
                  progressStore.drop((progress) =>
                    withoutAttempt(progress, recordKey(info), attempt),
                  );
                  goTo('intento');
                }}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
