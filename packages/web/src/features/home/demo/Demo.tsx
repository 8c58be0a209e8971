import { home } from 'virtual:home';
import { DEMO_SCRIPT } from '@simulacro/fixtures/simulation/demo-script';
import { ArrowRight, CircleCheck, Pause, Play, RotateCcw } from 'lucide-react';
import { Link } from 'wouter';
import { ContactButton } from '../../../ui/ContactButton';
import { button } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { Mark } from '../../../ui/Mark';
import { advertising, heading, small, stack } from '../../../ui/primitives.css';
import { Screen } from '../../../ui/terminal/Screen';
import { ScriptToggle } from '../../../ui/terminal/ScriptToggle';
import { Line, TerminalLines } from '../../../ui/terminal/TerminalLines';
import { height } from '../../../ui/terminal/terminal.css';
import { useInView } from '../../../ui/useInView';
import { useLoaded } from '../../../ui/useLoaded';
import { type Playable, usePlayback } from '../../../ui/usePlayback';
import { currentSeed } from '../../../visit/seed';
import { Section } from '../Section';
import * as css from './demo.css';

const PACE = { speed: 1, stepping: false };

const loadDemo = async (): Promise<Playable> => {
  const { openDemo } = await import('./demo-player');
  return { openPlayer: () => openDemo(currentSeed()) };
};

const CONTROLS = {
  idle: { Icon: Pause, label: 'Pausar' },
  playing: { Icon: Pause, label: 'Pausar' },
  paused: { Icon: Play, label: 'Reanudar' },
  ended: { Icon: RotateCcw, label: 'Repetir' },
};

function DemoTerminal() {
  // It waits until it is seen, so that nobody scrolls down to find it finished.
  const { ref, seen } = useInView();
  // Its frames would keep interrupting the page's start.
  const hydrated = useHydrated();
  const { value: demo, failed } = useLoaded(seen && hydrated ? loadDemo : undefined);
  const { player, status, state } = usePlayback(demo, PACE);
  const { Icon, label } = CONTROLS[status];

  function onControl() {
    if (status === 'playing') return player?.pause();
    if (status === 'ended') player?.seek(0);
    player?.play();
  }

  return (
    <div className={stack[3]}>
      <div ref={ref} className={css.frame}>
        <div className={css.head}>
          <button
            type="button"
            className={button.quiet}
            aria-label={`${label} la demostración`}
            disabled={!player}
            onClick={onControl}
          >
            <Icon /> {label}
          </button>
          <Mark />
        </div>
        <div className={height[400]}>
          <Screen label="Terminal de demostración">
            {failed && (
              <Line
                tone="comment"
                text="# No se ha podido descargar la demostración. Comprueba tu conexión."
              />
            )}
            {!failed && !state.lines.length && <Line tone="command" text="" typing />}
            <TerminalLines lines={state.lines} typed={state.typed} />
          </Screen>
        </div>
        {/* Both share one cell, which is as tall as the taller: finishing shifts nothing. */}
        <div className={css.foot}>
          <p className={css.waiting[state.done ? 'gone' : 'shown']}>
            Un escaneo pregunta a cada puerto qué servicio hay detrás, y después a la web qué
            versión ejecuta.
          </p>
          <div className={css.banner[state.done ? 'shown' : 'gone']}>
            <strong className={css.finished}>
              <CircleCheck /> Simulación de demostración completada
            </strong>
            <span className={advertising}>
              <ContactButton about="Simulador de pentesting" />
            </span>
          </div>
        </div>
      </div>
      <ScriptToggle lines={DEMO_SCRIPT} />
    </div>
  );
}

export const Demo = () => (
  <Section {...home.demo}>
    <div className={css.columns}>
      <DemoTerminal />
      <div className={stack[4]}>
        <div className={css.aside}>
          <h3 className={heading.lg}>¿Y después?</h3>
          <p className={small}>
            Sigue la cadena hasta el final con el dominio que elijas, y prueba seis defensas contra
            ella.
          </p>
          <Link href="/simulator" className={button.primary}>
            Abrir el simulador completo <ArrowRight />
          </Link>
        </div>
        {home.premium && (
          <div className={`${css.aside} ${advertising}`}>
            <h3 className={heading.lg}>{home.premium.title}</h3>
            <p className={small}>{home.premium.text}</p>
            <ContactButton about={home.premium.title} />
          </div>
        )}
      </div>
    </div>
  </Section>
);
