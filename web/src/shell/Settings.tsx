import { chooseLanguage, LANGUAGES, type Language, language } from "../language";
import { Dialog } from "../ui/Dialog";
import { Segments, Select, Switch } from "../ui/fields";
import { reactionsOn, SPEEDS, soundOn, speed, THEMES, theme } from "../ui/preferences";
import { toast } from "../ui/toast";
import { words as uiWords } from "../ui/words";
import { words } from "./words";

export function Settings({ onClose }: { onClose: () => void }) {
  const say = words();
  return (
    <Dialog title={say.settings} class="sheet" onClose={onClose}>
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
    </Dialog>
  );
}
