import {
  isPlayed,
  judgeWritten,
  poseTask,
  readPlaces,
  type TaskVerdict,
  writePlaces,
} from '@simulacro/engine/tasks';
import type { Task } from '@simulacro/fixtures/labs/task';
import { CircleCheck, CircleX, Info, Lightbulb, RotateCw } from 'lucide-react';
import { type FormEvent, useEffect, useId, useMemo, useRef, useState } from 'react';
import { button, fieldLabel, textInput } from '../../../ui/controls.css';
import { Notice } from '../../../ui/Notice';
import { stack } from '../../../ui/primitives.css';
import { reveal } from '../../../ui/reveal';
import { NOT_LOADED, useLoaded } from '../../../ui/useLoaded';
import { Inline, Paragraphs } from '../Inline';
import { unembellished, VERBATIM } from '../workshop/verbatim';
import { Sheet } from './Sheet';
import { Steps } from './Steps';
import * as css from './tasks.css';
import { type StageProps, type TaskProps, useRound } from './useRound';

const ANSWER_LENGTH = 200;

const loadTerminal = () => import('./TerminalStage');
const loadPage = () => import('./PageStage');

function Stage(props: StageProps) {
  const { value, failed } = useLoaded(props.task.page ? loadPage : loadTerminal);
  if (value) return <value.default {...props} />;
  if (!failed) return <p className={css.waiting}>Cargando…</p>;
  return (
    <Notice tone="danger" role="alert">
      {NOT_LOADED}
    </Notice>
  );
}

function Verdict({ verdict, why }: { verdict: TaskVerdict; why: string }) {
  const look = verdict.right ? 'right' : verdict.isVoid ? 'void' : 'wrong';
  const Icon = { right: CircleCheck, void: Info, wrong: CircleX }[look];
  return (
    <p className={css.verdict[look]}>
      <Icon />
      <span>
        {look !== 'void' && <strong>{verdict.right ? 'Resuelto. ' : 'Aún no. '}</strong>}
        <Inline text={verdict.right ? why : (verdict.why ?? '')} />
      </span>
    </p>
  );
}

interface Props extends TaskProps {
  task: Task;
  /** It ignores what was saved. */
  isFresh: boolean;
  onAgain(): void;
}

export function Player({ task, isFresh, onAgain, ...props }: Props) {
  const round = useRound(task.id, props, isFresh);
  const { seed, given, verdict, solved } = round;
  const { prompt, hints, why, sheet, steps } = useMemo(() => poseTask(task, seed), [task, seed]);
  const [hinted, setHinted] = useState(0);
  const judge = useRef<() => TaskVerdict>(undefined);
  const id = useId();
  const messages = useRef<HTMLDivElement>(null);
  const [restored] = useState(verdict);
  useEffect(() => {
    if (verdict && verdict !== restored) reveal(messages.current);
  }, [verdict, restored]);
  useEffect(() => {
    if (hinted) reveal(messages.current);
  }, [hinted]);
  const places = steps && !given ? [...steps.keys()] : readPlaces(given);
  const choose = (chosen: number[]) => solved || round.change({ given: writePlaces(chosen) });

  function check(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (solved) {
      // The button is about to go, and would drop the keyboard's focus.
      event.currentTarget.closest<HTMLElement>('[tabindex]')?.focus();
      return onAgain();
    }
    const reply = steps ? writePlaces(places) : given;
    const found = isPlayed(task) ? judge.current?.() : judgeWritten(task, seed, reply);
    if (found) round.conclude(found, reply);
  }

  return (
    <div className={stack[4]} data-seed={seed}>
      <div className={stack[2]}>
        <Paragraphs texts={prompt} />
      </div>
      {(task.terminal ?? task.page) && <Stage task={task} round={round} judge={judge} />}
      {sheet && (
        <Sheet {...sheet} marking={task.mark && { marked: places, verdict, onChange: choose }} />
      )}
      {steps && <Steps steps={steps} places={places} verdict={verdict} onChange={choose} />}
      <form className={stack[3]} onSubmit={check}>
        {task.answer && (
          <div className={stack[1]}>
            <label htmlFor={id} className={fieldLabel}>
              Tu respuesta{task.answer.name !== 'respuesta' && ` (${task.answer.name})`}
            </label>
            <input
              {...VERBATIM}
              id={id}
              className={textInput}
              maxLength={ANSWER_LENGTH}
              readOnly={solved}
              value={given}
              onChange={({ target }) => round.change({ given: unembellished(target.value) })}
              // A second Enter must not throw the solved task away.
              onKeyDown={(event) => solved && event.key === 'Enter' && event.preventDefault()}
            />
          </div>
        )}
        <div className={solved ? css.lastFoot : css.foot}>
          <button
            type="submit"
            className={solved ? button.quiet : button.primary}
            // The second tap of a double one would land on «Repetir».
            onClick={(event) => solved && event.detail > 1 && event.preventDefault()}
          >
            {solved && <RotateCw />} {solved ? 'Repetir el ejercicio' : 'Comprobar'}
          </button>
          {!solved && (
            <button
              type="button"
              className={css.hint}
              aria-disabled={hinted >= hints.length}
              onClick={({ detail }) => detail < 2 && setHinted(hinted + 1)}
            >
              <Lightbulb />
              {hinted < hints.length
                ? `Pista ${hinted + 1} de ${hints.length}`
                : 'No hay más pistas'}
            </button>
          )}
        </div>
        <div ref={messages} role="status" className={css.messages}>
          {!solved &&
            hints.slice(0, hinted).map((hint) => (
              <p key={hint} className={css.verdict.hint}>
                <Lightbulb />
                <span>
                  <Inline text={hint} />
                </span>
              </p>
            ))}
          {verdict && <Verdict verdict={verdict} why={why} />}
        </div>
      </form>
    </div>
  );
}
