import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  disabled?: boolean;
}

/** A labelled drop-down over values of any type. */
export function Select<Value>({ label, value, options, onChange, bare, disabled }: ChoiceProps<Value>) {
  const id = useId();
  const chosen = String(value);
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={chosen}
        disabled={disabled}
        onChange={({ currentTarget: select }) => {
          const option = options[select.selectedIndex];
          // The owner of the value may decline the change.
          select.value = chosen;
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices side by side. */
export function Segments<Value>({ label, value, options, onChange, bare }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} class={bare ? "unseen" : undefined}>
        {label}
      </span>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Switch(props: { label: string; value: boolean; onChange: (value: boolean) => void }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
