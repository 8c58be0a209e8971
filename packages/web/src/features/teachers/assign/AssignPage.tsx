import { ASSIGNMENT_LIMITS, readAssignmentLink } from '@simulacro/engine/assignments';
import { counted } from '@simulacro/engine/text';
import { X } from 'lucide-react';
import { useId } from 'react';
import { Link } from 'wouter';
import { button, fieldLabel } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { Notice } from '../../../ui/Notice';
import { heading, lead, small, stack } from '../../../ui/primitives.css';
import { goTo } from '../../../visit/arrival';
import { useEntry } from '../../../visit/history-entry';
import { useRemembered } from '../../../visit/page-state';
import { durationOf } from '../assignable';
import { assignablesAt } from '../catalogue';
import { page, plainInput } from '../teachers.css';
import * as css from './assign.css';
import { Picker } from './Picker';
import { Share } from './Share';

/** With an assignment's own fragment, the page starts from that assignment. */
function useDraft() {
  const read = readAssignmentLink(useEntry(({ hash }) => hash) ?? '');
  return useRemembered('assignment', 'fault' in read ? { title: '', items: [] } : read);
}

export function AssignPage() {
  const [draft, setDraft] = useDraft();
  const chosen = assignablesAt(draft.items);
  const routes = chosen.map(({ route }) => route);
  const id = useId();
  const isTooLong = routes.length > ASSIGNMENT_LIMITS.items;

  function toggle(changed: readonly string[], on: boolean) {
    const others = routes.filter((each) => !changed.includes(each));
    setDraft({ ...draft, items: on ? [...others, ...changed] : others });
  }

  return (
    <div className={page}>
      <header className={stack[3]}>
        <h1 className={heading.title}>Crear una tarea</h1>
        <p className={lead}>
          Elige qué debe hacer tu grupo y reparte un enlace. Cada estudiante verá su lista y te
          entregará un solo archivo, que luego <Link href="/teachers/grade">corriges aquí</Link>.
        </p>
      </header>
      <div className={css.columns}>
        <Picker routes={routes} onToggle={toggle} />
        <section id="tarea" aria-labelledby={`${id}heading`} className={css.summary}>
          <h2 id={`${id}heading`} className={heading.lg}>
            Tu tarea
          </h2>
          <div>
            <label htmlFor={id} className={fieldLabel}>
              Título
            </label>
            <input
              id={id}
              className={plainInput}
              placeholder="Semana 1: reconocimiento"
              maxLength={ASSIGNMENT_LIMITS.titleLength}
              disabled={!useHydrated()}
              value={draft.title}
              onChange={({ target }) => setDraft({ ...draft, title: target.value })}
            />
          </div>
          <p role="status" className={small}>
            {chosen.length
              ? `${counted(chosen.length, 'actividad', 'actividades')} · ${durationOf(chosen)}`
              : 'Marca alguna actividad y aquí aparecerán el enlace y su código QR.'}
          </p>
          {chosen.length > 0 && (
            <ol aria-label="Actividades elegidas" className={css.chosen}>
              {chosen.map(({ route, title }) => (
                <li key={route} className={css.pick}>
                  <span>{title}</span>
                  <button
                    type="button"
                    className={button.quiet}
                    aria-label={`Quitar ${title}`}
                    onClick={() => toggle([route], false)}
                  >
                    <X />
                  </button>
                </li>
              ))}
            </ol>
          )}
          {isTooLong && (
            <Notice tone="warning" role="alert">
              Una tarea admite hasta {ASSIGNMENT_LIMITS.items} actividades. Quita alguna o
              repártelas en dos.
            </Notice>
          )}
          {chosen.length > 0 && !isTooLong && (
            <Share title={draft.title.trim() || 'Tarea'} items={routes} />
          )}
        </section>
      </div>
      {chosen.length > 0 && (
        <button
          type="button"
          className={css.jump}
          onClick={() => goTo(document.getElementById('tarea'))}
        >
          Ver el enlace ({chosen.length})
        </button>
      )}
    </div>
  );
}
