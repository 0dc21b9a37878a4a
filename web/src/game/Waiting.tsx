import "./game.css";
import type { ComponentChildren } from "preact";
import { Menu } from "../ui/Menu";
import { words as uiWords } from "../ui/words";

/** The bare table, until there is a game to put on it. If that is held up, the menu is the way on. */
export function Waiting({ notice, children }: { notice?: string | null; children?: ComponentChildren }) {
  return (
    <main class="game">
      <h1 class="unseen">Rummikub</h1>
      <div class="bar waiting-bar">{notice && <Menu />}</div>
      <p class={notice ? "notice" : "unseen"} role="status">
        {notice ?? uiWords().loading}
        {children}
      </p>
    </main>
  );
}
