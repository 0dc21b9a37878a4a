import "./menu.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { savedSetup } from "../game/setup";
import { words as gameWords } from "../game/words";
import { loadFriends } from "../pages/play/loadFriends";
import { Dialog } from "../ui/Dialog";
import { EaseSwitches } from "../ui/EaseSwitches";
import { Icon } from "../ui/Icon";
import { MenuAction, type OpenMenuProps } from "../ui/Menu";
import { address } from "../ui/navigation";
import { words as uiWords } from "../ui/words";
import { Settings } from "./Settings";
import { type Link, sections } from "./sections";
import { words } from "./words";

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="menu-section" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

function PageLink({ link: [href, icon, label], onClick }: { link: Link; onClick: () => void }) {
  const isHere = href === address.value.pathname;
  return (
    <a class="button quiet" href={href} aria-current={isHere ? "page" : undefined} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </a>
  );
}

/** All its sections lie open, so that every page is one tap from here. */
export function SiteMenu({ children, onNewGame, onClose }: OpenMenuProps) {
  const [showsSettings, setShowsSettings] = useState(false);
  if (showsSettings) return <Settings onClose={onClose} />;
  const say = words();
  function newGame() {
    onClose();
    onNewGame?.();
  }
  async function invite() {
    onClose();
    await (await loadFriends())?.openTable(savedSetup().rules);
  }
  const entries = (links: Link[]) =>
    links.map((link) =>
      link[0] === "/" && onNewGame ? (
        <MenuAction key={link[0]} icon="plus" label={gameWords().newGame} onClick={newGame} />
      ) : (
        <PageLink key={link[0]} link={link} onClick={onClose} />
      ),
    );
  const { play, people, realTiles, learn, me } = sections();
  return (
    <Dialog title={uiWords().menu} class="sheet menu" onClose={onClose}>
      <section class="menu-ease" aria-label={say.ease}>
        <EaseSwitches />
      </section>
      {children && (
        <div class="menu-game">
          <Section title={say.thisGame}>
            <div onClickCapture={onClose}>{children}</div>
          </Section>
        </div>
      )}
      <nav class="menu-pages" aria-label={uiWords().menu}>
        <Section title={say.sections.play}>{entries(play)}</Section>
        <Section title={say.sections.people}>
          <MenuAction icon="friends" label={gameWords().playWithFriends} onClick={invite} />
          {entries(people)}
        </Section>
        <Section title={say.sections.realTiles}>{entries(realTiles)}</Section>
        <Section title={say.sections.learn}>{entries(learn)}</Section>
        <Section title={say.sections.me}>
          {entries(me)}
          <MenuAction icon="globe" label={say.settings} onClick={() => setShowsSettings(true)} />
        </Section>
      </nav>
    </Dialog>
  );
}
