import { Download, Play } from 'lucide-react';
import { Link } from 'wouter';
import { button } from '../../../ui/controls.css';
import { useHydrated } from '../../../ui/hydration';
import { Prose } from '../../../ui/Prose';
import { row } from '../../../ui/primitives.css';
import { saveFile } from '../../../ui/save-file';
import { useHandTo } from '../../../visit/handed-file';
import { EXAMPLE } from './example';
import { Parts } from './Parts';
import { Workbench } from './Workbench';

function Example() {
  const open = useHandTo('/labs/file');
  const hydrated = useHydrated();
  const shared = { type: 'button', className: button.secondary, disabled: !hydrated } as const;
  return (
    <div className={row}>
      <button {...shared} onClick={() => open(new File([EXAMPLE], 'lab.yaml'))}>
        <Play /> Probar el ejemplo
      </button>
      <button {...shared} onClick={() => saveFile('lab.yaml', 'application/yaml', EXAMPLE)}>
        <Download /> Descargar el ejemplo
      </button>
    </div>
  );
}

export const OwnLabPage = () => (
  <Prose
    title="Escribe tu laboratorio"
    intro="Un laboratorio es un archivo de texto. Lo escribes, lo compruebas aquí y lo repartes, sin programar ni instalar nada."
  >
    <h2>1. Parte del ejemplo</h2>
    <p>
      Tiene menos de cien líneas: un log que investigar, una cuenta que proteger y una fuga que
      cerrar. Hazlo una vez, descárgalo y ábrelo con un editor de texto, como el Bloc de notas o
      Visual Studio Code.
    </p>
    <Example />
    <p>Su formato, YAML, tiene pocas reglas:</p>
    <ul>
      <li>La sangría dice qué va dentro de qué. Hazla con espacios, nunca con tabuladores.</li>
      <li>
        Pon entre comillas simples el texto que empiece por un signo, como{' '}
        <code>{"'{{copia}}'"}</code>, o que contenga dos puntos seguidos de un espacio.
      </li>
      <li>
        Tras <code>|</code>, las líneas sangradas son texto libre y no necesitan comillas.
      </li>
    </ul>
    <h2 id="comprobar">2. Compruébalo tras cada cambio</h2>
    <p>
      Cada error aparece con su línea. Si no hay ninguno, se prueba tu solución con 20 semillas:
      debe cumplir los objetivos y mostrar cada respuesta antes de darla, y las respuestas deben
      cambiar de una semilla a otra.
    </p>
    <Workbench />
    <h2>3. Hazlo tuyo</h2>
    <p>
      Todo tiene que ser ficticio: nombres terminados en <code>.example</code> o <code>.test</code>,
      y direcciones de <code>192.0.2.x</code>, <code>198.51.100.x</code> o <code>203.0.113.x</code>.
      El archivo puede ocupar hasta 200 KB.
    </p>
    <Parts />
    <p>
      Las demás claves, como las de máquinas, DNS y ataques, están en{' '}
      <code>docs/lab-reference.md</code>, dentro del código del sitio (en inglés).
    </p>
    <h2>4. Repártelo y corrige</h2>
    <p>
      Pasa el archivo a tu grupo. Cada estudiante presiona <strong>Abrir un laboratorio</strong> en{' '}
      <Link href="/labs">Laboratorios</Link> y, al terminar, descarga su intento. El archivo
      contiene la solución, y cualquiera puede leerla: sirve para practicar, no como examen.
    </p>
    <p>
      Para corregir, arrastra tu archivo .yaml y los intentos a{' '}
      <Link href="/teachers/grade">Corregir entregas</Link>. El tuyo debe ir suelto, no dentro de
      una carpeta o un ZIP: así nadie puede colar una versión más fácil.
    </p>
    <h3>Si lo cambias con la clase empezada</h3>
    <ul>
      <li>
        <strong>Un título, una pista o una explicación:</strong> sigue siendo la misma versión.
        Quien abra el archivo nuevo continúa donde estaba.
      </li>
      <li>
        <strong>Datos, archivos, páginas o respuestas:</strong> es otra versión. Cada intento se
        conserva y se puede repetir en la nueva con un botón. Los ya entregados se corrigen si
        todavía cumplen sus objetivos; si no, necesitas el archivo anterior, así que guarda una
        copia.
      </li>
    </ul>
  </Prose>
);
