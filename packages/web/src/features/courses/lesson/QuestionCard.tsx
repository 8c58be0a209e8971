// biome-ignore-all lint/suspicious/noArrayIndexKey: a question's options never move
import { CircleCheck, CircleX } from 'lucide-react';
import { useEffect, useId, useRef, useState } from 'react';
import type { Question } from '../../../curriculum/content';
import type { Reply } from '../../../record/lesson-work';
import { useHydrated } from '../../../ui/hydration';
import { eyebrow, visuallyHidden } from '../../../ui/primitives.css';
import { prose } from '../../../ui/prose.css';
import { Nodes } from './Nodes';
import * as css from './question.css';

interface Props {
  question: Question;
  number: number;
  /** Whether it is already answered right. Left out, the card keeps that to itself. */
  solved?: boolean;
  autoFocus?: boolean;
  onAnswer(reply: Reply, firstTry: boolean): void;
}

/** A wrong answer explains itself and allows another try; the right one opens every explanation. */
export function QuestionCard({
  question: { id: question, prompt, options },
  number,
  solved: saved,
  autoFocus,
  onAnswer,
}: Props) {
  const [chosen, setChosen] = useState<number>();
  const [tried, setTried] = useState<number[]>([]);
  const [nudged, setNudged] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  const hydrated = useHydrated();
  // A reset in another tab must not leave the answers on screen for the next learner.
  const [lastSaved, setLastSaved] = useState(saved);
  if (saved !== lastSaved) {
    setLastSaved(saved);
    if (saved === undefined) {
      setTried([]);
      setChosen(undefined);
    }
  }
  const solved = saved ?? tried.some((index) => options[index]?.correct);
  const last = options[tried.at(-1) ?? -1];

  useEffect(() => {
    if (autoFocus) form.current?.focus();
  }, [autoFocus]);

  function check() {
    setNudged(chosen === undefined);
    const option = options[chosen ?? -1];
    if (solved || chosen === undefined || !option || tried.includes(chosen)) return;
    setTried([...tried, chosen]);
    onAnswer({ question, right: option.correct, given: option.id }, tried.length === 0);
  }

  return (
    <form
      ref={form}
      tabIndex={-1}
      className={css.card}
      onSubmit={(event) => {
        event.preventDefault();
        check();
      }}
    >
      <p className={eyebrow}>Pregunta {number}</p>
      <div id={id} className={`${prose} ${css.prompt}`}>
        <Nodes nodes={prompt} />
      </div>
      <fieldset aria-labelledby={id} disabled={!hydrated} className={css.options}>
        {options.map(({ text, correct, why }, index) => {
          const explained = solved || tried.includes(index);
          const look = solved && correct ? 'right' : tried.includes(index) ? 'wrong' : 'plain';
          return (
            <div key={index} className={css.option[look]}>
              <label className={css.choice}>
                <input
                  type="radio"
                  name={id}
                  className={css.radio}
                  checked={solved ? correct : chosen === index}
                  aria-describedby={explained ? `${id}${index}` : undefined}
                  onChange={() => setChosen(index)}
                />
                <span>
                  <Nodes nodes={text} />
                </span>
              </label>
              {explained && (
                <p id={`${id}${index}`} className={css.why}>
                  <strong>{correct ? 'Correcta.' : 'No.'}</strong> <Nodes nodes={why} />
                </p>
              )}
            </div>
          );
        })}
      </fieldset>
      <div className={css.foot}>
        {/* Not `disabled`, which would drop the keyboard's focus on a right answer. */}
        <button type="submit" className={css.check} aria-disabled={solved} disabled={!hydrated}>
          Comprobar
        </button>
        <p role="status" className={css.verdict[solved ? 'right' : 'wrong']}>
          {solved ? (
            <>
              <CircleCheck /> Respuesta correcta
            </>
          ) : nudged ? (
            'Elige una opción'
          ) : (
            last && (
              <>
                <CircleX /> No es esa. Prueba otra
              </>
            )
          )}
          {last && (
            <span className={visuallyHidden}>
              . <Nodes nodes={last.why} />
            </span>
          )}
        </p>
      </div>
    </form>
  );
}
