import type { Typed } from "../../coach/solverLinks";
import { words } from "./words";

const LONGEST_TEXT = 4000;
const EXAMPLES = { table: "r4 r5 r6, b9-12, kbo7", rack: "r7 k2 j" };

interface Props {
  typed: Typed;
  wrong?: keyof Typed;
  onChange: (typed: Typed) => void;
}

export function TextFields({ typed, wrong, onChange }: Props) {
  return (
    <div class="entry-fields">
      {(["table", "rack"] as const).map((field) => (
        <label key={field}>
          {words()[field]}
          <textarea
            dir="ltr"
            rows={field === "table" ? 3 : 2}
            maxLength={LONGEST_TEXT}
            placeholder={EXAMPLES[field]}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            aria-invalid={wrong === field}
            aria-describedby="entry-status"
            value={typed[field]}
            onInput={(event) => onChange({ ...typed, [field]: event.currentTarget.value })}
          />
        </label>
      ))}
    </div>
  );
}
