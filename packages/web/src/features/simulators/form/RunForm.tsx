import type { SimulatorInfo } from 'virtual:catalog';
import { Play, RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { button } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { Notice } from '../../../ui/Notice';
import { Toast } from '../../../ui/Toast';
import type { Playback } from '../../../ui/usePlayback';
import type { Slots } from '../slots';
import type { Session } from '../useSimulator';
import { Fields } from './Fields';
import * as css from './form.css';
import { Settings } from './Settings';

interface Props {
  simulator: SimulatorInfo;
  slots: Slots;
  session: Session;
  status: Playback['status'];
}

export function RunForm({ simulator, slots, session, status }: Props) {
  const { draft, error } = session;
  const hydrated = useHydrated();
  // A run that is about to play already holds the form, so that a long list is styled once.
  const stage = status === 'idle' && session.shown ? 'playing' : status;
  const held = stage !== 'idle' && (slots.locks?.(stage) ?? stage !== 'ended');
  const locked = !hydrated || session.waiting || held;
  const [toastRaised, setToastRaised] = useState(false);
  const { about } = simulator.screen;
  const fields = simulator.fields.filter((field) => !('hidden' in field && field.hidden));
  // An empty number goes on to the engine, whose refusal gives its range.
  const incomplete = fields.some(
    ({ id, kind }) => kind !== 'number' && !String(draft.input[id] ?? '').trim(),
  );

  // The refused action may be a screen away, at the share bar.
  const refusal = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) refusal.current?.scrollIntoView({ block: 'nearest' });
  }, [error]);

  const form = useRef<HTMLFormElement>(null);
  function reset() {
    // The report goes first, or the browser would scroll to keep what was under it in view.
    flushSync(session.reset);
    form.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <form
      ref={form}
      className={css.form}
      noValidate
      aria-busy={session.waiting}
      onFocus={session.warmUp}
      onPointerEnter={session.warmUp}
      onSubmit={(event) => {
        event.preventDefault();
        setToastRaised(incomplete);
        if (!incomplete) session.start();
      }}
    >
      <div className={css.main}>
        <fieldset disabled={locked} className={css.fields}>
          <Fields
            fields={fields}
            input={draft.input}
            example={simulator.example}
            controls={slots.controls}
            locked={held}
            onChange={(input) => session.edit({ input })}
          />
        </fieldset>
        <div className={css.actions}>
          <button
            type="submit"
            className={button.primary}
            disabled={locked || (incomplete && !slots.incomplete)}
          >
            <Play /> {simulator.screen.start}
          </button>
          <button
            type="button"
            className={button.secondary}
            disabled={!hydrated || session.waiting}
            onClick={reset}
          >
            <RotateCcw className={css.resetIcon} /> {simulator.screen.reset}
          </button>
        </div>
      </div>
      {about && (
        <p className={css.about}>
          <strong>{about.title}</strong> {about.text}
        </p>
      )}
      {toastRaised && incomplete && slots.incomplete && (
        <Toast {...slots.incomplete} onClose={() => setToastRaised(false)} />
      )}
      {error && (
        <div ref={refusal} className={css.refusal}>
          <Notice tone="danger" role="alert">
            {error}
          </Notice>
        </div>
      )}
      <noscript className={css.refusal}>
        El simulador necesita JavaScript. Actívalo y vuelve a cargar la página.
      </noscript>
      <Settings simulator={simulator} session={session} locked={locked} />
    </form>
  );
}
