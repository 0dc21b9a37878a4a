import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { Menu } from "./Menu";
import { gameAddress, visit } from "./navigation";
import { words } from "./words";

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Rummikub` : "Rummikub";
  }, [title]);
}

/** What the shell has to say about the page, between its bar and its content. */
export const BelowBar = createContext<ComponentChildren>(null);

interface Props {
  title: string;
  /** Fills the window without scrolling, for a page with a board. Otherwise it is a column of text. */
  fill?: boolean;
  /** Extra controls for the bar. */
  actions?: ComponentChildren;
  /** Where the way back leads, if not to the table that the visitor came from. */
  back?: string;
  backLabel?: string;
  children: ComponentChildren;
}

/** The frame of every page but the game: a way back, the heading, the menu. */
export function Page({ title, fill, actions, back, backLabel, children }: Props) {
  useTitle(title);
  const heading = useRef<HTMLHeadingElement>(null);
  // After a link, no page load tells a screen reader where it is.
  useLayoutEffect(() => {
    if (visit.peek() > 0 && document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div class={fill ? "page page-fill" : "page"}>
      <header class="bar">
        <div class="bar-side">
          <a class="button quiet" href={back ?? gameAddress.value}>
            <Icon name="back" />
            <span class="wide-only">{backLabel ?? words().backToGame}</span>
          </a>
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="bar-side">
          {actions}
          <Menu />
        </div>
      </header>
      {useContext(BelowBar)}
      <main>{children}</main>
    </div>
  );
}

/** A page that could not be shown, and the way on from there. */
export function Problem({ message, canRetry }: { message: string; canRetry?: boolean }) {
  return (
    <Page title="Rummikub">
      <div class="card stack">
        <p role="alert">{message}</p>
        <div class="row">
          {canRetry && (
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {words().retry}
            </button>
          )}
          <a class="button" href="/">
            {words().backToGame}
          </a>
        </div>
      </div>
    </Page>
  );
}
