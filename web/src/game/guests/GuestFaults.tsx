import { useEffect, useState } from "preact/hooks";
import type { GuestFault } from "../../connection/protocol";
import { IconButton } from "../../ui/Icon";
import { words as uiWords } from "../../ui/words";
import { computerName } from "../cast/cast";
import { plainName } from "../names";
import { DEFAULT_LEVEL } from "../setup";
import { announce } from "../state/announcements";
import type { GameState } from "../state/useGameState";
import { words } from "./words";

function Notice({ text }: { text: string }) {
  const [isRead, setRead] = useState(false);
  useEffect(() => announce(text), []);
  if (isRead) return null;
  return (
    <span class="callout">
      {text}
      <IconButton icon="close" label={uiWords().close} onClick={() => setRead(true)} />
    </span>
  );
}

/** Says why guests did not play their latest turns. Closed, it stays so until something else goes wrong. */
export default function GuestFaults({ state: { view } }: { state: GameState }) {
  const describe = (fault: GuestFault, seat: number) =>
    words()[fault](plainName(view.players, seat), computerName(DEFAULT_LEVEL));
  const text = view.players
    .flatMap(({ guest }, seat) => (guest?.fault ? describe(guest.fault, seat) : []))
    .join(" ");
  return <Notice key={text} text={text} />;
}
