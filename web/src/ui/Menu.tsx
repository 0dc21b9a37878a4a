import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Icon, IconButton, type IconName } from "./Icon";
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

export function Menu(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const Opened = useContext(OpenMenu);
  return (
    <>
      {useContext(BesideMenu)}
      <IconButton icon="menu" label={words().menu} onClick={() => setOpen(true)} />
      {isOpen && <Opened {...props} onClose={() => setOpen(false)} />}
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
