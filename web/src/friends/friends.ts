/** The chunk that the game's page fetches for a table of friends. */
import "./friends.css";

export { Curtain } from "./Curtain";
export { Lobby } from "./Lobby";
export { openTable } from "./openTable";
export { Bubble } from "./Reactions";
export { BackToLobby, StandIn, TakeBack } from "./Seating";
export { TableButtons } from "./TableDialog";
