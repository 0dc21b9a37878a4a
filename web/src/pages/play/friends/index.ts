/** The chunk that the game's page fetches for a table of friends. */
import "./friends.css";

export { Lobby } from "./Lobby";
export { openTable } from "./openTable";
export { PassDevice } from "./PassDevice";
export { Bubble } from "./Reactions";
export { BackToLobby, StandIn, TakeBack } from "./Seating";
export { TableButtons } from "./TableDialog";
