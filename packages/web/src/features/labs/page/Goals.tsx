import type { GoalStanding } from '@simulacro/engine/labs';
import { Check, ChevronDown, Lightbulb } from 'lucide-react';
import { chevron } from '../../../ui/controls.css';
import { bar, meter } from '../../../ui/meter.css';
import { heading, plainList, stack, visuallyHidden } from '../../../ui/primitives.css';
import type { GoalInfo } from '../content';
import { Inline } from '../Inline';
import { code } from '../inline.css';
import * as css from './goals.css';
import { unlessSame } from './unless-same';

export const GoalDetail = ({ goal: { id, detail, answer } }: { goal: GoalInfo }) => (
  <>
    <p>
      <Inline text={detail} />
    </p>
    {answer && !detail.includes(`responder ${id}`) && (
      <p>
        <code className={code}>{`responder ${id} <${answer}>`}</code>
      </p>
    )}
  </>
);

export const Hints = ({ hints }: Pick<GoalStanding, 'hints'>) =>
  hints.map((hint, index) => (
    <p key={hint} className={css.hint}>
      <strong>Pista {index + 1}.</strong> <Inline text={hint} />
    </p>
  ));

interface GoalProps {
  goal: GoalInfo;
  number: number;
  standing?: GoalStanding;
  current: boolean;
  onHint(goal: string): void;
}

function Goal({ goal, number, standing, current, onHint }: GoalProps) {
  const { reached = false, hints = [], hintsLeft = goal.hintCount } = standing ?? {};
  const look = reached ? 'reached' : current ? 'current' : 'later';
  return (
    <li className={css.goal[look]} aria-current={current ? 'step' : undefined}>
      <details open={current}>
        <summary className={css.summary}>
          <span className={css.marker[look]}>{reached ? <Check /> : number}</span>
          <span>
            <Inline text={goal.title} />
            {reached && <span className={visuallyHidden}> (conseguido)</span>}
          </span>
          <ChevronDown className={`${chevron} ${css.chevron}`} />
        </summary>
        <div className={css.body}>
          <GoalDetail goal={goal} />
          <Hints hints={hints} />
          {!reached && goal.hintCount > 0 && (
            <button
              type="button"
              className={css.hintButton}
              aria-disabled={!hintsLeft}
              onClick={() => hintsLeft && onHint(goal.id)}
            >
              <Lightbulb />
              {hintsLeft
                ? `Ver pista ${hints.length + 1} de ${hints.length + hintsLeft}`
                : 'No quedan pistas'}
            </button>
          )}
        </div>
      </details>
    </li>
  );
}

interface Props extends Pick<GoalProps, 'onHint'> {
  goals: readonly GoalInfo[];
  standings?: readonly GoalStanding[];
}

function GoalList({ goals, standings, onHint }: Props) {
  const done = standings?.filter(({ reached }) => reached).length ?? 0;
  const current = standings?.findIndex(({ reached }) => !reached) ?? 0;
  return (
    <section aria-labelledby="objetivos" className={stack[2]}>
      <div className={css.head}>
        <h2 id="objetivos" className={heading.md}>
          Objetivos
        </h2>
        <div className={meter}>
          <progress
            aria-label="Objetivos conseguidos"
            className={bar}
            value={done}
            max={goals.length}
          />
          {done} de {goals.length}
        </div>
      </div>
      <ol className={plainList}>
        {goals.map((goal, index) => (
          <Goal
            key={goal.id}
            goal={goal}
            number={index + 1}
            standing={standings?.[index]}
            current={index === current}
            onHint={onHint}
          />
        ))}
      </ol>
    </section>
  );
}

export const Goals = unlessSame(GoalList);
