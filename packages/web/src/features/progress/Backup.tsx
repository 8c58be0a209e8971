import { Download, Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import { drafts } from '../../record/drafts';
import { lastWorkedAt } from '../../record/record';
import { exportedUpTo, exportProgress } from '../../record/safekeeping';
import { progressStore, useProgress } from '../../record/useProgress';
import { Confirm } from '../../ui/Confirm';
import { button, dangerButton } from '../../ui/controls.css';
import { FileButton } from '../../ui/FileButton';
import { useHydrated } from '../../ui/hydration';
import { Notice } from '../../ui/Notice';
import { badge, heading, muted, noPrint, row, small, stack } from '../../ui/primitives.css';
import { useStored } from '../../ui/stored';
import { NOT_LOADED } from '../../ui/useLoaded';
import type { Outcome } from './import-file';

const importFile = (file: File): Promise<Outcome> =>
  import('./import-file').then(
    (loaded) => loaded.importFile(file),
    () => ({ tone: 'danger', paragraphs: [NOT_LOADED] }),
  );

function Message({ tone, paragraphs }: Outcome) {
  return (
    <Notice tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <div className={stack[2]}>
        {paragraphs.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </Notice>
  );
}

export function Backup() {
  const { progress, trouble, resets } = useProgress();
  const [last, setLast] = useState<Outcome & { resets: number; trouble?: string }>();
  // It speaks of one learner, and of the storage as it then was.
  const outcome = last?.resets === resets && last.trouble === trouble ? last : undefined;
  const hydrated = useHydrated();
  const unexported = lastWorkedAt(progress) > Number(useStored(exportedUpTo));

  function tell(news: Outcome) {
    const { resets, trouble } = progressStore.getSnapshot();
    setLast({ ...news, resets, trouble });
  }

  function reset() {
    progressStore.reset();
    exportedUpTo.set('');
    drafts.forget();
    tell({ tone: 'accent', paragraphs: ['Progreso borrado de este navegador.'] });
  }

  return (
    <section id="copia" className={`${stack[4]} ${noPrint}`}>
      <div className={row}>
        <h2 className={heading.xl}>Llévalo contigo, o bórralo</h2>
        {unexported && <span className={badge.warning}>Tienes trabajo sin exportar</span>}
      </div>
      <p className={muted}>
        Importar suma: no quita ninguna respuesta ni ningún intento. Si el equipo es compartido,
        exporta tu progreso y bórralo al terminar.
      </p>
      <div className={row}>
        <button
          type="button"
          className={button.secondary}
          disabled={!hydrated}
          onClick={exportProgress}
        >
          <Download /> Exportar
        </button>
        <FileButton className={button.secondary} onFile={(file) => importFile(file).then(tell)}>
          <Upload /> Importar
        </FileButton>
        <Confirm
          label={
            <>
              <Trash2 /> Borrar mi progreso
            </>
          }
          className={dangerButton}
          destructive
          question="¿Borrar todo tu progreso?"
          consequence="Se eliminan de este navegador las lecciones completadas, tus respuestas y todos tus intentos en los laboratorios. Solo podrás recuperarlo si lo has exportado."
          answer="Sí, borrarlo"
          disabled={!hydrated}
          onConfirm={reset}
        />
      </div>
      <div role="status">{outcome && outcome.tone !== 'danger' && <Message {...outcome} />}</div>
      {outcome?.tone === 'danger' && <Message {...outcome} />}
      <p className={small}>
        <strong>Exporta de vez en cuando.</strong> Le pedimos al navegador que conserve tus datos,
        pero puede no hacerlo: Safari los borra si lo usas siete días sin entrar aquí, y una ventana
        privada, al cerrarse. En iPhone y iPad, la aplicación de la pantalla de inicio no comparte
        datos con Safari: exporta en uno e importa en la otra.
      </p>
    </section>
  );
}
