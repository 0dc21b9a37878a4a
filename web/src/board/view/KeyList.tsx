import { Dialog } from "../../ui/Dialog";
import { SHORTCUTS } from "../input/keys";
import { words } from "../words";

export function KeyList({ onClose }: { onClose: () => void }) {
  const { keys } = words();
  const rows: [string[], string][] = [
    [["←", "↑", "↓", "→"], keys.walk],
    [["Enter"], keys.press],
    [["Shift", "←", "→"], keys.nudge],
    [["Esc"], keys.release],
    ...SHORTCUTS.map(([key, name]): [string[], string] => [[key], name()]),
    [["?"], keys.list],
  ];
  return (
    <Dialog title={keys.title} onClose={onClose} class="key-list">
      <dl>
        {rows.map(([caps, meaning]) => (
          <div key={caps.join()}>
            <dt dir="ltr">
              {caps.map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">{keys.gestures}</p>
    </Dialog>
  );
}
