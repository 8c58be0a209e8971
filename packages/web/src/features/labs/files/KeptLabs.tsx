import { X } from 'lucide-react';
import { Link } from 'wouter';
import { FILE_KEY } from '../../../record/record';
import { useLabLabel } from '../../../record/useLabLabel';
import { useProgress } from '../../../record/useProgress';
import { Confirm } from '../../../ui/Confirm';
import { small, visuallyHidden } from '../../../ui/primitives.css';
import { goTo } from '../../../visit/arrival';
import * as css from './files.css';
import { forgetLab, type KeptLab, useKeptLabs } from './kept';

function Kept({ lab: { id, title, revision, goals } }: { lab: KeptLab }) {
  const card = { id: FILE_KEY + id, revision, goals };
  const { label } = useLabLabel(card, 'Sin empezar');
  return (
    <li className={css.kept}>
      <div>
        <Link href={`/labs/file?lab=${encodeURIComponent(id)}`} className={css.title}>
          {title}
        </Link>
        <p className={small}>{label}</p>
      </div>
      <Confirm
        label={
          <>
            <X />
            <span className={visuallyHidden}>Quitar {title}</span>
          </>
        }
        question="¿Quitar este laboratorio?"
        consequence="Su archivo se borra de este navegador. Tus intentos se conservan, y vuelven si lo abres otra vez."
        answer="Sí, quitarlo"
        onConfirm={() => {
          forgetLab(id);
          goTo(document.getElementById('archivos'));
        }}
      />
    </li>
  );
}

/** The files in this browser, and the work that came from another without its file. */
export function KeptLabs() {
  const labs = useKeptLabs();
  const lacking = Object.entries(useProgress().progress.labs)
    .filter(([key, { attempts }]) => key.startsWith(FILE_KEY) && attempts.length)
    .map(([key]) => key.slice(FILE_KEY.length))
    .filter((id) => !labs.some((lab) => lab.id === id));
  if (!labs.length && !lacking.length) return null;
  return (
    <ul aria-label="Laboratorios abiertos desde un archivo" className={css.list}>
      {labs.map((lab) => (
        <Kept key={lab.id} lab={lab} />
      ))}
      {lacking.map((id) => (
        <li key={id} className={css.kept}>
          <div>
            <span className={css.title}>{id}</span>
            <p className={small}>Tienes trabajo guardado. Abre su archivo para seguir.</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
