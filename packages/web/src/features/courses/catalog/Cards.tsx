import { counted } from '@simulacro/engine/text';
import { ArrowRight, Lock } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'wouter';
import type { Syllabus } from '../../../curriculum/content';
import { Emblem } from '../../../curriculum/Emblem';
import { durationOf, lessonsOf, sizeOf } from '../../../curriculum/outline';
import { Meter } from '../../../record/Meter';
import { hasAdvanced, standingIn } from '../../../record/standing';
import { useProgress } from '../../../record/useProgress';
import { eyebrow, heading, small, visuallyHidden } from '../../../ui/primitives.css';
import { Badges } from '../Badges';
import { Cover } from '../Cover';
import * as css from './catalog.css';

interface Props {
  course: Syllabus;
}

/** Of one height, so that neither a picture nor the meter changes that of a row of cards. */
function Banner({ course }: Props) {
  const standing = standingIn(course, useProgress().progress);
  return (
    <div className={css.banner}>
      <Cover course={course} look="card" />
      <Emblem of={course.id} />
      {hasAdvanced(standing) && (
        <div className={css.standing}>
          <Meter standing={standing} />
        </div>
      )}
    </div>
  );
}

/** The link covers its whole card. */
function Foot({ course, label }: { course: Syllabus; label: string }) {
  const extras = lessonsOf(course).filter(({ optional }) => optional).length;
  return (
    <div className={css.foot}>
      <span className={small}>
        {sizeOf(course)}
        {extras > 0 && (
          <span
            className={css.extras}
          >{` ${counted(extras, 'es opcional', 'son opcionales')}`}</span>
        )}
      </span>
      <Link href={`/courses/${course.id}`} className={css.open}>
        {label}
        <span className={visuallyHidden}>: {course.title}</span> <ArrowRight />
      </Link>
    </div>
  );
}

export const CourseCard = memo(({ course }: Props) => {
  const locked = course.kind === 'locked';
  return (
    <li className={css.card[locked ? 'locked' : 'open']}>
      <Banner course={course} />
      <Badges course={course} />
      <h3 className={heading.lg}>{course.title}</h3>
      <p className={small}>{course.description}</p>
      {locked ? (
        <p className={css.soon}>
          <Lock /> Disponible pronto
        </p>
      ) : (
        <Foot course={course} label="Ver curso" />
      )}
    </li>
  );
});

export const ProgrammeCard = memo(({ course, first }: Props & { first: boolean }) => (
  <li className={css.card[first ? 'suggested' : 'programme']}>
    <Banner course={course} />
    <p className={eyebrow}>
      {first ? 'Empieza aquí' : course.difficulty} · {durationOf(course)}
    </p>
    <h3 className={heading.lg}>{course.title}</h3>
    <p className={small}>{course.description}</p>
    <Foot course={course} label="Ver programa" />
  </li>
));
