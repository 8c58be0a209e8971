import type { Work } from '@simulacro/engine/labs';
import type { ShiftCard } from '@simulacro/fixtures/simulation/shifts';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { currentAttempt, furthestFirst } from '../../record/attempts';
import { own } from '../../record/record';
import { SaveWarning } from '../../record/SaveWarning';
import { useProgress } from '../../record/useProgress';
import { button } from '../../ui/controls.css';
import { useHydrated } from '../../ui/hydration';
import { Notice } from '../../ui/Notice';
import { heading, muted, noPrint } from '../../ui/primitives.css';
import { NOT_LOADED, useLoaded } from '../../ui/useLoaded';
import { goTo } from '../../visit/arrival';
import { currentEntry, update, useEntry } from '../../visit/history-entry';
import { useRemembered } from '../../visit/page-state';
import { newSeed } from '../../visit/seed';
import { readLink } from './link';
import { loadKept, loadShift, useShiftAhead } from './loading';
import { Start } from './Start';
import { begin, choose } from './saving';
import * as css from './soc.css';

/** Sweden writes dates as ISO 8601 does. */
const today = () => new Date().toLocaleDateString('sv');

export function ShiftPage({ card }: { card: ShiftCard }) {
  const ready = useHydrated();
  const record = own(useProgress().progress.labs, card.id);
  const link = readLink(card, useEntry(({ hash }) => hash) ?? '');
  // So that neither midnight nor a reload takes a day's shift away.
  const [held, hold] = useRemembered('shift-seed', '');
  const [isFresh, setFresh] = useState(false);
  const wanted = link.seed ?? (card.daily && ready ? held || today() : undefined);
  const current = currentAttempt(record);
  const work = !wanted || current?.seed === wanted ? current : undefined;
  const others = record?.attempts.filter((each) => each !== work) ?? [];
  useShiftAhead();
  const shift = useLoaded(work && loadShift);
  const kept = useLoaded(work || others.length ? loadKept : undefined);

  function switchTo(other?: Work) {
    update(currentEntry(), { hash: '' });
    hold(other?.seed ?? '');
    setFresh(false);
    choose(card, other);
    goTo(null);
  }

  function start(timed: boolean) {
    const isSame = ({ seed, revision }: Work) => seed === wanted && revision === card.revision;
    const earlier = furthestFirst(others).find(isSame);
    if (earlier) return switchTo(earlier);
    hold(wanted ?? '');
    setFresh(true);
    begin(card, wanted ?? newSeed(), timed);
    goTo(null);
  }

  return (
    <div className={css.shiftPage} data-playing={work ? '' : undefined}>
      <header className={`${css.header} ${noPrint}`}>
        <Link
          href="/soc"
          className={button.quiet}
          aria-label="Todos los turnos"
          title="Todos los turnos"
        >
          <ArrowLeft />
        </Link>
        <h1 className={work ? heading.lg : heading.title}>{card.title}</h1>
      </header>
      <SaveWarning />
      {link.warning && (
        <Notice tone="warning" role="status">
          {link.warning}
        </Notice>
      )}
      {(shift.failed || kept.failed) && (
        <Notice tone="danger" role="alert">
          {NOT_LOADED}
        </Notice>
      )}
      {!work && <Start card={card} seed={wanted} onStart={start} />}
      {work && shift.value && (
        <shift.value.Shift key={work.seed} card={card} work={work} isFresh={isFresh} />
      )}
      {work && !shift.value && !shift.failed && (
        <p role="status" className={`${muted} ${css.opening}`}>
          Abriendo el turno…
        </p>
      )}
      {kept.value && (
        <kept.value.Kept card={card} work={work} others={others} onSwitch={switchTo} />
      )}
    </div>
  );
}
