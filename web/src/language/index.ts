/**
 * Each feature keeps its strings in `words/{en,de,nl,fr,es,he,ko}.ts`. English ships with the feature's
 * code; every other language is one chunk, gathered from all features by `catalogues/`.
 */
import { computed, signal } from "@preact/signals";
import { oneOf, stored } from "../storage";

export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  nl: "Nederlands",
  fr: "Français",
  es: "Español",
  he: "עברית",
  ko: "한국어",
} as const;

export type Language = keyof typeof LANGUAGES;
type Catalogue = Record<string, unknown>;

const CODES = Object.keys(LANGUAGES) as Language[];
const loaders = import.meta.glob<Catalogue>("./catalogues/*.ts", { import: "default" });
const choice = stored<Language | null>("language", 1, null, oneOf(CODES));
const loaded = signal<{ language: Language; catalogue: Catalogue }>({ language: "en", catalogue: {} });
let wanted: Language = "en";

export const language = computed(() => loaded.value.language);
export const direction = computed(() => (language.value === "he" ? "rtl" : "ltr"));

/** The strings of the feature in `src/<folder>`. A component that calls the result follows the language. */
export function translated<Words>(folder: string, english: Words): () => Words {
  return () => (loaded.value.catalogue[`../../${folder}/words/${language.value}.ts`] as Words) ?? english;
}

/** The first of the browser's languages that we loadCatalogue. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]?.replace(/^iw$/, "he") as Language);
  return codes.find((code) => CODES.includes(code)) ?? "en";
}

async function loadCatalogue(next: Language): Promise<void> {
  wanted = next;
  const catalogue = (await loaders[`./catalogues/${next}.ts`]?.()) ?? {};
  if (wanted === next) loaded.value = { language: next, catalogue };
}

// Another tab may choose a language.
choice.subscribe((next) => {
  if (next && next !== wanted) loadCatalogue(next).catch(() => {});
});

export async function chooseLanguage(next: Language): Promise<void> {
  await loadCatalogue(next);
  choice.value = next;
}

/** Loads the visitor's language. The page stays in English if that cannot be fetched. */
export function loadLanguage(): Promise<void> {
  return loadCatalogue(choice.value ?? preferredLanguage(navigator.languages)).catch(() => {});
}

/** Keeps a name, in whatever script, from reordering the sentence around it. */
export function isolated(text: string): string {
  const mixesDirections = direction.value === "rtl" || /[\u0590-\u08ff]/.test(text);
  return mixesDirections ? `\u2068${text}\u2069` : text;
}

/** "a, b and c" in the page's language. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}
