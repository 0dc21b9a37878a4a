import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../board/view/Face";
import type { TableRules } from "../connection/protocol";
import { copiesOf } from "../game/setup";
import { isolated } from "../language";
import { NEVER_OPENED, penalisesNeverOpening, rackSum } from "../rules/scoring";
import { isJoker, JOKER } from "../rules/tiles";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { type GameDraft, isByTiles, needsRack, OPENINGS, type RackDraft } from "./draft";
import { RackDialog, TappedTiles, withTile } from "./RackTiles";
import { words } from "./words";

interface Props {
  name: string;
  seat: number;
  rack: RackDraft;
  draft: GameDraft;
  rules: TableRules;
  isWrong: boolean;
  onChange: (change: Partial<RackDraft>) => void;
  children?: ComponentChildren;
}

/** What one player was left with: a sum and jokers, or tile by tile. */
export function RackFields({ name, seat, rack, draft, rules, isWrong, onChange, children }: Props) {
  const [isTapping, setTapping] = useState(false);
  const say = words();
  const jokers = rack.tiles.filter(isJoker);
  const numbers = rack.tiles.filter((tile) => !isJoker(tile));
  const title = say.rackOf(isolated(name));
  const mayBePenalised =
    penalisesNeverOpening(rules) && (draft.winner !== "blocked" || rack.part === "resigned");
  return (
    <fieldset class="rack-fields">
      <legend>
        <bdi>{name}</bdi> {rack.part === "resigned" && <span class="tag">{say.parts.resigned}</span>}
      </legend>
      {needsRack(draft, seat, rules) && (
        <>
          <div class="rack-sum">
            <input
              name={`rack-${seat}`}
              inputMode="numeric"
              enterKeyHint="next"
              autocomplete="off"
              dir="ltr"
              placeholder={say.sum}
              aria-label={title}
              aria-invalid={isWrong}
              value={isByTiles(rack) ? rackSum({ tiles: numbers }, rules) : rack.typed}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) =>
                onChange({ typed: currentTarget.value, tiles: jokers, size: null })
              }
            />
            <button
              type="button"
              class="button single-tap"
              aria-label={say.addJoker(rules.joker_cost)}
              title={say.addJoker(rules.joker_cost)}
              disabled={jokers.length >= copiesOf(JOKER, rules)}
              onClick={() => onChange(withTile(rack, JOKER))}
            >
              <Face tile={JOKER} />
              <bdi dir="ltr">+{rules.joker_cost}</bdi>
            </button>
            <button type="button" class="button" onClick={() => setTapping(true)}>
              <Icon name="grid" />
              {say.tapTiles}
            </button>
          </div>
          {rack.tiles.length > 0 && <TappedTiles rack={rack} onChange={onChange} />}
        </>
      )}
      {mayBePenalised && (
        <Select
          bare
          label={say.openingOf(isolated(name))}
          value={rack.opening}
          options={OPENINGS.map(
            (each) =>
              [each, say.openings[each] + (each === "opened" ? "" : ` (${NEVER_OPENED[each]})`)] as const,
          )}
          onChange={(opening) => onChange({ opening })}
        />
      )}
      {children}
      {isTapping && (
        <RackDialog
          title={title}
          rack={rack}
          rules={rules}
          taken={draft.racks.flatMap(({ tiles }, at) => (needsRack(draft, at, rules) ? tiles : []))}
          onChange={onChange}
          onClose={() => setTapping(false)}
        />
      )}
    </fieldset>
  );
}
