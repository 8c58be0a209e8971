// A toy page runs in the workshops' runtime, which is large: it is fetched when the learner asks.
import { paneRefusalIn, type WorkshopRuntime } from '@simulacro/engine/workshops';
import { Globe } from 'lucide-react';
import { useEffect, useId, useRef, useState } from 'react';
import { button } from '../../../ui/controls.css';
import { Notice } from '../../../ui/Notice';
import { small } from '../../../ui/primitives.css';
import { Tabs, tabPanelProps } from '../../../ui/Tabs';
import { NOT_LOADED, useLoaded } from '../../../ui/useLoaded';
import { canRunWebAssembly } from '../../../ui/web-assembly';
import { BrowserPane } from '../workshop/browser/BrowserPane';
import { loadRuntime, watchProgress } from '../workshop/download';
import { InspectorPane } from '../workshop/inspector/InspectorPane';
import { pane } from '../workshop/panes.css';
import * as css from './tasks.css';
import type { StageProps } from './useRound';
import { useStage } from './useStage';

const PANES = [
  { id: 'browser', label: 'Navegador', Pane: BrowserPane },
  { id: 'inspector', label: 'Inspector', Pane: InspectorPane },
];

function Panes({ runtime, ...props }: StageProps & { runtime: WorkshopRuntime }) {
  const { desk, state } = useStage(props, runtime);
  const [selected, select] = useState(0);
  const id = useId();
  const { bench, lines = [] } = state.snapshot ?? {};
  const refusal = paneRefusalIn(lines);
  if (!bench) return null;
  return (
    <>
      <Tabs id={id} label="Página de prueba" tabs={PANES} selected={selected} onSelect={select} />
      {refusal && (
        <Notice tone="danger" role="alert">
          No se ha enviado: {refusal}
        </Notice>
      )}
      <div {...tabPanelProps(id, selected)} className={pane}>
        {PANES.map(({ id, Pane }, index) => (
          <div key={id} hidden={index !== selected} className={pane}>
            <Pane bench={bench} act={desk.act} />
          </div>
        ))}
      </div>
    </>
  );
}

export default function PageStage(props: StageProps) {
  const [percent, setPercent] = useState(0);
  const [isAsked, ask] = useState(!!props.round.moves);
  const { value: runtime, failed } = useLoaded(isAsked || percent ? loadRuntime : undefined);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => watchProgress(setPercent), []);
  if (!runtime)
    props.judge.current = () => ({
      right: false,
      isVoid: true,
      why: 'Abre antes la página de prueba.',
    });

  if (!canRunWebAssembly()) {
    return (
      <Notice tone="warning">
        Este navegador no permite usar WebAssembly, que esta página de prueba necesita. Puedes
        completar la lección sin este ejercicio.
      </Notice>
    );
  }
  return (
    <div
      ref={frame}
      data-embedded
      tabIndex={-1}
      className={runtime ? css.page.open : css.page.closed}
    >
      {runtime ? (
        <Panes {...props} runtime={runtime} />
      ) : failed ? (
        <Notice tone="danger" role="alert">
          {NOT_LOADED}
        </Notice>
      ) : isAsked || percent ? (
        <progress aria-label="Cargando la página de prueba" max={100} value={percent} />
      ) : (
        <>
          <button
            type="button"
            className={button.secondary}
            onClick={() => {
              frame.current?.focus();
              ask(true);
            }}
          >
            <Globe /> Abrir la página de prueba
          </button>
          <p className={small}>
            Funciona dentro de esta lección. La primera vez descarga 1 MB o menos.
          </p>
        </>
      )}
    </div>
  );
}
