import type { EventView } from "../../connection/protocol";
import { isPresent, nameOf } from "./event";

/** It tells its length to the projector's styles, which shrink a long name before they cut it. */
export function Name({ view, player }: { view: EventView; player: number }) {
  const name = nameOf(view, player);
  return (
    <span class="seat-name" style={{ "--letters": [...name].length }}>
      <bdi class={isPresent(view, player) ? undefined : "has-left"}>{name}</bdi>
    </span>
  );
}
