import {
  type CheckResult,
  faultText,
  type Verdict,
  verdictText,
} from '@simulacro/engine/workshops';
import { CircleCheck, CircleX, X } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../../../../ui/IconButton';
import { plainList, small, stack, visuallyHidden } from '../../../../ui/primitives.css';
import { Inline } from '../../Inline';
import { Call } from '../inspector/Call';
import * as css from './editor.css';

function Check({ check: { title, why, calls } }: { check: CheckResult }) {
  const [open, setOpen] = useState<number>();
  const passed = why === undefined;
  return (
    <li className={css.check}>
      {passed ? (
        <CircleCheck className={css.sign.passed} />
      ) : (
        <CircleX className={css.sign.failed} />
      )}
      <div>
        <span className={visuallyHidden}>{passed ? 'Pasa: ' : 'Falla: '}</span>
        {passed ? title : <strong>{title}</strong>}
        {!passed && (
          <p>
            <Inline text={why} />
          </p>
        )}
      </div>
      {!passed && calls.length > 0 && (
        <ol aria-label="Sus últimas peticiones" className={css.calls}>
          {calls.map((call, index) => (
            <Call
              key={call.number}
              call={call}
              inputs={[]}
              open={open === index}
              onToggle={() => setOpen(open === index ? undefined : index)}
            />
          ))}
        </ol>
      )}
    </li>
  );
}

interface Props {
  verdict: Verdict;
  /** The editor holds other code by now. */
  isStale: boolean;
  onClose(): void;
}

export function Result({ verdict, isStale, onClose }: Props) {
  const { passed, checks, fault, lesson } = verdict;
  return (
    <section
      aria-label="Resultado"
      className={css.result[isStale ? 'stale' : passed ? 'passed' : 'failed']}
    >
      <div className={css.resultHead}>
        <h3 className={css.resultTitle}>{verdictText(verdict)}</h3>
        <IconButton label="Cerrar el resultado" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      {isStale && (
        <p className={small}>El código ha cambiado desde entonces: vuelve a comprobarlo.</p>
      )}
      {fault && <p>{faultText(fault)}</p>}
      {lesson && (
        <p className={css.lesson}>
          <Inline text={lesson} />
        </p>
      )}
      {checks.length > 0 && (
        <ul className={`${plainList} ${stack[2]}`}>
          {checks.map((check) => (
            <Check key={check.title} check={check} />
          ))}
        </ul>
      )}
    </section>
  );
}
