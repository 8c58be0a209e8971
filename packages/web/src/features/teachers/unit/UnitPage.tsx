import { assignmentLink } from '@simulacro/engine/assignments';
import { Check, Copy, Printer } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { button } from '../../../ui/controls.css';
import { copy } from '../../../ui/copy';
import { useHydrated } from '../../../ui/hydration';
import { Prose } from '../../../ui/Prose';
import {
  eyebrow,
  heading,
  noPrint,
  plainList,
  row,
  small,
  stack,
} from '../../../ui/primitives.css';
import { BASE } from '../../../visit/address';
import { assignablesAt } from '../catalogue';
import * as css from './unit.css';
import { assignmentOf, CLASS_PLAN, LEVELS, RUBRIC, WEEKS, type Week } from './weeks';

const CLASS_MINUTES = Object.values(CLASS_PLAN).reduce((sum, minutes) => sum + minutes);

function Handout({ path }: { path: string }) {
  const [copied, setCopied] = useState<boolean>();
  const hydrated = useHydrated();
  const link = () => location.origin + BASE + path.replace('#', '?aula=1#');
  return (
    <div className={`${row} ${noPrint}`}>
      <button
        type="button"
        className={button.primary}
        disabled={!hydrated}
        onClick={async () => setCopied(await copy(link()))}
      >
        {copied ? <Check /> : <Copy />} Copiar enlace
      </button>
      <Link href={path} className={button.secondary}>
        Ver como estudiante
      </Link>
      <p role="status" className={css.status}>
        {copied !== undefined && (copied ? 'Enlace copiado.' : link())}
      </p>
    </div>
  );
}

function WeekPlan({ week, index }: { week: Week; index: number }) {
  const assignment = assignmentOf(week, index);
  const lessons = assignablesAt(assignment.items);
  const lab = lessons.pop();
  const { show } = week;
  const plan = [
    [CLASS_PLAN.doubts, 'Dudas de las lecciones.'],
    [
      CLASS_PLAN.show,
      <>
        Proyecta <Link href={show.route}>{show.title}</Link>. {show.how}
      </>,
    ],
    [
      CLASS_PLAN.lab,
      lab && (
        <>
          Cada estudiante hace <Link href={lab.route}>{lab.title}</Link>.
        </>
      ),
    ],
    [CLASS_PLAN.discussion, 'Debate, primero en parejas y luego con todo el grupo.'],
    [
      CLASS_PLAN.handIn,
      index < WEEKS.length - 1
        ? 'Descargan su entrega y la suben.'
        : 'Suben su entrega. Encarga el informe final.',
    ],
  ] as const;
  return (
    <section aria-labelledby={`semana-${index + 1}`} className={css.week}>
      <h2 id={`semana-${index + 1}`} className={css.title}>
        <span className={eyebrow}>Semana {index + 1}</span> {week.title}
      </h2>
      <h3 className={heading.md}>Objetivos</h3>
      <ul className={css.list}>
        {week.aims.map((aim) => (
          <li key={aim}>{aim}</li>
        ))}
      </ul>
      <h3 className={heading.md}>
        Antes de la clase · {lessons.reduce((sum, { minutes }) => sum + minutes, 0)} min
      </h3>
      <ul className={css.list}>
        {lessons.map(({ route, title }) => (
          <li key={route}>
            <Link href={route}>{title}</Link>
          </li>
        ))}
      </ul>
      <h3 className={heading.md}>En clase · {CLASS_MINUTES} min</h3>
      <ol className={`${plainList} ${stack[1]}`}>
        {plan.map(([minutes, what], position) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a class never move
          <li key={position} className={css.part}>
            <span className={small}>{minutes} min</span> <span>{what}</span>
          </li>
        ))}
      </ol>
      <h3 className={heading.md}>Para el debate</h3>
      <ul className={css.list}>
        {week.discussion.map(([question, answer]) => (
          <li key={question}>
            {question}
            <p className={small}>Una buena respuesta: {answer}</p>
          </li>
        ))}
      </ul>
      <Handout path={assignmentLink(assignment)} />
    </section>
  );
}

export const UnitPage = () => (
  <Prose
    title="Unidad de seis semanas"
    intro="De la primera terminal a investigar un incidente. Para bachillerato, formación técnica o primer año de universidad, sin conocimientos previos."
  >
    <p>
      Cada semana tiene unas lecciones para casa y una clase de {CLASS_MINUTES} minutos, con un
      proyector y un equipo por estudiante. Reparte el enlace de la semana, y{' '}
      <Link href="/teachers/grade">corrige las entregas</Link> en tu navegador. Los tiempos son
      estimados.
    </p>
    <p>
      Si tu grupo cambia de equipo entre la casa y el aula, debe{' '}
      <Link href="/progress#copia">llevar su progreso en un archivo</Link> para entregarlo todo
      junto. Para proyectar un simulador, presiona <strong>Presentar</strong>, bajo su terminal, y
      avanza con las flechas.
    </p>
    <div className={`${row} ${noPrint}`}>
      <button
        type="button"
        className={button.secondary}
        disabled={!useHydrated()}
        onClick={() => print()}
      >
        <Printer /> Imprimir la unidad
      </button>
      <a href="#rubrica" className={button.quiet}>
        Ir a la rúbrica
      </a>
    </div>
    {WEEKS.map((week, index) => (
      <WeekPlan key={week.title} week={week} index={index} />
    ))}
    <h2 id="rubrica">Rúbrica</h2>
    <p>
      Da 100, 70 o 40 puntos según el nivel, o 0 si no hay trabajo, y multiplica por el peso. Una
      entrega <Link href="/teachers#limites">no demuestra quién la hizo</Link>: por eso cuenta
      también la explicación.
    </p>
    {RUBRIC.map(({ criterion, source, weight, levels }) => (
      <section key={criterion} className={css.criterion}>
        <h3 className={heading.md}>
          {criterion} · {weight} %
        </h3>
        <p className={small}>{source}</p>
        <dl className={css.levels}>
          {levels.map((level, index) => (
            <div key={level}>
              <dt className={eyebrow}>{LEVELS[index]}</dt>
              <dd>{level}</dd>
            </div>
          ))}
        </dl>
      </section>
    ))}
  </Prose>
);
