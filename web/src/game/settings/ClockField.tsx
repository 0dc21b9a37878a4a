/** The time for a turn: a usual one, or any other. */
import { useState } from "preact/hooks";
import { Select } from "../../ui/fields";
import { describeDuration, UNITS, type Unit, unitName, unitOf } from "../durations";
import { isAllowed, RANGES } from "../setup";
import { words } from "../words";

const { minute, hour, day } = UNITS;
const USUAL = [null, 30, 40, 60, 120, 5 * minute, hour, day, 2 * day, 3 * day, 7 * day, 14 * day];

interface Props<Seconds> {
  seconds: Seconds;
  onChange: (seconds: Seconds) => void;
}

function AnyTime({ seconds, onChange }: Props<number>) {
  const [unit, setUnit] = useState(unitOf(seconds));
  const [amount, setAmount] = useState(String(seconds / UNITS[unit]));
  const inSeconds = (typed: string, of: Unit) => Math.round(Number(typed) * UNITS[of]);
  const offer = (wanted: number) => isAllowed("clock_seconds", wanted) && onChange(wanted);
  const isWrong = !isAllowed("clock_seconds", inSeconds(amount, unit));
  const [least, most] = RANGES.clock_seconds;
  const say = words().otherTime;
  return (
    <div class="any-time">
      <input
        type="number"
        step="any"
        aria-label={say.amount}
        aria-invalid={isWrong}
        value={amount}
        onInput={({ currentTarget: { value } }) => setAmount(value)}
        onChange={({ currentTarget: { value } }) => offer(inSeconds(value, unit))}
      />
      <Select
        bare
        label={say.unit}
        value={unit}
        options={(Object.keys(UNITS) as Unit[]).map((each) => [each, unitName(each)] as const)}
        onChange={(to) => {
          setUnit(to);
          offer(inSeconds(amount, to));
        }}
      />
      <p role="status" class={isWrong ? "error" : "soft"}>
        {say.range(describeDuration(least), describeDuration(most))}
      </p>
    </div>
  );
}

interface FieldProps extends Props<number | null> {
  /** The times to choose from. Null is no clock. */
  usual?: readonly (number | null)[];
}

export function ClockField({ seconds, usual = USUAL, onChange }: FieldProps) {
  const [isTyping, setTyping] = useState(false);
  const say = words();
  const isOther = isTyping && seconds !== null;
  const times = [...new Set([...usual, seconds])].sort((a, b) => (a ?? 0) - (b ?? 0));
  return (
    <>
      <Select<number | null | "other">
        label={say.rules.clock_seconds}
        value={isOther ? "other" : seconds}
        options={[
          ...times.map((each) => [each, each === null ? say.noClock : describeDuration(each)] as const),
          ["other", say.otherTime.choose],
        ]}
        onChange={(choice) => {
          setTyping(choice === "other");
          onChange(choice === "other" ? (seconds ?? minute) : choice);
        }}
      />
      {isOther && <AnyTime seconds={seconds} onChange={onChange} />}
    </>
  );
}
