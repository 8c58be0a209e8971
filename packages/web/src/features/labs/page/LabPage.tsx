import type { Work } from '@simulacro/engine/labs';
import { ArrowLeft } from 'lucide-react';
import { type ComponentType, memo, useCallback, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'wouter';
import { button } from '../../../ui/controls.css';
import { Notice } from '../../../ui/Notice';
import { heading, noPrint } from '../../../ui/primitives.css';
import { NOT_LOADED, useLoaded } from '../../../ui/useLoaded';
import type { LabInfo, LabModule } from '../content';
import { useDesk } from '../desk/useDesk';
import { KINDS } from '../kinds';
import { type BenchProps, Terminal } from '../terminal/Terminal';
import { Attempt } from './Attempt';
import { Briefing } from './Briefing';
import { Goals } from './Goals';
import { goTo } from './go-to';
import * as css from './page.css';

const Header = memo(({ info: { title, kind, course, minutes, digest } }: { info: LabInfo }) => {
  const { name, Icon } = KINDS[kind];
  const back = 'Todos los laboratorios';
  return (
    <header className={css.header}>
      <Link href="/labs" className={`${button.quiet} ${noPrint}`} aria-label={back} title={back}>
        <ArrowLeft />
      </Link>
      <h1 className={`${heading.xl} ${css.title}`}>{title}</h1>
      <p className={css.facts}>
        <span className={css.kind}>
          <Icon /> {name}
        </span>
        {minutes > 0 && <span>{minutes} min</span>}
        {digest && <span>De un archivo, no de este sitio</span>}
        {course && (
          <Link href={course.href} className={css.course}>
            {course.title}
          </Link>
        )}
      </p>
    </header>
  );
});

const loadLater = () => import('./later');

/** A second tap this soon is the same gesture, and a hint that has been shown cannot be taken back. */
const DOUBLE_TAP_MS = 700;

interface Props extends LabModule {
  /** A workshop's panes, in the terminal's place. */
  Bench?: ComponentType<BenchProps>;
}

export function LabPage({ Bench = Terminal, ...module }: Props) {
  const { info } = module;
  const { desk, state, ready, others } = useDesk(module);
  const { phase, snapshot, work, history, round } = state;
  const outdated = phase === 'outdated' ? work : undefined;
  const { value: later, failed } = useLoaded(work || others.length ? loadLater : undefined);
  const isWorkshop = info.kind === 'workshop';
  const hintedAt = useRef(-Infinity);

  const hint = useCallback(
    (goal: string) => {
      if (performance.now() - hintedAt.current < DOUBLE_TAP_MS) return;
      desk.enter(`pista ${goal}`);
      hintedAt.current = performance.now();
    },
    [desk],
  );

  function change(how: () => void) {
    // The button may go away, so the focus is handed to what it changed.
    flushSync(how);
    goTo(isWorkshop && desk.getSnapshot().phase !== 'outdated' ? 'taller' : 'terminal');
  }
  const switchTo = (other?: Work) => change(() => desk.switchTo(other));

  return (
    <div className={css.page} data-wide={isWorkshop || undefined}>
      <Header info={info} />
      <div className={css.workspace}>
        <div className={css.bench}>
          <Briefing
            info={info}
            targets={snapshot?.targets}
            started={history.length > 0 || !!work?.commands.length || !!outdated}
          />
          {outdated ? (
            <div id="terminal" className={css.outdated}>
              {later && (
                <later.Outdated
                  info={info}
                  work={outdated}
                  onRestart={() => switchTo()}
                  onCarry={() => change(() => desk.carryOver(outdated))}
                />
              )}
            </div>
          ) : (
            <Bench key={round} info={info} desk={desk} state={state} ready={ready} onHint={hint} />
          )}
        </div>
        <div className={css.side}>
          {failed && (outdated || snapshot?.complete || others.length > 0) && (
            <Notice tone="danger">{NOT_LOADED}</Notice>
          )}
          {snapshot?.complete && later && <later.Debrief {...module} standing={snapshot} />}
          {!outdated && info.goals.length > 0 && (
            <Goals goals={info.goals} standings={snapshot?.goals} onHint={hint} />
          )}
          {!outdated && (
            <Attempt
              info={info}
              desk={desk}
              state={state}
              ready={ready}
              onRestart={() => switchTo()}
            />
          )}
          {others.length > 0 && later && (
            <later.OtherAttempts info={info} attempts={others} onResume={switchTo} />
          )}
        </div>
      </div>
    </div>
  );
}
