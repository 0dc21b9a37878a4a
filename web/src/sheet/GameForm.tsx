/** Entering or correcting one game: who won, and then each rack. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableRules } from "../connection/protocol";
import { signed } from "../game/names";
import { isolated } from "../language";
import { type GameEntry, scoreEntry } from "../rules/scoring";
import { Select } from "../ui/fields";
import { entryOf, type GameDraft, type Gap, gapIn, MOST_SUM, PARTS, tieIn, withRack } from "./draft";
import { RackFields } from "./RackFields";
import { TieFields } from "./TieFields";
import { words } from "./words";
import "./form.css";

interface Props {
  /** In the order of play. */
  names: readonly string[];
  rules: TableRules;
  draft: GameDraft;
  onChange: (draft: GameDraft) => void;
  /** Called only with a game that can be scored. */
  onSave: (entry: GameEntry) => void;
  isSaving?: boolean;
  /** What goes under a seat's rack. */
  below?: (seat: number) => ComponentChildren;
  /** More buttons beside Save. */
  children?: ComponentChildren;
}

function describeGap(gap: Gap, names: readonly string[]): string {
  const say = words().gaps;
  return "seat" in gap ? say[gap.kind](isolated(names[gap.seat] ?? ""), MOST_SUM) : say[gap.kind];
}

function Winners({ names, draft, onChange }: Pick<Props, "names" | "draft" | "onChange">) {
  const heading = useId();
  const choice = (winner: number | "blocked", label: ComponentChildren) => (
    <button
      key={winner}
      type="button"
      class={winner === "blocked" ? "button blocked-choice" : "button"}
      aria-pressed={draft.winner === winner}
      onClick={() =>
        onChange({ ...(winner === "blocked" ? draft : withRack(draft, winner, { part: "played" })), winner })
      }
    >
      {label}
    </button>
  );
  return (
    <fieldset class="winners" aria-labelledby={heading}>
      <p id={heading}>{words().whoWon}</p>
      {names.map((name, seat) => choice(seat, <bdi>{name}</bdi>))}
      {choice("blocked", words().blocked)}
    </fieldset>
  );
}

function Parts({ names, draft, onChange }: Pick<Props, "names" | "draft" | "onChange">) {
  const say = words();
  const [isOpen] = useState(draft.racks.some(({ part }) => part !== "played"));
  return (
    <details class="parts" open={isOpen}>
      <summary>{say.someoneLeft}</summary>
      {draft.racks.map(
        ({ part }, seat) =>
          seat !== draft.winner && (
            <Select
              key={seat}
              label={isolated(names[seat] ?? "")}
              value={part}
              options={PARTS.map((each) => [each, say.parts[each]] as const)}
              onChange={(to) => onChange(withRack(draft, seat, { part: to }))}
            />
          ),
      )}
    </details>
  );
}

function Scores({ names, entry, rules }: Pick<Props, "names" | "rules"> & { entry: GameEntry }) {
  const { scores, winner } = scoreEntry(entry, rules);
  return (
    <>
      {scores.map(
        (score, seat) =>
          score !== null && (
            <span key={seat} class={seat === winner ? "won" : undefined}>
              <bdi>{names[seat]}</bdi> <bdi dir="ltr">{signed(score)}</bdi>{" "}
            </span>
          ),
      )}
    </>
  );
}

export function GameForm({ names, rules, draft, onChange, onSave, isSaving, below, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [refused, setRefused] = useState<GameDraft | null>(null);
  const fields = () => [...(form.current?.querySelectorAll("input") ?? [])];
  const shownWinner = useRef(draft.winner);
  useLayoutEffect(() => {
    if (shownWinner.current === null) fields()[0]?.focus();
    shownWinner.current = draft.winner;
  }, [draft.winner]);

  const gap = gapIn(draft, rules);
  const tie = tieIn(draft, rules);
  const shownGap = refused === draft ? gap : null;
  const submit = (event: Event) => {
    event.preventDefault();
    if (!gap) return onSave(entryOf(draft));
    setRefused(draft);
    const questions = form.current?.querySelectorAll<HTMLSelectElement>(".tie-fields select") ?? [];
    const unanswered = [...questions].find(({ selectedIndex }) => selectedIndex === 0);
    (unanswered ?? fields().find(({ name }) => "seat" in gap && name === `rack-${gap.seat}`))?.focus();
  };
  // Enter leads on to the next rack, and from the last one saves.
  const onKeyDown = (event: KeyboardEvent) => {
    const next = fields().find((_, at, all) => all[at - 1] === event.target);
    if (event.key !== "Enter" || !next) return;
    event.preventDefault();
    next.focus();
  };
  const say = words();
  return (
    <form ref={form} class="game-form stack" onSubmit={submit} onKeyDown={onKeyDown}>
      <Winners names={names} draft={draft} onChange={onChange} />
      {draft.winner !== null && (
        <>
          <p>{say.whatIsLeft}</p>
          {draft.racks.map(
            (rack, seat) =>
              seat !== draft.winner &&
              rack.part !== "absent" && (
                <RackFields
                  key={seat}
                  {...{ seat, rack, draft, rules }}
                  name={names[seat] ?? ""}
                  isWrong={!!shownGap && "seat" in shownGap && shownGap.seat === seat && !tie}
                  onChange={(change) => onChange(withRack(draft, seat, change))}
                >
                  {below?.(seat)}
                </RackFields>
              ),
          )}
          {tie && <TieFields tie={tie} names={names} draft={draft} onChange={onChange} />}
          <Parts names={names} draft={draft} onChange={onChange} />
          <div class="game-form-foot stack">
            <p role="status" class={shownGap ? "game-scores error" : "game-scores"}>
              {shownGap && describeGap(shownGap, names)}
              {!gap && <Scores names={names} entry={entryOf(draft)} rules={rules} />}
            </p>
            <div class="row game-form-buttons">
              {children}
              <button type="submit" class="button primary single-tap" disabled={isSaving}>
                {say.save}
              </button>
            </div>
          </div>
        </>
      )}
    </form>
  );
}
