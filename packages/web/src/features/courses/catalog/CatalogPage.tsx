import { courses } from 'virtual:academy';
import { comingSoon } from 'virtual:offers';
import { counted } from '@simulacro/engine/text';
import { Lock } from 'lucide-react';
import { useId, useRef } from 'react';
import { Link } from 'wouter';
import { DIFFICULTIES } from '../../../curriculum/content';
import { ContactButton } from '../../../ui/ContactButton';
import { button } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import {
  advertising,
  heading,
  lead,
  plainList,
  row,
  small,
  stack,
  visuallyHidden,
} from '../../../ui/primitives.css';
import { SearchBox } from '../../../ui/SearchBox';
import { folded, matches } from '../../../ui/search';
import { useQuery } from '../../../visit/page-state';
import { useSearchText } from '../../../visit/useSearchText';
import { Resume } from '../../progress/entry';
import { CourseCard, ProgrammeCard } from './Cards';
import * as css from './catalog.css';

const ALL = 'Todos';
const programmes = courses.filter(({ kind }) => kind === 'programme');
const catalogue = courses.filter(({ kind }) => kind !== 'programme');
const CATEGORIES = [...new Set(catalogue.map(({ category }) => category))];

interface FilterProps {
  label: string;
  options: readonly string[];
  value: string;
  onChange(value: string): void;
}

function Filter({ label, options, value, onChange }: FilterProps) {
  const id = useId();
  return (
    <div className={css.filter}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className={css.select}
        disabled={!useHydrated()}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        <option value="">{ALL}</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </div>
  );
}

export function CatalogPage() {
  const [query, update] = useQuery();
  const box = useRef<HTMLInputElement>(null);
  const chosen = (key: string, options: readonly string[]) =>
    options.find((option) => folded(option) === folded(query.get(key) ?? '')) ?? '';
  const [search, setSearch] = useSearchText();
  const category = chosen('category', CATEGORIES);
  const difficulty = chosen('difficulty', DIFFICULTIES);
  const found = catalogue.filter(
    (course) =>
      matches(search, `${course.title} ${course.description}`) &&
      (!category || course.category === category) &&
      (!difficulty || course.difficulty === difficulty),
  );

  return (
    <div className={css.page}>
      <header className={stack[4]}>
        <h1 className={heading.title}>Cursos</h1>
        <p className={lead}>
          Lecciones cortas, con un ejemplo, su rastro y su corrección. Todas son gratuitas y no
          piden registro.
        </p>
        <Resume />
      </header>
      <section className={stack[3]}>
        <h2 className={heading.lg}>Programas guiados</h2>
        <ul className={`${plainList} ${css.programmes}`}>
          {programmes.map((course, index) => (
            <ProgrammeCard key={course.id} course={course} first={index === 0} />
          ))}
        </ul>
      </section>
      <section aria-labelledby="catalogo" className={stack[4]}>
        <h2 id="catalogo" className={heading.lg}>
          Cursos por tema
        </h2>
        <search className={css.filters}>
          <div className={css.searchCell}>
            <SearchBox ref={box} label="Buscar cursos" value={search} onChange={setSearch} />
          </div>
          <Filter
            label="Categoría"
            options={CATEGORIES}
            value={category}
            onChange={(value) => update({ category: value })}
          />
          <Filter
            label="Dificultad"
            options={DIFFICULTIES}
            value={difficulty}
            onChange={(value) => update({ difficulty: value })}
          />
        </search>
        <p role="status" className={visuallyHidden}>
          {counted(found.length, 'curso')}
        </p>
        {found.length ? (
          <ul className={`${plainList} ${css.grid}`}>
            {found.map((course) => (
              <CourseCard key={course.id} course={course} />
            ))}
          </ul>
        ) : (
          <div className={css.empty}>
            <p>No se encontraron cursos con los criterios seleccionados.</p>
            <button
              type="button"
              className={button.secondary}
              onClick={() => {
                update({ q: '', category: '', difficulty: '' });
                box.current?.focus();
              }}
            >
              Restablecer filtros
            </button>
            {search && (
              <Link href={`/search?${new URLSearchParams({ q: search })}`}>
                Buscar dentro de las lecciones
              </Link>
            )}
          </div>
        )}
      </section>
      {comingSoon.length > 0 && (
        <section className={stack[3]}>
          <h2 className={heading.lg}>Próximamente Más Cursos</h2>
          <ul className={`${plainList} ${css.grid}`}>
            {comingSoon.map((title) => (
              <li key={title} className={css.coming}>
                <Lock /> {title}
              </li>
            ))}
          </ul>
          <div className={`${row} ${advertising}`}>
            <p className={small}>¿Echas de menos un tema?</p>
            <ContactButton about="los próximos cursos" />
          </div>
        </section>
      )}
    </div>
  );
}
