import type { EventView } from "../../connection/protocol";
import { Select } from "../../ui/fields";
import { roundName } from "./event";
import { words } from "./words";

interface Props {
  view: EventView;
  last: number;
  value: number;
  onChange: (round: number) => void;
}

export function RoundSelect({ view, last, value, onChange }: Props) {
  const options = view.tables.slice(0, last).map((_, at) => [at + 1, roundName(view, at + 1)] as const);
  return <Select bare label={words().rounds} value={value} options={options} onChange={onChange} />;
}
