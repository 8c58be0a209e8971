import { shelves } from 'virtual:assignable';
import { ChevronDown } from 'lucide-react';
import { useMemo, useState } from 'react';
import { chevron, linkButton } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { badge, panel, small, stack } from '../../../ui/primitives.css';
import { SearchBox } from '../../../ui/SearchBox';
import { matches } from '../../../ui/search';
import { KIND_NAMES, type Shelf } from '../assignable';
import * as css from './assign.css';

interface Props {
  routes: readonly string[];
  onToggle(routes: readonly string[], on: boolean): void;
}

function Course({ title, items, isOpen, routes, onToggle }: Props & Shelf & { isOpen: boolean }) {
  const own = items.map(({ route }) => route);
  const count = own.filter((route) => routes.includes(route)).length;
  return (
    <details className={panel} open={isOpen}>
      <summary className={css.courseTitle}>
        <span className={css.grow}>{title}</span>
        {count > 0 && (
          <span className={badge.accent}>
            {count} de {own.length}
          </span>
        )}
        <ChevronDown className={chevron} />
      </summary>
      <fieldset aria-label={title} disabled={!useHydrated()} className={css.options}>
        {items.map(({ route, kind, title, minutes }) => (
          <label key={route} className={css.option}>
            <input
              type="checkbox"
              className={css.box}
              checked={routes.includes(route)}
              onChange={({ target }) => onToggle([route], target.checked)}
            />
            <span>{title}</span>{' '}
            <span className={css.facts[kind === 'lesson' ? 'plain' : 'practice']}>
              {KIND_NAMES[kind]} · {minutes} min
            </span>
          </label>
        ))}
        <p className={css.all}>
          <button
            type="button"
            className={linkButton}
            onClick={() => onToggle(own, count < own.length)}
          >
            {count < own.length ? 'Marcar todas' : 'Quitar todas'}
          </button>
        </p>
      </fieldset>
    </details>
  );
}

/** A search lists each thing once, though a programme may borrow it. */
function shelvesFor(query: string): readonly Shelf[] {
  if (!query.trim()) return shelves;
  const seen = new Set<string>();
  return shelves.flatMap(({ title, items }) => {
    const found = items.filter(
      (item) =>
        !seen.has(item.route) && matches(query, `${title} ${KIND_NAMES[item.kind]} ${item.title}`),
    );
    for (const { route } of found) seen.add(route);
    return found.length ? { title, items: found } : [];
  });
}

export function Picker(props: Props) {
  const [query, setQuery] = useState('');
  const found = useMemo(() => shelvesFor(query), [query]);
  return (
    <section aria-label="Actividades" className={stack[2]}>
      <SearchBox label="Buscar una actividad" value={query} onChange={setQuery} />
      {found.map((shelf) => (
        <Course key={shelf.title} {...shelf} {...props} isOpen={!!query.trim()} />
      ))}
      {!found.length && (
        <p role="status" className={small}>
          Ninguna actividad tiene esas palabras en su título.
        </p>
      )}
    </section>
  );
}
