/** The chunk that the game's page fetches for a table of friends. */
import "./friends.css";

export { TurnNotice } from "../../../game/notifications/TurnNotice";
export { BackToLobby, SeatLoss } from "./Leaving";
export { Lobby } from "./Lobby";
export { openTable } from "./openTable";
export { HideRack, PassDevice } from "./PassDevice";
export { StandIn, TakeBack } from "./StandIns";
export { amongStrangers } from "./Strangers";
export { TableButtons } from "./TableDialog";
