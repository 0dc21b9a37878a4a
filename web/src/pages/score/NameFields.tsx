import { useId } from "preact/hooks";
import { randomId } from "../../connection/randomId";
import { isolated } from "../../language";
import { IconButton } from "../../ui/Icon";
import { MOST_PLAYERS, namesOf, type Player } from "./evening";
import { evenings } from "./evenings";
import { words } from "./words";

const FEWEST_FIELDS = 4;
const MOST_SUGGESTIONS = 30;

/** There is an empty field for as long as there is a free seat. */
export function withFreeField(fields: readonly Player[]): readonly Player[] {
  const hasEnough = fields.length >= FEWEST_FIELDS && !fields.at(-1)?.name;
  return hasEnough || fields.length >= MOST_PLAYERS
    ? fields
    : withFreeField([...fields, { id: randomId(), name: "" }]);
}

interface Props {
  fields: readonly Player[];
  /** The id of the field to mend. */
  wrong?: string;
  onChange: (fields: readonly Player[]) => void;
}

export function NameFields({ fields, wrong, onChange }: Props) {
  const list = useId();
  const say = words();
  const known = new Set(evenings.value.flatMap(({ players }) => namesOf(players)));
  const suggestions = [...known].filter((name) => !namesOf(fields).includes(name)).slice(0, MOST_SUGGESTIONS);
  // Enter leads on to the next name, and from an empty field sends the form.
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const next = event.currentTarget.closest("li")?.nextElementSibling?.querySelector("input");
    if (event.key !== "Enter" || event.isComposing || !event.currentTarget.value || !next) return;
    event.preventDefault();
    next.focus();
  };
  const moveUp = (at: number) =>
    onChange(fields.toSpliced(at - 1, 2, ...fields.slice(at - 1, at + 1).reverse()));
  return (
    <>
      <ol class="name-fields">
        {fields.map(({ id, name }, at) => (
          <li key={id}>
            <input
              name={id}
              list={list}
              autocomplete="off"
              autocapitalize="words"
              enterKeyHint="next"
              placeholder={say.player(at + 1)}
              aria-label={say.player(at + 1)}
              aria-invalid={id === wrong}
              value={name}
              onKeyDown={onKeyDown}
              onInput={({ currentTarget }) =>
                onChange(withFreeField(fields.with(at, { id, name: currentTarget.value })))
              }
            />
            {name && at > 0 && (
              <IconButton
                icon="back"
                class="move-up"
                label={say.moveUp(isolated(name))}
                onClick={() => moveUp(at)}
              />
            )}
            {name && (
              <IconButton
                icon="close"
                class="take-off"
                label={say.takeOff(isolated(name))}
                onClick={() => onChange(withFreeField(fields.toSpliced(at, 1)))}
              />
            )}
          </li>
        ))}
      </ol>
      <datalist id={list}>
        {suggestions.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
