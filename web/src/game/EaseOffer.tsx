/** Large print and steady hands are offered above the rack, until they are looked at or a game is played out. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isBoolean, stored } from "../storage";
import { Dialog } from "../ui/Dialog";
import { EaseSwitches } from "../ui/EaseSwitches";
import { largePrint, steadyHands } from "../ui/preferences";
import type { GameState } from "./state/useGameState";
import { words } from "./words";

const wasOffered = stored("easeOffered", 1, false, isBoolean);
const isOpen = signal(false);

export function EaseOffer({ state: { game, seat } }: { state: GameState }) {
  const isPlayedOut = game.result !== null && game.turns.length > 0 && seat !== null;
  useEffect(() => {
    if (isPlayedOut) wasOffered.value = true;
  }, [isPlayedOut]);
  if (wasOffered.value || largePrint.value || steadyHands.value || seat === null) return null;
  return (
    <button type="button" class="button chip" onClick={() => (isOpen.value = true)}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M1 20L7 4l6 16M3 15h8M15 20l4-10 4 10M16.5 17h5" />
      </svg>
      <span class="wide-only">{words().ease.offer}</span>
    </button>
  );
}

/** Apart from its button, which gives way to whatever the board has to say. */
export function EaseDialog() {
  function close() {
    isOpen.value = false;
    wasOffered.value = true;
  }
  useEffect(() => () => (isOpen.value = false), []);
  if (!isOpen.value) return null;
  return (
    <Dialog title={words().ease.offer} onClose={close} class="ease">
      <EaseSwitches about={words().ease} />
      <p>{words().ease.inMenu}</p>
    </Dialog>
  );
}
