import { PANEL_PORTS } from '@simulacro/fixtures/simulation/checker';
import { table } from '../../scenario/blocks';
import { attack, owasp } from '../../scenario/references';
import { command, explain, failure, log, output, success, warning } from '../../scenario/script';
import { standing } from '../../scenario/standing';
import { twoDigits } from '../../text/format';
import { firewallLog } from '../../world/guard-logs';
import { AGENTS, timestamp } from '../../world/logs';
import type { World } from '../../world/world';
import type { CheckerRow } from './family';

const WEBMAIL = 2096;

function knock(world: World, port: number, filtered: boolean) {
  const { address } = world;
  if (!filtered) return success(`Connection to ${address} ${port} port [tcp/*] succeeded!`);

  return [
    firewallLog(world, port),
    failure(`nc: connect to ${address} port ${port} (tcp) timed out`),
  ];
}

function loginPage(world: World, port: number, name: string) {
  const { year, month, day } = world.start;
  const date = [month, day].map(twoDigits).join('/');
  const request = `"GET / HTTP/1.1" 200 0 "-" "${AGENTS.curl}" "-" "-" ${port}`;
  return [
    command(`curl -s https://${world.site}:${port}/ | grep '<title>'`),
    log('cpanel/access_log', 'info', (t) => {
      const time = timestamp(world, t, 'iso').split(' ')[1];
      return `${world.attacker} - - [${date}/${year}:${time} -0000] ${request}`;
    }),
    output(`<title>${name} Login</title>`),
  ];
}

export const cpanel: CheckerRow = {
  id: 'cpanel-checker',
  revision: 2,
  title: 'cPanel Checker: paneles expuestos',
  summary: 'Comprueba qué paneles del hosting muestran su formulario de acceso a cualquiera.',
  defense: {
    id: 'allowlist',
    title: 'Paneles solo por VPN',
    description: 'El firewall solo admite en cPanel y WHM las direcciones de la organización.',
    effect:
      'Cerró los puertos 2083 y 2087 a los desconocidos. El correo web sigue abierto, porque se usa desde cualquier lugar.',
  },
  takeaway:
    'Antes de preguntarte si una contraseña es buena, pregúntate quién puede llegar a escribirla. El panel del hosting está por encima de la web: quien entra en él no necesita ningún fallo del CMS.',
  next: [
    { scenario: 'cpanel-bruteforce', label: 'Ver qué le ocurre a un panel expuesto' },
    { scenario: 'revip', label: 'Ver quién más vive en este servidor' },
  ],
  inspect(world, defended) {
    const filtered = (port: number) => defended && port !== WEBMAIL;
    const reachable = PANEL_PORTS.filter(({ port }) => !filtered(port));
    return {
      probe: [
        command(`nc -zvn -w 1 ${world.address} ${PANEL_PORTS.map(({ port }) => port).join(' ')}`),
        PANEL_PORTS.map(({ port }) => knock(world, port, filtered(port))),
        explain({
          what: defended
            ? 'Llamas a los tres puertos cifrados de cPanel. Solo contesta el 2096, el del correo web; en los otros dos, el firewall descarta la conexión.'
            : 'Llamas a los tres puertos cifrados de cPanel, el panel con el que se administra un hosting. Los tres aceptan la conexión.',
          why: 'Estos paneles no pasan por el puerto 443 de la web, sino que tienen su propio servidor. Un WAF instalado en la web no ve lo que ocurre en ellos.',
          trace: defended
            ? 'Un paquete descartado por cada puerto cerrado a los desconocidos, con tu dirección en SRC y el puerto en DPT.'
            : 'Nada en los logs de la web: abres la conexión y la cierras sin pedir ninguna página.',
        }),
      ],
      contrast: [
        reachable.map(({ port, name }) => loginPage(world, port, name)),
        warning(`[!] A la vista de Internet: ${reachable.map(({ name }) => name).join(', ')}`),
        explain({
          what: 'Un puerto abierto solo es un indicio. El título de la página confirma qué formulario de acceso hay detrás. No envías ninguna contraseña.',
          why: defended
            ? 'Una contraseña robada de cPanel o WHM ya no sirve en esos puertos desde fuera. La de un buzón sí, y con el correo se recuperan otras cuentas: necesita un segundo factor.'
            : 'cPanel gobierna una cuenta y WHM, todas las del servidor. Con el formulario a la vista, cualquier contraseña filtrada puede probarse desde cualquier lugar.',
          trace:
            'Una petición GET por panel en el log propio de cPanel, con el puerto al final. No aparece en login_log, porque no has intentado entrar.',
        }),
      ],
      evidence: table(
        'Paneles del hosting',
        ['Puerto', 'Panel', 'Estado', 'Qué controla'],
        PANEL_PORTS.map(({ port, name, controls }) => [
          String(port),
          name,
          filtered(port) ? 'Filtrado' : 'Expuesto',
          controls,
        ]),
      ),
      finding: {
        id: 'exposed-panels',
        title: 'Los paneles de administración aceptan conexiones de cualquier dirección',
        severity: 'medium',
        ...standing({ mitigated: defended }),
        detail: 'No es un fallo del programa, pero deja la contraseña como única barrera.',
        fix: 'Limita cPanel y WHM a una VPN, desactiva también sus subdominios de servicio (cpanel., whm.) y exige un segundo factor. En un hosting compartido, el firewall depende del proveedor.',
        references: [owasp('A02'), attack('T1595.001')],
      },
      outcome: defended ? 'blocked' : 'success',
      summary: defended
        ? 'El firewall te cerró el paso a cPanel y a WHM. Solo queda a la vista el correo web.'
        : 'Encontraste tres formularios de acceso a la vista, y uno de ellos gobierna el servidor entero.',
    };
  },
};
