// Not the browser's own popover, which the oldest supported browsers lack.
import { X } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import type { Term } from '../../../curriculum/content';
import { button } from '../../../ui/controls.css';
import { useDisclosure } from '../../../ui/useDisclosure';
import * as css from './term.css';

/** The glossary entries that the lesson uses. */
export const Terms = createContext<readonly Term[]>([]);

export function TermButton({ id, children }: { id: string; children: ReactNode }) {
  const { open, toggle, trigger, panel } = useDisclosure<HTMLSpanElement>();
  const entry = use(Terms).find((term) => term.id === id);
  return (
    <>
      <span className={css.unbroken}>
        <button
          ref={trigger}
          type="button"
          className={css.term}
          aria-expanded={open}
          onClick={toggle}
        >
          {children}
        </button>
      </span>
      {open && (
        <span ref={panel} role="note" className={css.definition}>
          <span className={css.head}>
            <strong>{entry?.term}</strong>
            <button type="button" className={button.quiet} aria-label="Cerrar la definición">
              <X />
            </button>
          </span>
          {entry?.definition}
        </span>
      )}
    </>
  );
}
