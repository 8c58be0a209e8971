import { SOURCE_FILE } from '@simulacro/engine/labs';
import { grouped } from '@simulacro/engine/text';
import { type Bench, faultText, verdictText, WORKSHOP_LIMITS } from '@simulacro/engine/workshops';
import { Play, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { button } from '../../../../ui/controls.css';
import { Notice } from '../../../../ui/Notice';
import { small, visuallyHidden } from '../../../../ui/primitives.css';
import { Tabs, tabPanelProps } from '../../../../ui/Tabs';
import { useRemembered } from '../../../../visit/page-state';
import { compact, pane } from '../panes.css';
import { Diff } from './Diff';
import * as css from './editor.css';
import { Patches } from './Patches';
import { Result } from './Result';
import type { Code } from './useCode';

const CODE = { id: 'code', label: 'Código' };
const PATCHES = { id: 'patches', label: 'Parches' };
const CHANGES = { id: 'changes', label: 'Cambios' };

interface Props {
  bench: Bench;
  code: Code;
  patchesFirst: boolean;
  onCheck(): void;
}

/** It keeps the focus when there is nothing left for it to do. */
const Tool = ({
  label,
  onClick,
  children,
}: {
  label: string;
  onClick?(): void;
  children: ReactNode;
}) => (
  <button
    type="button"
    className={button.quiet}
    aria-label={label}
    title={label}
    aria-disabled={!onClick}
    onClick={onClick}
  >
    {children}
  </button>
);

export function EditorPane({ bench, code, patchesFirst, onCheck }: Props) {
  const { original, verdict } = bench;
  const { view, text, fault, isUnsaved } = code;
  const id = useId();
  const tabs = [
    ...(bench.patches.length ? (patchesFirst ? [PATCHES, CODE] : [CODE, PATCHES]) : [CODE]),
    CHANGES,
  ];
  const [chosen, choose] = useRemembered('editor', '');
  const selected = Math.max(
    0,
    tabs.findIndex((tab) => tab.id === chosen),
  );
  const shown = tabs[selected];
  const [closed, close] = useState<typeof verdict>();
  const box = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const excess = text.length - WORKSHOP_LIMITS.sourceLength;

  useLayoutEffect(() => {
    if (view) holder.current?.replaceChildren(view.dom);
  }, [view]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new result comes at the top
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
  }, [verdict, selected]);

  function check() {
    if (code.save()) onCheck();
  }

  function onKeyDown(event: KeyboardEvent) {
    // AltGr reports itself as Ctrl+Alt.
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.key === 's') code.save();
    else if (event.key === 'Enter') check();
    else return;
    event.preventDefault();
  }

  const isChecked = verdict?.source === text;
  const standing = isUnsaved
    ? 'Sin guardar'
    : verdict && isChecked
      ? verdict.passed
        ? 'Pasa'
        : 'No pasa'
      : text === original
        ? 'Original'
        : 'Guardado';

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the two buttons below
    <div className={pane} onKeyDown={onKeyDown}>
      <div className={css.bar}>
        <Tabs
          id={id}
          label="Vistas del editor"
          tabs={tabs}
          selected={selected}
          onSelect={(index) => choose(tabs[index]?.id ?? '')}
        />
        <Tool label="Deshacer" onClick={code.undo}>
          <Undo2 />
        </Tool>
        <Tool label="Rehacer" onClick={code.redo}>
          <Redo2 />
        </Tool>
        <Tool
          label="Volver al código original"
          onClick={text === original ? undefined : () => code.apply(original)}
        >
          <RotateCcw />
        </Tool>
      </div>
      <div
        ref={box}
        {...tabPanelProps(id, selected)}
        tabIndex={shown === CHANGES ? 0 : -1}
        className={css.view}
      >
        {verdict && verdict !== closed && (
          <Result
            verdict={verdict}
            isStale={!isChecked}
            onClose={() => {
              close(verdict);
              box.current?.focus();
            }}
          />
        )}
        <div ref={holder} hidden={shown !== CODE} translate="no" className={css.holder} />
        {shown === PATCHES && <Patches bench={bench} code={code} />}
        {shown === CHANGES && (
          <div className={css.padded}>
            <p className={small}>
              {text === original
                ? 'El código sigue igual que al principio.'
                : 'Lo que ha cambiado respecto al código original.'}
            </p>
            {text !== original && <Diff from={original} to={text} context={2} />}
          </div>
        )}
      </div>
      <div role="alert" className={css.trouble}>
        {excess > 0 ? (
          <Notice tone="danger">
            El código pasa del límite de {grouped(WORKSHOP_LIMITS.sourceLength)} caracteres. Quita{' '}
            {grouped(excess)} para guardarlo.
          </Notice>
        ) : (
          fault && !isUnsaved && <Notice tone="danger">{faultText(fault)}</Notice>
        )}
      </div>
      <div className={css.foot}>
        <p className={css.file}>
          <code>{SOURCE_FILE}</code>
          <span role="status" className={isUnsaved ? css.unsaved : undefined}>
            {standing}
            {verdict && isChecked && (
              <span className={visuallyHidden}>. {verdictText(verdict)}</span>
            )}
          </span>
        </p>
        <button
          type="button"
          className={compact.secondary}
          title="Ctrl+S"
          aria-disabled={!isUnsaved}
          onClick={code.save}
        >
          Guardar
        </button>
        <button type="button" className={compact.primary} title="Ctrl+Enter" onClick={check}>
          <Play /> Comprobar
        </button>
      </div>
    </div>
  );
}
