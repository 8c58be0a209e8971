import type { Field, Input } from '@simulacro/engine/runs';
import { fieldLabel } from '../../../ui/controls.css';
import type { Slots } from '../slots';
import { FieldControl } from './FieldControl';
import * as css from './form.css';

interface Props {
  fields: readonly Field[];
  input: Input;
  example: Input;
  controls: Slots['controls'];
  locked: boolean;
  onChange(input: Input): void;
}

const groupOf = (field: Field) => (field.kind === 'toggle' ? field.group : undefined);

export function Fields({ fields, input, example, controls, locked, onChange }: Props) {
  function control(field: Field) {
    const Control = controls?.[field.id] ?? FieldControl;
    // Another target is another organisation.
    const { org, ...withoutOrg } = input;
    const kept = field.id === 'target' ? withoutOrg : input;
    return (
      <Control
        key={field.id}
        field={field}
        value={input[field.id] ?? ''}
        input={input}
        locked={locked}
        example={example[field.id] ?? ''}
        onChange={(value, others) => onChange({ ...kept, ...others, [field.id]: value })}
      />
    );
  }

  const groups = [...new Set(fields.map(groupOf))].filter((group) => group !== undefined);
  return (
    <>
      {fields.filter((field) => !groupOf(field)).map(control)}
      {groups.map((group) => (
        <fieldset key={group} className={css.wholeRow}>
          <legend className={fieldLabel}>{group}</legend>
          <div className={css.toggles}>
            {fields.filter((field) => groupOf(field) === group).map(control)}
          </div>
        </fieldset>
      ))}
    </>
  );
}
