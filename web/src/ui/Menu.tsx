import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";
import { words } from "./words";

/** The entries that every page's menu has. The shell provides them, since only it knows the pages. */
export const CommonMenuEntries = createContext<ComponentChildren>(null);

/** What every bar shows beside its menu button, likewise. */
export const BesideMenu = createContext<ComponentChildren>(null);

/** The menu button and its sheet. `children` are the present page's own entries. */
export function Menu({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const common = useContext(CommonMenuEntries);
  const beside = useContext(BesideMenu);
  const say = words();
  const close = () => setOpen(false);
  return (
    <>
      {beside}
      <IconButton icon="menu" label={say.menu} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={say.menu} class="sheet" onClose={close}>
          {children && (
            <div class="menu-entries" onClickCapture={close}>
              {children}
            </div>
          )}
          {common}
        </Dialog>
      )}
    </>
  );
}
