// Joins an exported file to this browser's progress, and says what came of it.

import { courses } from 'virtual:academy';
import { workshops } from 'virtual:workshop-cards';
import { counted, decodeText } from '@simulacro/engine/text';
import { ownLabs } from '../../curriculum/outline';
import { continues, currentAttempt } from '../../record/attempts';
import { catchUp } from '../../record/catch-up';
import { type Fault, MAX_ATTEMPTS, MAX_BYTES, type Read } from '../../record/format';
import { FILE_KEY, lastWorkedAt, own, type Progress } from '../../record/record';
import { CAUSES } from '../../record/SaveWarning';
import { exportedUpTo, keep } from '../../record/safekeeping';
import { labTally, overallStanding } from '../../record/standing';
import type { Trouble } from '../../record/store';
import { progressStore } from '../../record/useProgress';
import { readCopy } from './storage-copy';

export interface Outcome {
  tone: 'accent' | 'warning' | 'danger';
  paragraphs: string[];
}

const REFUSALS: Record<Fault, string> = {
  damaged: 'El archivo está dañado o incompleto. Vuelve a exportarlo.',
  foreign: 'Este archivo no es un progreso exportado desde este sitio.',
  'too-new':
    'El archivo es de una versión más reciente del sitio. Recarga la página y prueba de nuevo.',
  'too-large': `El archivo supera el límite de ${MAX_BYTES / 2 ** 20} MB.`,
  'too-many-attempts': `El archivo supera el límite de ${MAX_ATTEMPTS} intentos en un laboratorio.`,
};

const REMEDIES: Record<Trouble, string> = {
  blocked: 'permite que el sitio guarde datos, o usa otro navegador, e impórtalo de nuevo',
  full: 'libera espacio, por ejemplo borrando intentos antiguos en cada laboratorio',
  damaged: 'presiona «Descartar los datos ilegibles», al principio de esta página',
  'too-new': 'recarga la página con conexión e impórtalo de nuevo',
};

function gains(before: Progress, after: Progress): string {
  const [was, is] = [overallStanding(courses, before), overallStanding(courses, after)];
  const mended = labTally(workshops, after).done - labTally(workshops, before).done;
  const labs = is.labs.done - was.labs.done + mended;
  const lessons = `${counted(is.lessons.done - was.lessons.done, 'lección completada', 'lecciones completadas')} más`;
  if (!labs) return lessons;
  return `${lessons} y ${counted(labs, 'laboratorio completado', 'laboratorios completados')} más`;
}

/** A sentence for each lab where the file and this browser held different attempts. */
function rivalries(before: Progress, file: Progress, after: Progress): string[] {
  return [...courses.flatMap(ownLabs), ...workshops].flatMap(({ id, title, goals }) => {
    const [mine, theirs, open] = [before, file, after].map(({ labs }) =>
      currentAttempt(own(labs, id)),
    );
    if (!mine?.commands.length || !theirs?.commands.length || !open) return [];
    if (continues(mine, theirs) || continues(theirs, mine)) return [];
    const whose = continues(open, mine) ? 'el de este navegador' : 'el del archivo';
    return `En «${title}» había dos intentos. Queda abierto ${whose}, con ${open.goals.length} de ${counted(goals.length, 'objetivo')}. El otro sigue guardado: puedes retomarlo en la página del laboratorio.`;
  });
}

async function readFile(file: File): Promise<Read & { skipped?: number }> {
  if (file.size > MAX_BYTES) return { fault: 'too-large' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? readCopy(decodeText(new Uint8Array(bytes))) : { fault: 'damaged' };
}

export async function importFile(file: File): Promise<Outcome> {
  const read = await readFile(file);
  if (read.fault) {
    return { tone: 'danger', paragraphs: [`${REFUSALS[read.fault]} Tu progreso no ha cambiado.`] };
  }
  const before = progressStore.getSnapshot().progress;
  keep(() => read.progress, true);
  catchUp(progressStore);
  const { progress: after, trouble } = progressStore.getSnapshot();
  if (trouble) {
    const text = `El archivo se ha leído, pero no se ha podido guardar: ${CAUSES[trouble]}. Solo lo verás hasta que cierres la página. Consérvalo y ${REMEDIES[trouble]}.`;
    return { tone: 'danger', paragraphs: [text] };
  }
  // With no work of its own beyond its last copy, this browser holds nothing that a file lacks.
  if (lastWorkedAt(before) <= Number(exportedUpTo.get()))
    exportedUpTo.set(String(lastWorkedAt(after)));
  return {
    tone: read.skipped ? 'warning' : 'accent',
    paragraphs: [
      `Progreso importado y unido al que tenías: ${gains(before, after)}.`,
      ...rivalries(before, read.progress, after),
      ...(Object.keys(read.progress.labs).some((key) => key.startsWith(FILE_KEY))
        ? ['Incluye trabajo en laboratorios de un archivo: abre cada archivo para seguir.']
        : []),
      ...(read.skipped
        ? [
            `No se ha podido leer todo el archivo: ${counted(read.skipped, 'parte omitida', 'partes omitidas')}.`,
          ]
        : []),
    ],
  };
}
