import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DraftReport } from "../../board/props";
import type { RoomCommand } from "../../connection/connection";
import { describeRefusal } from "../../connection/refusals";
import type { Table } from "../../rules/tiles";
import { withdrawQuestion } from "../../ui/confirm";
import type { GameState } from "./useGameState";

/** Carries the player's work on the board to the server. */
export function useTurn({ room, view, board, seat, active, isLive }: GameState) {
  const [busyAt, setBusyAt] = useState<number | null>(null);
  const [touchedAt, setTouchedAt] = useState<number | null>(null);
  const revision = useRef(0);
  // Reading another tab's draft starts the board afresh, which must wait for its animations.
  if (isLive) revision.current = room.drafts.revision.value;

  // The clock or another tab may end the turn while the board is asking about it.
  useLayoutEffect(() => (active ? withdrawQuestion : undefined), [active, view.version]);

  async function finish(command: RoomCommand): Promise<void> {
    setBusyAt(view.version);
    const refusal = await room.connection.send(command);
    if (!refusal) return;
    setBusyAt(null);
    board.current?.say(describeRefusal(refusal), "error");
  }

  function keep(report: DraftReport): void {
    setTouchedAt(report.touched ? view.version : null);
    if (seat === null || view.phase !== "playing" || report.saved === room.drafts.memo(seat)) return;
    room.drafts.keep(seat, report.saved, active && report.touched ? report.table : null);
  }

  return {
    busy: busyAt === view.version,
    // After a reload the board has not reported yet, but the server knows.
    touched: touchedAt === view.version || (active && room.preview.value !== null),
    revision: revision.current,
    keep,
    lay: (table: Table) => finish({ type: "lay", version: view.version, table: table as string[][] }),
    draw: () => finish({ type: "draw", version: view.version }),
  };
}
