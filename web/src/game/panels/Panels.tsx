import { signal } from "@preact/signals";
import { isBoolean, stored } from "../../storage";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { MenuAction } from "../../ui/Menu";
import { words as uiWords } from "../../ui/words";
import type { GameState } from "../state/useGameState";
import { words } from "../words";
import { MoveList } from "./MoveList";
import { Tracker } from "./Tracker";

const PANELS = {
  tracker: { icon: "grid", Content: Tracker, pinned: stored("tracker", 1, false, isBoolean) },
  moves: { icon: "list", Content: MoveList, pinned: stored("moves", 1, false, isBoolean) },
} as const;

type PanelName = keyof typeof PANELS;
const NAMES = Object.keys(PANELS) as PanelName[];

/** On a wide screen the panels stay beside the table. Elsewhere one at a time opens over it. */
const wide = matchMedia("(min-width: 62.5em) and (min-height: 32.5em)");
const isWide = signal(wide.matches);
wide.addEventListener("change", () => (isWide.value = wide.matches));
const overlay = signal<PanelName | null>(null);

function togglePanel(name: PanelName): void {
  const { pinned } = PANELS[name];
  if (isWide.peek()) pinned.value = !pinned.peek();
  else overlay.value = overlay.peek() === name ? null : name;
}

export function PanelButtons() {
  if (!isWide.value) return null;
  return NAMES.map((name) => (
    <button
      key={name}
      type="button"
      class="button quiet square"
      aria-label={words()[name]}
      title={words()[name]}
      aria-pressed={PANELS[name].pinned.value}
      onClick={() => togglePanel(name)}
    >
      <Icon name={PANELS[name].icon} />
    </button>
  ));
}

/** For the menu, where the bar has no room for their buttons. */
export function PanelActions() {
  if (isWide.value) return null;
  return NAMES.map((name) => (
    <MenuAction key={name} icon={PANELS[name].icon} label={words()[name]} onClick={() => togglePanel(name)} />
  ));
}

export function Panels({ state }: { state: GameState }) {
  const say = words();
  if (overlay.value) {
    const { Content } = PANELS[overlay.value];
    return (
      <Dialog title={say[overlay.value]} onClose={() => (overlay.value = null)}>
        <Content state={state} />
      </Dialog>
    );
  }
  const open = NAMES.filter((name) => isWide.value && PANELS[name].pinned.value);
  if (open.length === 0) return null;
  return (
    <div class="panels">
      {open.map((name) => {
        const { Content } = PANELS[name];
        return (
          <section key={name} class={`panel panel-${name}`} aria-label={say[name]}>
            <div class="panel-head">
              <h2>{say[name]}</h2>
              <IconButton icon="close" label={uiWords().close} onClick={() => togglePanel(name)} />
            </div>
            <Content state={state} />
          </section>
        );
      })}
    </div>
  );
}
