import { Check } from 'lucide-react';
import { Link } from 'wouter';
import { labHref } from '../../../curriculum/outline';
import { useLabLabel } from '../../../record/useLabLabel';
import { small } from '../../../ui/primitives.css';
import type { LabPair, ListedLab } from '../content';
import { KINDS } from '../kinds';
import * as css from './index.css';

export function LabEntry({ lab }: { lab: ListedLab }) {
  const { state, label } = useLabLabel(lab, `${lab.minutes} min`);
  const { name, Icon } = KINDS[lab.kind];
  return (
    <div className={css.lab}>
      <span className={css.emblem[state]}>{state === 'done' ? <Check /> : <Icon />}</span>
      <h3 className={css.labTitle}>
        <Link href={labHref(lab.id)} className={css.labLink}>
          {lab.title}
        </Link>
      </h3>
      <p className={css.state[state]}>
        {lab.flaw ?? name} · {label}
      </p>
      <p className={css.summary}>{lab.summary}</p>
    </div>
  );
}

export const Pair = ({ course, labs }: LabPair) => (
  <li className={css.pair}>
    <div className={css.course}>
      <h2 className={css.courseTitle}>
        <Link href={`/courses/${course.id}`} className={css.courseLink}>
          {course.title}
        </Link>
      </h2>
      <p className={small}>{course.difficulty}</p>
    </div>
    {labs.map((lab) => (
      <LabEntry key={lab.id} lab={lab} />
    ))}
  </li>
);
