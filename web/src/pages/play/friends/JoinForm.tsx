import { useEffect, useState } from "preact/hooks";
import { describeRefusal } from "../../../connection/refusals";
import { words as connectionWords } from "../../../connection/words";
import { isName, isTaken, LONGEST_NAME, nickname, ownName } from "../../../game/people/nickname";
import { words as peopleWords } from "../../../game/people/words";
import { mostSeats } from "../../../game/setup";
import { rememberInHistory } from "../../../ui/navigation";
import type { AtTable } from "./PlayerRow";
import { words } from "./words";

export function JoinForm({ room, view }: AtTable) {
  const say = words();
  const [suggested, setSuggested] = useState(() => ownName(view.players));
  const [typed, setTyped] = useState<string | null>(null);
  const [isSent, setSent] = useState(false);
  const [problem, setProblem] = useState("");
  // Somebody else may sit down under the suggested name first.
  useEffect(() => {
    if (isTaken(suggested, view.players)) setSuggested(ownName(view.players));
  }, [view.players]);
  const name = typed ?? suggested;
  // The visitor has already chosen this table, from a list or an invitation.
  useEffect(() => {
    if (!history.state?.sitsDown) return;
    rememberInHistory({ sitsDown: false });
    join();
  }, []);
  async function join(event?: Event) {
    event?.preventDefault();
    if (!isName(name)) return setProblem(peopleWords().nameNeeded);
    setSent(true);
    const refusal = await room.connection.send({ type: "join", name });
    if (refusal) setProblem(describeRefusal(refusal));
    else nickname.value = name.trim();
    setSent(false);
  }
  if (view.players.length >= mostSeats(view.rules)) return <p class="card lobby-wide">{say.full}</p>;
  if (view.access === "locked")
    return (
      <p class="card lobby-wide">
        {connectionWords().refusals.locked} {say.mayWatch}
      </p>
    );
  return (
    <form class="card stack lobby-wide" onSubmit={join}>
      {!view.seat_loss && <h2>{say.invited}</h2>}
      <label for="join-name">{peopleWords().yourName}</label>
      <div class="link-field">
        <input
          id="join-name"
          dir="auto"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem("");
          }}
        />
        <button type="submit" class="button primary" disabled={isSent}>
          {say.join}
        </button>
      </div>
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
