import { connectOffline } from "../../connection/offline/connect";
import { words } from "../../connection/offline/words";
import { RoomPage } from "./RoomPage";

export default function OfflineRoomPage({ code }: { code: string }) {
  return <RoomPage code={code} connect={connectOffline} ownWords={words()} />;
}
