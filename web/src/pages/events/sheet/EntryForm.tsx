import { useState } from "preact/hooks";
import type { Entered, ShownGame } from "../../../connection/protocol";
import { type GameEntry, scoreEntry } from "../../../rules/scoring";
import { GameForm } from "../../../sheet/GameForm";
import { words as sheetWords } from "../../../sheet/words";
import { confirm } from "../../../ui/confirm";
import { toast } from "../../../ui/toast";
import { words as uiWords } from "../../../ui/words";
import { Action } from "../Action";
import { nameOf } from "../event";
import { keepUnsent, type UnsentGame } from "../unsent";
import type { EventProps } from "../WithEvent";
import { words } from "../words";
import { inColumns } from "./results";

interface Props extends EventProps {
  unsent: UnsentGame;
  games: ShownGame[];
  tableKey?: string;
  onSaved: (entered: Entered) => void;
}

export function EntryForm({ event: { view, post, send }, unsent, games, tableKey, onSaved }: Props) {
  const say = words();
  const [isSaving, setSaving] = useState(false);
  const { event: _, draft, seats, ...about } = unsent;
  const shown = games[about.game - 1];
  const isCorrection = !!shown?.result && shown.version === about.version;

  /** Two phones at a table may each enter the same game, one after the other. */
  async function isNewGame(entry: GameEntry): Promise<boolean> {
    const scores = scoreEntry(entry, view.settings.rules).scores.join();
    const twin = games.findIndex(({ result }) => result && inColumns(result, seats).scores.join() === scores);
    if (twin < 0 || shown?.result) return true;
    return confirm({ title: say.game(about.game), text: say.sameAsGame(twin + 1), yes: say.anotherGame });
  }

  async function save(entry: GameEntry) {
    if (!(await isNewGame(entry))) return;
    setSaving(true);
    const saved = await post<Entered>("/results", { ...about, seats, entry, key: tableKey });
    setSaving(false);
    if (!saved) return;
    keepUnsent(unsent, null);
    toast(saved.answer.is_disputed ? say.organiserDecides : say.saved);
    onSaved(saved.answer);
  }

  async function strike() {
    if (await send({ type: "strike_result", ...about })) keepUnsent(unsent, null);
  }

  return (
    <div class="stack">
      <h3>{isCorrection ? sheetWords().correct(about.game) : say.game(about.game)}</h3>
      {shown?.result && !isCorrection && <p role="status">{say.enteredMeanwhile}</p>}
      <GameForm
        names={seats.map((player) => nameOf(view, player))}
        rules={view.settings.rules}
        draft={draft}
        isSaving={isSaving}
        onChange={(to) => keepUnsent(unsent, { ...unsent, draft: to })}
        onSave={save}
      >
        <button type="button" class="button" onClick={() => keepUnsent(unsent, null)}>
          {uiWords().cancel}
        </button>
        {isCorrection && view.you.is_organiser && shown.rivals.length === 0 && (
          <Action run={strike}>{say.strike}</Action>
        )}
      </GameForm>
    </div>
  );
}
