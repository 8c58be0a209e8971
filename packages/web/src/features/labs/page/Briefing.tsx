import { BookOpen, ChevronDown, FileText } from 'lucide-react';
import { Link } from 'wouter';
import { chevron } from '../../../ui/controls.css';
import { eyebrow, stack } from '../../../ui/primitives.css';
import type { LabInfo } from '../content';
import { Inline, Paragraphs } from '../Inline';
import { code } from '../inline.css';
import * as css from './briefing.css';
import { unlessSame } from './unless-same';

interface Props {
  info: LabInfo;
  targets?: readonly string[];
  /** Once work begins it folds, and the terminal takes its room. */
  started: boolean;
}

export const Briefing = unlessSame(
  ({ info: { briefing, rules, hasExceptions, lesson }, targets, started }: Props) => (
    <details id="encargo" open={!started} className={css.briefing}>
      <summary className={css.summary}>
        <FileText className={css.icon} />
        <h2 className={css.title}>Encargo y alcance</h2>
        <ChevronDown className={chevron} />
      </summary>
      <div className={css.body}>
        <div className={stack[2]}>
          <Paragraphs texts={briefing} />
          {lesson && (
            <p className={css.lesson}>
              <BookOpen />
              <span>
                Te ayudará la lección <Link href={lesson.href}>{lesson.title}</Link>.
              </span>
            </p>
          )}
        </div>
        <div className={css.scope}>
          <h3 className={eyebrow}>Alcance autorizado</h3>
          <ul className={css.rules}>
            {rules.map((rule) => (
              <li key={rule}>
                <Inline text={rule} />
              </li>
            ))}
          </ul>
          {!!targets?.length && (
            <ul aria-label="Nombres y direcciones del alcance" className={css.targets}>
              {targets.map((target) => (
                <li key={target}>
                  <code className={code}>{target}</code>
                </li>
              ))}
            </ul>
          )}
          {hasExceptions && (
            <p className={css.more}>
              <Inline text="Hay excepciones: el comando `alcance` las detalla." />
            </p>
          )}
        </div>
      </div>
    </details>
  ),
);
