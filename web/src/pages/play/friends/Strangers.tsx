/** What differs at a table that a search has filled: it has no host and no lobby. */
import { useEffect } from "preact/hooks";
import type { Player, RoomView } from "../../../connection/protocol";
import { ownSeats, plainName } from "../../../game/names";
import { TurnNotice } from "../../../game/notifications/TurnNotice";
import { searchLike } from "../../../game/people/paces";
import { hasHadTurn } from "../../../game/resigning";
import type { GameState } from "../../../game/state/useGameState";
import { words as gameWords } from "../../../game/words";
import { isolated, listed } from "../../../language";
import { Page } from "../../../ui/Page";
import { toast } from "../../../ui/toast";
import { words as uiWords } from "../../../ui/words";
import { TableButtons } from "./TableDialog";
import { words } from "./words";

function others({ players }: RoomView, applies: (player: Player) => boolean): string {
  return listed(
    players.flatMap((player, seat) =>
      player.human && !player.yours && applies(player) ? [plainName(players, seat)] : [],
    ),
  );
}

const hasAsked = ({ players }: RoomView) => players.some((player) => player.yours && player.wants_rematch);

/** A player who was erased or banned has lost their name, and cannot come back. */
const isGoneForGood = (player: Player) => player.human && !player.name;

function describeRematch(view: RoomView): string {
  const say = words();
  const gone = others(view, (player) => isGoneForGood(player) || (!player.connected && !view.slow));
  if (gone) return say.gone(gone);
  if (hasAsked(view)) return say.waitingFor(others(view, (player) => !player.wants_rematch));
  const asking = others(view, (player) => player.wants_rematch);
  return asking && say.wantsRematch(asking);
}

function Rematch({ state: { view }, onAsk }: { state: GameState; onAsk: () => void }) {
  const say = words();
  return (
    <>
      <p class="rematch-line" role="status">
        {describeRematch(view)}
      </p>
      <a class="button" href={searchLike(view)}>
        {say.findAnother}
      </a>
      <button
        type="button"
        class="button primary"
        disabled={hasAsked(view) || view.players.some(isGoneForGood)}
        onClick={onAsk}
      >
        {say.rematch}
      </button>
    </>
  );
}

/** Also says what leaving costs as a first game begins, and that somebody wants another. */
function Buttons({ state }: { state: GameState }) {
  const { view, game } = state;
  const asking = others(view, (player) => player.wants_rematch);
  useEffect(() => {
    if (game.hand && game.number === 1 && !hasHadTurn(game, game.hand.seat) && !view.slow)
      toast(words().stay);
  }, []);
  useEffect(() => {
    if (asking && game.hand && !document.querySelector(".rematch-line")) toast(words().wantsRematch(asking));
  }, [asking]);
  return <TableButtons state={state} />;
}

function CalledOff({ view }: { view: RoomView }) {
  const say = words();
  const isSeated = ownSeats(view.players).length > 0;
  const isOwnDoing = view.players.some((player) => player.yours && player.name === view.called_off_by);
  return (
    <Page title={say.calledOff} back="/">
      <div class="card stack">
        <p role="status">
          {isOwnDoing
            ? say.youCalledOff
            : gameWords().calledOff(isolated(view.called_off_by || gameWords().player))}
        </p>
        <div class="row">
          <a class="button primary" href={isSeated ? searchLike(view) : "/find"}>
            {isSeated ? say.findAnother : uiWords().pages.find}
          </a>
          <a class="button" href="/">
            {gameWords().playAlone}
          </a>
        </div>
      </div>
    </Page>
  );
}

export const amongStrangers = { TableButtons: Buttons, Rematch, TurnNotice, Lobby: CalledOff };
