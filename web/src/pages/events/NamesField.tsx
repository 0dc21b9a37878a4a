import { useId } from "preact/hooks";
import { isolated } from "../../language";
import { Switch } from "../../ui/fields";
import { LONGEST_NAME, MOST_PLAYERS } from "./event";
import { readNames } from "./readNames";
import { words } from "./words";

const LONGEST_TEXT = 100_000;

export interface PastedNames {
  readonly text: string;
  readonly byLine?: boolean;
}

export const namesIn = ({ text, byLine }: PastedNames): string[] => readNames(text, byLine).names;

/** Why these names cannot be added to so many others, or "". */
export function faultIn(names: readonly string[], others = 0): string {
  const long = names.find((name) => [...name].length > LONGEST_NAME);
  if (long) return words().nameTooLong(isolated(`${long.slice(0, 24)}…`), LONGEST_NAME);
  return names.length + others > MOST_PLAYERS ? words().refusals.event_full : "";
}

interface Props {
  label: string;
  rows: number;
  pasted: PastedNames;
  onChange: (pasted: PastedNames) => void;
}

/** Shows the names that it has found, so that a misreading is seen before it counts. */
export function NamesField({ label, rows, pasted, onChange }: Props) {
  const id = useId();
  const say = words();
  const { names, byLine } = readNames(pasted.text, pasted.byLine);
  const hasNamesakes = new Set(names.map((name) => name.toLowerCase())).size < names.length;
  return (
    <div class="stack names-field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        dir="auto"
        spellcheck={false}
        maxLength={LONGEST_TEXT}
        placeholder={say.pasteNames}
        value={pasted.text}
        onInput={({ currentTarget: { value } }) =>
          onChange(value ? { ...pasted, text: value } : { text: "" })
        }
      />
      {byLine !== null && (
        <Switch label={say.oneALine} value={byLine} onChange={(to) => onChange({ ...pasted, byLine: to })} />
      )}
      <p role="status" class="soft">
        {pasted.text.trim() && say.playerCount(names.length)} {hasNamesakes && `· ${say.namesakes}`}
      </p>
      {names.length > 0 && (
        <ul class="found-names">
          {names.slice(0, MOST_PLAYERS).map((name, at) => (
            <li key={at} dir="auto">
              {name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
