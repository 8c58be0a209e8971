import type { SimulatorModule } from 'virtual:catalog';
import { BookOpen, Presentation } from 'lucide-react';
import { Link } from 'wouter';
import { button } from '../../ui/controls.css';
import { useHydrated } from '../../ui/hydration';
import { NOT_LOADED } from '../../ui/useLoaded';
import { goTo } from '../../visit/arrival';
import { RunForm } from './form/RunForm';
import { PageHeader } from './PageHeader';
import * as css from './page.css';
import { ShareBar } from './ShareBar';
import { Stage } from './Stage';
import { useShow } from './show/useShow';
import { useSimulator } from './useSimulator';

export function SimulatorPage(module: SimulatorModule) {
  const { info: simulator, slots, lesson } = module;
  const session = useSimulator(module);
  const { shown, runtime, controls } = session;
  const { status, state } = controls.playback;
  const hydrated = useHydrated();
  const { Show, embedded, failed, opener, present, leave } = useShow();

  if (Show)
    return <Show module={module} session={session} onLeave={embedded ? undefined : leave} />;
  if (embedded) return failed && <p role="alert">{NOT_LOADED}</p>;
  return (
    <div className={css.page}>
      <PageHeader simulator={simulator} />
      <RunForm simulator={simulator} slots={slots} session={session} status={status} />
      <Stage
        module={module}
        shown={shown}
        controls={controls}
        input={session.draft.input}
        layout="wide"
        renderBlocks={(blocks) =>
          runtime && <runtime.Blocks blocks={blocks} seed={session.seed} level={2} />
        }
        onReport={() => goTo(document.getElementById('informe'))}
      >
        <ShareBar session={session}>
          <button
            ref={opener}
            type="button"
            className={button.quiet}
            disabled={!hydrated}
            onClick={present}
          >
            <Presentation /> Presentar
          </button>
        </ShareBar>
        {failed && <p role="alert">{NOT_LOADED}</p>}
      </Stage>
      {lesson && (
        <p className={css.lesson}>
          <BookOpen />
          <span>
            Para entenderlo a fondo, lee la lección <Link href={lesson.href}>{lesson.title}</Link>.
          </span>
        </p>
      )}
      {shown && runtime && (
        <runtime.Report
          simulator={simulator}
          shown={shown}
          state={state}
          onRepeat={session.repeatWith}
        />
      )}
    </div>
  );
}
