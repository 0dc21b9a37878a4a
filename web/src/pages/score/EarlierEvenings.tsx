import { describeError } from "../../connection/refusals";
import { isolated, language, listed } from "../../language";
import { confirm } from "../../ui/confirm";
import { IconButton } from "../../ui/Icon";
import { toast } from "../../ui/toast";
import { type Evening, namesOf } from "./evening";
import { deleteEvening, openEvening } from "./evenings";
import { stopSharing } from "./sharing";
import { words } from "./words";

export const dayOf = ({ begunAt }: Evening): string =>
  new Date(begunAt).toLocaleDateString(language.value, { dateStyle: "medium" });

function Entry({ evening }: { evening: Evening }) {
  const say = words();
  const names = listed(namesOf(evening.players).map(isolated));
  const open = () => {
    openEvening(evening);
    scrollTo(0, 0);
  };
  const remove = async () => {
    if (!(await confirm({ title: say.deleteEvening(dayOf(evening)), text: names, yes: say.delete }))) return;
    // Without the evening, nothing could end its link.
    stopSharing(evening).then(
      () => deleteEvening(evening.id),
      (error) => toast(describeError(error)),
    );
  };
  return (
    <li>
      <button type="button" class="button quiet single-tap" onClick={open}>
        <span>
          {dayOf(evening)} · {say.games(evening.games.length)}
        </span>
        <span class="soft">{names}</span>
      </button>
      <IconButton icon="close" label={say.deleteEvening(dayOf(evening))} onClick={remove} />
    </li>
  );
}

export function EarlierEvenings({ evenings }: { evenings: readonly Evening[] }) {
  if (evenings.length === 0) return null;
  return (
    <section class="card stack earlier-evenings">
      <h2>{words().earlier}</h2>
      <ul>
        {evenings
          .toSorted((one, other) => other.begunAt - one.begunAt)
          .map((evening) => (
            <Entry key={evening.id} evening={evening} />
          ))}
      </ul>
    </section>
  );
}
