import { ArrowRight, CircleCheck, FlaskConical } from 'lucide-react';
import { Link } from 'wouter';
import type { LabCard, LabSummaries } from '../curriculum/content';
import { labHref } from '../curriculum/outline';
import { visuallyHidden } from '../ui/primitives.css';
import * as css from './lab-links.css';
import { icon, optional } from './lesson-link.css';
import { useLabLabel } from './useLabLabel';

/** `title` shows no more than that, `row` adds the state, and `card` the summary too. */
type Look = keyof typeof css.link;

function LabLink({ lab, look, summary }: { lab: LabCard; look: Look; summary?: string }) {
  const { state, label } = useLabLabel(lab, `Sin empezar · ${lab.minutes} min`);
  const Icon = state === 'done' ? CircleCheck : FlaskConical;
  return (
    <Link href={labHref(lab.id)} className={css.link[look]}>
      <Icon className={icon[state === 'pending' ? 'pending' : 'done']} />
      <span className={css.text}>
        <span>
          <span className={look === 'title' ? visuallyHidden : css.kind}>
            {lab.isWorkshop ? 'Taller: ' : 'Laboratorio: '}
          </span>
          {lab.title}
          {lab.optional && <span className={optional}> (opcional)</span>}
        </span>{' '}
        <span className={look === 'title' ? visuallyHidden : css.state[state]}>{label}</span>{' '}
        {summary && <span className={css.summary}>{summary}</span>}
      </span>
      {look !== 'title' && <ArrowRight className={css.arrow} />}
    </Link>
  );
}

type Props = { labs: readonly LabCard[] } & (
  | { look: 'card'; summaries: LabSummaries }
  | { look: Exclude<Look, 'card'>; summaries?: never }
);

/** Labs in a syllabus, an outline, a lesson or the report, with how far each has got. */
export const LabLinks = ({ labs, look, summaries }: Props) =>
  labs.length > 0 && (
    <ul className={css.list[look]}>
      {labs.map((lab) => (
        <li key={lab.id}>
          <LabLink lab={lab} look={look} summary={summaries?.[lab.id]} />
        </li>
      ))}
    </ul>
  );
