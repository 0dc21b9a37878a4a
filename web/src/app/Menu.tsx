import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { chooseLanguage, LANGUAGES, type Language, language } from "../language";
import { Dialog } from "./Dialog";
import { Segments, Select, Switch } from "./fields";
import { Icon, IconButton } from "./Icon";
import { SPEEDS, soundOn, speed, THEMES, theme } from "./preferences";
import { toast } from "./toast";
import { words } from "./words";

const LINKS = [
  ["/", "play", "play"],
  ["/games", "games", "tiles"],
  ["/rules", "rules", "book"],
  ["/lesson", "lesson", "learn"],
  ["/puzzle", "puzzle", "puzzle"],
  ["/solver", "solver", "search"],
  ["/review", "review", "chart"],
] as const;

function Preferences() {
  const say = words();
  return (
    <>
      <Select
        label={say.language}
        value={language.value}
        options={Object.entries(LANGUAGES) as [Language, string][]}
        onChange={(code) => chooseLanguage(code).catch(() => toast(say.unreachable))}
      />
      <Segments
        label={say.theme}
        value={theme.value}
        options={THEMES.map((name) => [name, say.themes[name]] as const)}
        onChange={(name) => (theme.value = name)}
      />
      <Select
        label={say.speed}
        value={speed.value}
        options={SPEEDS.map((name) => [name, say.speeds[name]] as const)}
        onChange={(name) => (speed.value = name)}
      />
      <Switch label={say.sound} value={soundOn.value} onChange={(on) => (soundOn.value = on)} />
    </>
  );
}

/** The menu button and its sheet. `children` are the present page's own entries. */
export function Menu({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const say = words();
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon="menu" label={say.menu} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={say.menu} class="sheet" onClose={close}>
          {children && (
            <div class="menu-entries" onClickCapture={close}>
              {children}
            </div>
          )}
          <nav class="menu-entries" aria-label={say.menu}>
            {LINKS.map(([href, name, icon]) => (
              <a key={href} class="button quiet" href={href}>
                <Icon name={icon} />
                {say.pages[name]}
              </a>
            ))}
          </nav>
          <Preferences />
        </Dialog>
      )}
    </>
  );
}
