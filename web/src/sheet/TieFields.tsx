import { isolated, listed } from "../language";
import { Select } from "../ui/fields";
import { type GameDraft, type Tie, withRack } from "./draft";
import { words } from "./words";

const SIZES = Array.from({ length: 60 }, (_, at) => [at + 1, String(at + 1)] as const);
const UNKNOWN = [null, "…"] as const;

interface Props {
  tie: Tie;
  names: readonly string[];
  draft: GameDraft;
  onChange: (draft: GameDraft) => void;
}

/** Asks only what the tie of a blocked game depends on. */
export function TieFields({ tie, names, draft, onChange }: Props) {
  const say = words().tie;
  const nameOf = (seat: number) => isolated(names[seat] ?? "");
  const players = draft.racks.flatMap(({ part }, seat) => (part === "absent" ? [] : [seat]));
  return (
    <div class="tie-fields stack">
      <p>{say.bySum(listed(tie.seats.map(nameOf)))}</p>
      {tie.toCount.map((seat) => (
        <Select<number | null>
          key={seat}
          label={say.sizeOf(nameOf(seat))}
          value={draft.racks[seat]?.size ?? null}
          options={[UNKNOWN, ...SIZES]}
          onChange={(size) => onChange(withRack(draft, seat, { size }))}
        />
      ))}
      {tie.needsLeader && (
        <>
          <p>{say.bySize}</p>
          <Select<number | null>
            label={say.leader}
            value={draft.leader}
            options={[UNKNOWN, ...players.map((seat) => [seat, nameOf(seat)] as const)]}
            onChange={(leader) => onChange({ ...draft, leader })}
          />
        </>
      )}
    </div>
  );
}
