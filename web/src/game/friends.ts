import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RoomView } from "../connection/protocol";
import type { GameState } from "./state/useGameState";

type Part = ComponentType<{ state: GameState }>;

/** What only a table of friends needs. The page passes it in, so that a solo game never loads it. */
export interface FriendsParts {
  /** In the top bar. */
  TableButtons: Part;
  /** In place of the rack. */
  PassDevice: Part;
  SeatLoss: ComponentType<{ view: RoomView }>;
  /** In the status line. */
  StandIn: Part;
  TakeBack: Part;
  HideRack: Part;
  TurnNotice: Part;
  /** Under the scores. */
  BackToLobby: Part;
  /** In place of the button for the next game, where all must agree to one. */
  Rematch: ComponentType<{ state: GameState; onAsk: () => void }>;
}

export const Friends = createContext<Partial<FriendsParts>>({});

export const useFriends = () => useContext(Friends);
