import { signal } from "@preact/signals";
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon, IconButton, type IconName } from "./Icon";
import { visit } from "./navigation";
import { words } from "./words";

interface Props {
  /** The entries that belong to the game on screen. */
  children?: ComponentChildren;
  /** Given by the front page, whose menu offers a new game in place of a link to itself. */
  onNewGame?: () => void;
}

export type OpenMenuProps = Props & { onClose: () => void };

/** What the menu button opens. The shell provides it, since only it knows the pages. */
export const OpenMenu = createContext<ComponentType<OpenMenuProps>>(() => null);

/** What every bar shows beside its menu button, likewise. */
export const BesideMenu = createContext<ComponentChildren>(null);

/** It stays open while a page finishes loading beneath it, and closes on the way to another. */
const openedAtVisit = signal<number | null>(null);

export function Menu(props: Props) {
  const isOpen = openedAtVisit.value === visit.value;
  const Opened = useContext(OpenMenu);
  return (
    <>
      {useContext(BesideMenu)}
      <IconButton icon="menu" label={words().menu} onClick={() => (openedAtVisit.value = visit.peek())} />
      {isOpen && <Opened {...props} onClose={() => (openedAtVisit.value = null)} />}
    </>
  );
}

export function MenuAction({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="button quiet" onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
