import type { GameView, RoomView } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { openRoom } from "../../connection/rooms";
import { withWords } from "../../language";
import { confirm } from "../../ui/confirm";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { isGuest } from "../cast/cast";
import { describeGivingUp, hasHadTurn } from "../resigning";
import { roomPolicy } from "../roomPolicy";
import { lastSetup, type Setup } from "../setup";
import { words } from "../words";

/** The game that a new one would take the place of. */
export interface Present {
  view: RoomView;
  game: GameView;
  /** Whether the player has moved a tile in this turn. */
  touched: boolean;
}

function mayReplace({ view, game, touched }: Present): Promise<boolean> | boolean {
  const say = words();
  const seat = game.hand?.seat ?? 0;
  const isUnderWay = !game.result && (touched || hasHadTurn(game, seat));
  const hasTotals = view.games_played > 0 && !view.match_over;
  if (!(isUnderWay || hasTotals)) return true;
  const givingUp = roomPolicy(view).isRated ? describeGivingUp(view, game, seat) : say.notScored;
  const costs = [isUnderWay && givingUp, hasTotals && say.totalsRestart];
  return confirm({
    title: isUnderWay ? say.abandonTitle : say.newMatchTitle,
    text: costs.filter(Boolean).join(" "),
    yes: say.newGame,
    no: say.keepPlaying,
  });
}

export const isReplaceable = ({ view, game }: Present): boolean =>
  roomPolicy(view).isReplaceable && game.hand !== null;

/** Deals a solo game, once the player has agreed to what that costs. */
export async function dealAnew(setup: Setup, present: Present): Promise<void> {
  const replaces = isReplaceable(present) ? present.view.code : null;
  if (replaces && !(await mayReplace(present))) return;
  const { view, game } = present;
  const isLost = replaces && roomPolicy(view).isRated && !game.result && hasHadTurn(game, 0);
  try {
    const code = await openRoom({ kind: "solo", ...setup, replaces });
    // A guest may be gone by the next visit.
    if (!setup.computers.some(isGuest)) lastSetup.value = setup;
    navigate("/", { replace: replaces !== null, state: { code } });
    // It explains the next opponents. A chosen one may have its own word to say.
    if (isLost && setup.match_me)
      void withWords(import("../ladder/latestChange")).then(({ tellLatestChange }) => tellLatestChange());
  } catch (error) {
    toast(describeError(error));
  }
}
