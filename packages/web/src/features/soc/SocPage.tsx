import { partsOfLink } from '@simulacro/engine/runs';
import { SHIFTS } from '@simulacro/fixtures/simulation/shifts';
import { ArrowRight } from 'lucide-react';
import { Link, Redirect } from 'wouter';
import { SaveWarning } from '../../record/SaveWarning';
import { shiftStanding } from '../../record/shift-standing';
import { useProgress } from '../../record/useProgress';
import { button } from '../../ui/controls.css';
import { Mark } from '../../ui/Mark';
import {
  badge,
  eyebrow,
  heading,
  lead,
  muted,
  plainList,
  small,
  stack,
} from '../../ui/primitives.css';
import { useEntry } from '../../visit/history-entry';
import { useShiftAhead } from './loading';
import { Method } from './Method';
import * as css from './soc.css';

const loadShiftPage = () => Promise.all([import('./routes'), import('./ShiftPage')]);

const TWINS = [
  ['danger', 'Un ataque', 'C:\\Temp\\envio.exe', 'ana.rojas'],
  ['accent', 'Una copia de seguridad', 'C:\\Program Files\\Copias\\copias.exe', 'svc-copias'],
] as const;

const Sample = () => (
  <figure className={css.sample}>
    <div className={css.sampleAlert}>
      <p className={css.between}>
        <span className={badge.danger}>Alerta</span> <Mark />
      </p>
      <strong>Salida de muchos datos a Internet</strong>
      <p className={small}>clientes01 ha enviado 3 GB a 203.0.113.40 en 20 minutos.</p>
    </div>
    {TWINS.map(([tone, title, image, user]) => (
      <div key={title} className={css.twin[tone]}>
        <strong>{title}</strong>
        <code className={css.twinLine}>
          Image="{image}" User="{user}"
        </code>
      </div>
    ))}
    <figcaption className={small}>
      La misma alerta puede ser dos cosas. Solo los logs dicen cuál.
    </figcaption>
  </figure>
);

/** The link of a `soc-shift` run names its level in `input`. */
function linkedShift(hash: string) {
  const [, level] = /level\D*?(?:%3A|:)(\d)/i.exec(partsOfLink(hash)('input') ?? '') ?? [];
  return SHIFTS.find((card) => `${card.level}` === level);
}

export function SocPage() {
  const { progress } = useProgress();
  const hash = useEntry((entry) => entry.hash) ?? '';
  useShiftAhead(loadShiftPage);
  const linked = linkedShift(hash);
  if (linked) return <Redirect to={linked.route + hash} replace />;
  const rows = SHIFTS.map((card) => ({ card, standing: shiftStanding(card, progress) }));
  const next =
    rows.find(({ standing }) => standing.isOpen) ??
    rows.find(({ card, standing }) => card.daily || !standing.hasResult);
  return (
    <div className={css.page}>
      <div className={css.hero}>
        <header className={stack[4]}>
          <h1 className={heading.title}>Turno de analista SOC</h1>
          <p className={lead}>
            Un SOC es el equipo que vigila la seguridad de una empresa, y atender sus alertas suele
            ser el primer empleo del sector. Aquí haces ese trabajo, con una empresa y unos
            incidentes distintos en cada turno.
          </p>
          {next && (
            <p>
              <Link href={next.card.route} className={button.primary}>
                {next.standing.isOpen ? 'Continuar' : 'Empezar'} {next.card.level ? 'el ' : ''}
                {next.card.title.toLowerCase()} <ArrowRight />
              </Link>
            </p>
          )}
        </header>
        <Sample />
      </div>
      <SaveWarning />
      <section aria-labelledby="turnos" className={stack[4]}>
        <h2 id="turnos" className={heading.xl}>
          Elige un turno
        </h2>
        <ul className={`${plainList} ${css.cards}`}>
          {rows.map(({ card, standing }) => (
            <li key={card.id} className={css.card}>
              <p className={eyebrow}>{card.goals.length} casos</p>
              <h3 className={heading.lg}>
                <Link href={card.route} className={css.cardLink}>
                  {card.title}
                </Link>
              </h3>
              <p className={small}>{card.summary}</p>
              {standing.text && <p className={css.standing}>{standing.text}</p>}
            </li>
          ))}
        </ul>
      </section>
      <section aria-labelledby="metodo" className={stack[4]}>
        <h2 id="metodo" className={heading.xl}>
          Con cada alerta
        </h2>
        <Method />
        <p className={muted}>
          Al terminar, un informe te enseña qué pasó de verdad y qué línea te lo habría dicho.
        </p>
      </section>
    </div>
  );
}
