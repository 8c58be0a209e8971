import { courses } from 'virtual:academy';
import { counted } from '@simulacro/engine/text';
import { Download } from 'lucide-react';
import { useId, useState } from 'react';
import { Link } from 'wouter';
import { loadLesson } from '../../../curriculum/load-lesson';
import { lessonsOf } from '../../../curriculum/outline';
import { button, fieldLabel } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { Prose } from '../../../ui/Prose';
import { row, small, stack } from '../../../ui/primitives.css';
import { saveFile } from '../../../ui/save-file';
import { NOT_LOADED } from '../../../ui/useLoaded';
import { useRemembered } from '../../../visit/page-state';
import { bankOf } from './bank';
import { gift, moodleXml } from './formats';
import * as css from './questions.css';

const OPEN = courses.filter(({ kind }) => kind !== 'locked');

const FORMATS = [
  { name: 'Moodle XML', ending: '.xml', type: 'application/xml', write: moodleXml },
  { name: 'GIFT', ending: '-gift.txt', type: 'text/plain', write: gift },
];

function Exporter() {
  const [chosen, choose] = useRemembered('course', '');
  const [status, setStatus] = useState('');
  const course = OPEN.find((each) => each.id === chosen) ?? OPEN[0];
  const id = useId();

  async function save({ ending, type, write }: (typeof FORMATS)[number]) {
    if (!course) return;
    setStatus('Reuniendo las preguntas…');
    const lessons = await Promise.all(
      lessonsOf(course).map(async ({ key, title }) => {
        const lesson = await loadLesson(key);
        return lesson ? { title, questions: lesson.questions } : [];
      }),
    ).then(
      (all) => all.flat(),
      () => undefined,
    );
    if (!lessons) return setStatus(NOT_LOADED);
    saveFile(`preguntas-${course.id}${ending}`, type, write(bankOf(course.title, lessons)));
    const total = lessons.flatMap(({ questions }) => questions).length;
    setStatus(
      `El archivo tiene ${counted(total, 'pregunta')}, de ${counted(lessons.length, 'lección', 'lecciones')}.`,
    );
  }

  return (
    <fieldset aria-label="Exportar" disabled={!useHydrated()} className={stack[3]}>
      <div>
        <label htmlFor={id} className={fieldLabel}>
          Curso o programa
        </label>
        <select
          id={id}
          className={css.course}
          value={course?.id}
          onChange={({ target }) => {
            choose(target.value);
            setStatus('');
          }}
        >
          {OPEN.map((each) => (
            <option key={each.id} value={each.id}>
              {each.title}
            </option>
          ))}
        </select>
      </div>
      <div className={row}>
        {FORMATS.map((format, index) => (
          <button
            key={format.name}
            type="button"
            className={button[index ? 'secondary' : 'primary']}
            onClick={() => save(format)}
          >
            <Download /> {format.name}
          </button>
        ))}
      </div>
      <p role="status" className={small}>
        {status}
      </p>
    </fieldset>
  );
}

export const QuestionsPage = () => (
  <Prose
    title="Preguntas para tu aula virtual"
    intro="Descarga las preguntas de un curso, con su respuesta y la explicación de cada opción, y arma con ellas un cuestionario."
  >
    <Exporter />
    <h2>Impórtalas en Moodle</h2>
    <ol>
      <li>Abre el banco de preguntas de tu curso y elige «Importar».</li>
      <li>
        Marca el formato que descargaste y sube el archivo. Si dudas, usa Moodle XML. GIFT es texto,
        más fácil de editar a mano.
      </li>
      <li>Deja marcada la opción de obtener la categoría del archivo: tendrás una por lección.</li>
    </ol>
    <h2>Antes de ponerles nota</h2>
    <p>
      Son las mismas preguntas de las lecciones, y sus respuestas están a la vista en este sitio.
      Sirven para repasar, pero no como examen secreto. Algunas mencionan el ejemplo de su lección,
      así que léelas antes de elegirlas.
    </p>
    <p>
      Los ejercicios interactivos y los laboratorios no caben en estos formatos. Para pedirlos,{' '}
      <Link href="/teachers">crea una tarea</Link>.
    </p>
  </Prose>
);
