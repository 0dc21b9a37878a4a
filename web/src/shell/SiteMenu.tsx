import { chooseLanguage, LANGUAGES, type Language, language } from "../language";
import { Segments, Select, Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { reactionsOn, SPEEDS, soundOn, speed, THEMES, theme } from "../ui/preferences";
import { toast } from "../ui/toast";
import { words as uiWords } from "../ui/words";
import { words } from "./words";

const LINKS = [
  ["/", "play", "play"],
  ["/find", "find", "friends"],
  ["/games", "games", "tiles"],
  ["/rules", "rules", "book"],
  ["/lesson", "lesson", "learn"],
  ["/puzzle", "puzzle", "puzzle"],
  ["/solver", "solver", "search"],
  ["/review", "review", "chart"],
  ["/me", "me", "smile"],
] as const;

function Preferences() {
  const say = words();
  return (
    <>
      <Select
        label={say.language}
        value={language.value}
        options={Object.entries(LANGUAGES) as [Language, string][]}
        onChange={(code) => chooseLanguage(code).catch(() => toast(uiWords().unreachable))}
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
      <Switch label={say.reactions} value={reactionsOn.value} onChange={(on) => (reactionsOn.value = on)} />
    </>
  );
}

/** The part of the menu that is the same on every page. */
export function SiteMenu() {
  const say = uiWords();
  return (
    <>
      <nav class="menu-entries" aria-label={say.menu}>
        {LINKS.map(([href, name, icon]) => (
          <a key={href} class="button quiet" href={href}>
            <Icon name={icon} />
            {say.pages[name]}
          </a>
        ))}
      </nav>
      <Preferences />
    </>
  );
}
