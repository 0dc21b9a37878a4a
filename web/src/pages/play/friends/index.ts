/** The chunk that the game's page fetches for a table with other people. */
import "./friends.css";
import type { ComponentType } from "preact";
import type { RoomView } from "../../../connection/protocol";
import type { FriendsParts } from "../../../game/friends";
import { TurnNotice } from "../../../game/notifications/TurnNotice";
import { roomPolicy } from "../../../game/roomPolicy";
import { atEvent } from "./AtEvent";
import { BackToLobby, SeatLoss } from "./Leaving";
import { Lobby } from "./Lobby";
import { HideRack, PassDevice } from "./PassDevice";
import type { AtTable } from "./PlayerRow";
import { StandIn, TakeBack } from "./StandIns";
import { amongStrangers } from "./Strangers";
import { TableButtons } from "./TableDialog";

export { openTable } from "./openTable";

const amongFriends = {
  TurnNotice,
  BackToLobby,
  SeatLoss,
  Lobby,
  HideRack,
  PassDevice,
  StandIn,
  TakeBack,
  TableButtons,
};

export function partsFor(view: RoomView): Partial<FriendsParts> & { Lobby: ComponentType<AtTable> } {
  if (view.event) return atEvent;
  return roomPolicy(view).isPaired ? amongStrangers : amongFriends;
}
