import { ChevronDown } from 'lucide-react';
import { useEffect, useId, useRef, useState } from 'react';
import { Link } from 'wouter';
import type { Syllabus } from '../../../curriculum/content';
import { LabLinks } from '../../../record/LabLinks';
import { LessonLink } from '../../../record/LessonLink';
import { Meter } from '../../../record/Meter';
import { standingIn } from '../../../record/standing';
import { useProgress } from '../../../record/useProgress';
import { plainList } from '../../../ui/primitives.css';
import * as css from './lesson.css';

/** Beside the lesson on a wide screen; folded above it on a narrow one. */
export function Outline({ course, current }: { course: Syllabus; current: string }) {
  const standing = standingIn(course, useProgress().progress);
  const [open, setOpen] = useState(false);
  const id = useId();
  const box = useRef<HTMLElement>(null);
  // A programme's outline is taller than the screen. Only the box moves, never the page.
  useEffect(() => {
    const link = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (!link || !course || !box.current) return;
    const least = link.offsetTop - box.current.clientHeight * 0.8;
    // To the top of a row, so that none is cut in half.
    const rows = [...box.current.querySelectorAll<HTMLElement>('li')];
    const first = least > 0 ? rows.find(({ offsetTop }) => offsetTop >= least) : undefined;
    box.current.scrollTo(0, first?.offsetTop ?? 0);
  }, [course]);
  return (
    <nav ref={box} aria-label="Temario" className={css.outline}>
      <div className={css.outlineHead}>
        <Link href={`/courses/${course.id}`} className={css.courseLink}>
          {course.title}
        </Link>
        <button
          type="button"
          className={css.outlineToggle}
          aria-expanded={open}
          aria-controls={id}
          onClick={() => setOpen(!open)}
        >
          Temario <ChevronDown />
        </button>
      </div>
      <Meter standing={standing} />
      <ol id={id} className={css.modules[open ? 'open' : 'folded']}>
        {course.modules.map(({ title, lessons, labs }) => (
          <li key={title}>
            <p className={css.moduleTitle}>{title}</p>
            <ol className={plainList}>
              {lessons.map((card) => (
                <li key={card.key}>
                  <LessonLink card={card} within={course} current={card.key === current} />
                </li>
              ))}
            </ol>
            <LabLinks labs={labs} look="title" />
          </li>
        ))}
        {course.closingLabs.length > 0 && (
          <li>
            <p className={css.moduleTitle}>Laboratorios</p>
            <LabLinks labs={course.closingLabs} look="title" />
          </li>
        )}
      </ol>
    </nav>
  );
}
