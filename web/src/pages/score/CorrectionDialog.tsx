import { useState } from "preact/hooks";
import { GameForm } from "../../sheet/GameForm";
import { words as sheetWords } from "../../sheet/words";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/toast";
import {
  correctionOf,
  type Evening,
  type Game,
  namesOf,
  rulesAtTable,
  withCorrection,
  withoutGame,
} from "./evening";
import { changeEvening } from "./evenings";
import { words } from "./words";

interface Props {
  evening: Evening;
  game: Game;
  onClose: () => void;
}

export function CorrectionDialog({ evening, game, onClose }: Props) {
  const [correction, setCorrection] = useState(() => correctionOf(evening, game));
  const number = evening.games.indexOf(game) + 1;
  const say = words();
  const save = () => {
    if (!changeEvening(evening.id, (now) => withCorrection(now, correction))) toast(say.changedElsewhere);
    onClose();
  };
  const remove = async () => {
    if (!(await confirm({ title: say.removeQuestion(number), yes: say.removeGame }))) return;
    changeEvening(evening.id, (now) => withoutGame(now, game.id));
    onClose();
  };
  return (
    <Dialog title={sheetWords().correct(number)} class="correction" onClose={onClose}>
      <GameForm
        names={namesOf(correction.players)}
        rules={{ ...rulesAtTable(evening), ...correction.game.rules }}
        draft={correction.draft}
        onChange={(draft) => setCorrection({ ...correction, draft })}
        onSave={save}
      />
      <button type="button" class="button" onClick={remove}>
        {say.removeGame}
      </button>
    </Dialog>
  );
}
