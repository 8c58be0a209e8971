// `/labs/file?lab=<id>` plays a kept file. Without one, it takes a file and keeps it.
import { excerpt } from '@simulacro/engine/text';
import { FolderOpen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'wouter';
import { button } from '../../../ui/controls.css';
import { FileButton } from '../../../ui/FileButton';
import { useHydrated } from '../../../ui/hydration';
import { bar } from '../../../ui/meter.css';
import { Notice } from '../../../ui/Notice';
import { container, heading, lead, muted, stack } from '../../../ui/primitives.css';
import { article } from '../../../ui/prose.css';
import { NOT_LOADED, useLoaded } from '../../../ui/useLoaded';
import { useHandedFile } from '../../../visit/handed-file';
import { useQuery } from '../../../visit/page-state';
import { keepLab, useKeptLabs } from './kept';
import { Mistakes } from './Mistakes';
import { type Reading, readLab } from './reading';

const loadPlayer = () => import('./Player');
const loadList = () => import('./KeptLabs');

/** The reading of a kept text, once it is ready. */
function useReading(text: string | undefined, onProgress: (percent: number) => void) {
  const [last, setLast] = useState<{ of: string; reading: Reading }>();
  useEffect(() => {
    let wanted = true;
    if (text)
      void readLab(text, onProgress).then((reading) => wanted && setLast({ of: text, reading }));
    return () => {
      wanted = false;
    };
  }, [text, onProgress]);
  return last?.of === text ? last?.reading : undefined;
}

export function FileLabPage() {
  const [query, changeQuery] = useQuery();
  const id = query.get('lab');
  const text = useKeptLabs().find((lab) => lab.id === id)?.text;
  const [percent, setPercent] = useState<number>();
  const kept = useReading(text, setPercent);
  const player = useLoaded(text ? loadPlayer : undefined);
  const list = useLoaded(loadList).value;
  const hydrated = useHydrated();
  const [chosen, setChosen] = useState<Reading | 'reading'>();
  const [lasts, setLasts] = useState(true);

  async function open(file: Blob) {
    setChosen('reading');
    const reading = await readLab(file, setPercent);
    if (!('lab' in reading)) return setChosen(reading);
    const { id, title, revision, goals } = reading.lab;
    const card = { id, title, revision, goals: goals.map((goal) => goal.id) };
    setLasts(keepLab({ ...card, text: reading.text }));
    changeQuery({ lab: id });
    setChosen(undefined);
  }

  useHandedFile(open);

  if (kept && 'lab' in kept && player.value) {
    return (
      <>
        {!lasts && (
          <div className={container}>
            <Notice tone="warning" role="status">
              El navegador no ha podido guardar este archivo. Si recargas, ábrelo otra vez.
            </Notice>
          </div>
        )}
        <player.value.Player key={text} file={kept} />
      </>
    );
  }

  const outcome = chosen === 'reading' ? undefined : (chosen ?? kept);
  const wrong = player.failed ? { refusal: NOT_LOADED } : outcome && !('lab' in outcome) && outcome;
  const busy = !wrong && (!hydrated || !!text || !!chosen);
  return (
    <div className={article}>
      <h1 id="archivos" className={heading.title}>
        Laboratorio de un archivo
      </h1>
      <p role="status" className={lead}>
        {busy
          ? 'Cargando…'
          : id && !text
            ? `Este navegador no tiene el archivo de «${excerpt(id)}». Pídeselo a quien te dio el enlace y ábrelo aquí.`
            : 'Abre el archivo .yaml que te han dado. Se queda en este navegador, sin enviarse a ningún sitio.'}
      </p>
      {busy && percent !== undefined && (
        <progress aria-label="Descarga del taller" className={bar} value={percent} max={100} />
      )}
      {wrong && <Mistakes of={wrong}>Si no lo has escrito tú, avisa a quien te lo dio.</Mistakes>}
      <div hidden={busy}>
        <div className={stack[5]}>
          <div>
            <FileButton className={button.primary} onFile={open}>
              <FolderOpen /> Abrir un laboratorio
            </FileButton>
          </div>
          {list && <list.KeptLabs />}
          <p className={muted}>
            También puedes <Link href="/teachers/labs">escribir el tuyo</Link>, o volver a{' '}
            <Link href="/labs">los laboratorios del sitio</Link>.
          </p>
        </div>
      </div>
    </div>
  );
}
