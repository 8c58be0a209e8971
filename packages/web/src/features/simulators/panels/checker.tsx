import type { SimulatorState } from '@simulacro/engine/runs';
import { grouped } from '@simulacro/engine/text';
import { ClipboardPaste } from 'lucide-react';
import { memo } from 'react';
import { Link } from 'wouter';
import { button } from '../../../ui/controls.css';
import { row } from '../../../ui/primitives.css';
import { TextControl } from '../form/TextControl';
import { Panel } from '../report/Panel';
import type { ControlProps, Slots } from '../slots';
import { CredentialList } from './CredentialList';
import * as css from './panels.css';

const SHOWN_LINES = 20;

/** While it runs, the whole list is below, and a browser lays out every line of a box. */
function abridged(list: string): string {
  const lines = list.split('\n');
  const more = lines.length - SHOWN_LINES;
  return more > 1
    ? [...lines.slice(0, SHOWN_LINES), `… y ${grouped(more)} líneas más`].join('\n')
    : list;
}

const CredentialBox = ({ field, value, example, locked, onChange }: ControlProps) => (
  <TextControl field={field} value={locked ? abridged(String(value)) : value} onChange={onChange}>
    <div className={row}>
      <button type="button" className={button.quiet} onClick={() => onChange(example)}>
        <ClipboardPaste /> Cargar ejemplo
      </button>
      <Link href="/simulators/cpanel-checker" className={css.related}>
        Probar el checker de cPanel
      </Link>
    </div>
  </TextControl>
);

const Rows = memo(({ rows }: { rows: SimulatorState['credentials'] }) => {
  if (!rows.length) return null;
  const resolved = rows.filter(({ status }) => status !== 'checking').length;
  return (
    <Panel level={2} title={`Resultados: ${grouped(resolved)} de ${grouped(rows.length)}`}>
      <CredentialList rows={rows} />
    </Panel>
  );
});

export const slots: Slots = {
  controls: { credentials: CredentialBox },
  secret: true,
  Panel: ({ state }) => <Rows rows={state.credentials} />,
};
