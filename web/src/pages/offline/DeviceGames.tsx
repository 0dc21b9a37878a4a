import { isOfThisBuild, readRooms, type SavedRoom } from "../../connection/offline/saves";
import { readFinished } from "../../connection/offline/uploads";
import { useAnswer } from "../../connection/useAnswer";
import { seatName } from "../../game/names";
import { caughtUp } from "../../game/offline/upkeep";
import { language, listed } from "../../language";
import { download } from "../../ui/download";
import { words } from "./words";

const when = (time: number) =>
  new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

function opponents(room: SavedRoom): string {
  const { players } = room.view;
  return isOfThisBuild(room) ? listed(players.slice(1).map((_, at) => seatName(players, at + 1))) : "";
}

/** What only this device has: unfinished games, and finished ones that the server has not got. */
export function DeviceGames() {
  const say = words();
  const { answer } = useAnswer(() => Promise.all([readRooms(), readFinished()]), caughtUp.value);
  const [rooms = [], finished = []] = answer ?? [];
  const unfinished = rooms.filter((room) => !room.spareFor && room.view.phase === "playing");
  const waiting = finished.filter((game) => !game.refusedBy).length;
  if (unfinished.length + finished.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{say.gamesTitle}</h2>
      {unfinished.map((room) => (
        <a key={room.code} class="button device-game" href={`/t/${room.code}`}>
          <span>{opponents(room)}</span>
          <span class="soft">{when(room.changedAt)}</span>
        </a>
      ))}
      {waiting > 0 && <p>{say.waiting(waiting)}</p>}
      {finished
        .filter((game) => game.refusedBy)
        .map(({ id, record, finishedAt }) => (
          <div key={id} class="row">
            <p>{say.refused(when(finishedAt))}</p>
            <button type="button" class="button" onClick={() => download(record, `rummikub-${id}.json`)}>
              {say.saveFile}
            </button>
          </div>
        ))}
    </section>
  );
}
