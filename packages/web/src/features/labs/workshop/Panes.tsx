import type { Action, LabSnapshot } from '@simulacro/engine/labs';
import { type Bench, paneRefusalIn, saving } from '@simulacro/engine/workshops';
import { Code, Globe, ScanSearch, SquareTerminal } from 'lucide-react';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { recordKey } from '../../../record/record';
import { useMedia } from '../../../ui/environment';
import { Notice } from '../../../ui/Notice';
import { stack, visuallyHidden } from '../../../ui/primitives.css';
import { Tabs, tabPanelProps } from '../../../ui/Tabs';
import { screen } from '../../../ui/tokens.css';
import { useRemembered } from '../../../visit/page-state';
import { type BenchProps, Remarks, Terminal } from '../terminal/Terminal';
import { BrowserPane } from './browser/BrowserPane';
import { EditorPane } from './editor/EditorPane';
import { useCode } from './editor/useCode';
import { InspectorPane } from './inspector/InspectorPane';
import * as css from './panes.css';
import { Resting } from './Resting';
import { Task } from './Task';

const PANES = [
  { id: 'browser', name: 'Navegador', Icon: Globe },
  { id: 'inspector', name: 'Inspector', Icon: ScanSearch },
  { id: 'editor', name: 'Editor', Icon: Code },
  { id: 'terminal', name: 'Terminal', Icon: SquareTerminal },
];
const TERMINAL = 3;

interface Props extends BenchProps {
  snapshot: LabSnapshot;
  bench: Bench;
}

/** The session tells why it refused a pane's step in the terminal, which may be out of sight. */
function refusalIn({ lines, commands }: LabSnapshot, since: number | undefined) {
  if (since === undefined || commands.length > since + 1) return '';
  return paneRefusalIn(lines)?.replace(/^./, (letter) => letter.toUpperCase());
}

export function Panes({ snapshot, bench, ...props }: Props) {
  const { info, desk, state, onHint } = props;
  const id = useId();
  const isWide = useMedia(screen.lg);
  const [left, remember] = useRemembered('pane', 0);
  const [user, rememberUser] = useRemembered('user', bench.users[0]?.id);
  // Another attempt begins at the site.
  const [chosen, choose] = useState(state.round ? 0 : left);
  const selected = isWide && chosen === TERMINAL ? 0 : chosen;
  const [actedAt, setActedAt] = useState<number>();
  const [taskOpen, setTaskOpen] = useState(true);
  const grid = useRef<HTMLDivElement>(null);

  function act(action: Action) {
    setActedAt(snapshot.commands.length);
    setTaskOpen(false);
    desk.act(action);
  }
  const code = useCode(recordKey(info), bench, act);

  function carryCode() {
    const { text } = code;
    code.save();
    desk.switchTo();
    desk.act(saving(text));
  }

  function select(index: number) {
    choose(index);
    remember(index);
    setActedAt(undefined);
    setTaskOpen(false);
  }

  useEffect(() => {
    const box = grid.current;
    const reveal = () => isWide || flushSync(() => select(TERMINAL));
    box?.addEventListener('reveal', reveal);
    return () => box?.removeEventListener('reveal', reveal);
  });

  // The briefing folds at the first step, and the panes take the screen.
  const hasStarted = snapshot.commands.length > 0;
  const [hadStarted] = useState(hasStarted);
  useLayoutEffect(() => {
    if (hasStarted && !hadStarted) grid.current?.scrollIntoView({ block: 'start' });
  }, [hasStarted, hadStarted]);

  const tabs = PANES.slice(0, isWide ? TERMINAL : undefined).map(({ id, name, Icon }) => ({
    id,
    label: (
      <>
        <Icon /> {name}
        {id === 'editor' && code.isUnsaved && (
          <span className={css.unsaved}>
            <span className={visuallyHidden}> (sin guardar)</span>
          </span>
        )}
      </>
    ),
  }));
  const refusal = refusalIn(snapshot, actedAt);
  const panel = tabPanelProps(id, selected);
  const showsTerminal = selected === TERMINAL;

  return (
    <div ref={grid} className={css.grid}>
      <div className={css.head}>
        <Tabs id={id} label="Paneles" tabs={tabs} selected={selected} onSelect={select} />
      </div>
      <div className={css.notices}>
        <Remarks state={state} />
        {bench.isExhausted && !snapshot.complete && (
          <div className={css.refusal}>
            <Notice tone="warning" role="alert">
              <div className={stack[2]}>
                <p>
                  Este intento ha llegado a su límite de cálculo. Puedes llevar tu código a uno
                  nuevo, que tendrá otras respuestas.
                </p>
                <div>
                  <button type="button" className={css.compact.secondary} onClick={carryCode}>
                    Seguir con mi código
                  </button>
                </div>
              </div>
            </Notice>
          </div>
        )}
        {refusal && (
          <div className={css.refusal}>
            <Notice tone="danger" role="alert">
              {refusal}
            </Notice>
          </div>
        )}
      </div>
      {/* All stay mounted, so that nothing typed in one is lost by looking at another. */}
      <div {...(!showsTerminal && panel)} hidden={showsTerminal} className={css.panel}>
        <div hidden={selected !== 0} className={css.pane}>
          <BrowserPane
            bench={bench}
            first={state.round ? undefined : user}
            onShow={rememberUser}
            act={act}
          />
        </div>
        <div hidden={selected !== 1} className={css.pane}>
          <Resting when={selected !== 1}>
            <InspectorPane bench={bench} act={act} />
          </Resting>
        </div>
        <div hidden={selected !== 2} className={css.pane}>
          <Resting when={selected !== 2}>
            <EditorPane
              bench={bench}
              code={code}
              patchesFirst={!isWide}
              onCheck={() => desk.enter('comprobar')}
            />
          </Resting>
        </div>
      </div>
      <div
        {...(showsTerminal && panel)}
        hidden={!isWide && !showsTerminal}
        className={css.terminal}
      >
        <Resting when={!isWide && !showsTerminal}>
          <Terminal {...props} isPane />
        </Resting>
      </div>
      <Task
        goals={info.goals}
        snapshot={snapshot}
        isFixed={isWide}
        open={isWide || taskOpen}
        onOpen={setTaskOpen}
        onHint={onHint}
        onAnswer={desk.enter}
      />
    </div>
  );
}
