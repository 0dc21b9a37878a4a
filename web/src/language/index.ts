/**
 * Each folder keeps its strings in `words/{en,de,nl,fr,es,he,ko}.ts`. English ships with the folder's code.
 * Another language is fetched only for the folders whose code has come, from its list in `catalogues/`.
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
type Catalogue = Record<string, () => Promise<unknown>>;

const CODES = Object.keys(LANGUAGES) as Language[];
const catalogues = import.meta.glob<Catalogue>("./catalogues/*.ts", { import: "default" });
const choice = stored<Language | null>("language", 1, null, oneOf(CODES));
const shown = signal<Language>("en");
const folders: string[] = [];
const fetched = signal<Record<string, unknown>>({});
let wanted: Language = "en";

export const language = computed(() => shown.value);
export const direction = computed(() => (language.value === "he" ? "rtl" : "ltr"));

const pathOf = (folder: string, code: Language) => `../../${folder}/words/${code}.ts`;

async function fetchWords(code: Language): Promise<void> {
  const catalogue = await catalogues[`./catalogues/${code}.ts`]?.();
  if (!catalogue) return;
  const paths = folders.map((folder) => pathOf(folder, code)).filter((path) => !(path in fetched.peek()));
  if (paths.length === 0) return;
  const entries = await Promise.all(paths.map(async (path) => [path, await catalogue[path]?.()]));
  fetched.value = { ...fetched.peek(), ...Object.fromEntries(entries) };
  // More code may have come meanwhile.
  await fetchWords(code);
}

/** A folder stays in English if its words cannot be fetched. */
const fetchMissingWords = () => fetchWords(language.peek()).catch(() => {});

/** The strings of `src/<folder>`. A component that calls the result follows the language. */
export function translated<Words>(folder: string, english: Words): () => Words {
  folders.push(folder);
  void fetchMissingWords();
  return () => (fetched.value[pathOf(folder, language.value)] as Words) ?? english;
}

/** Put it round an `import()` of code that has words, so that it never shows in English first. */
export async function withWords<Module>(code: Promise<Module>): Promise<Module> {
  const module = await code;
  await fetchMissingWords();
  return module;
}

/** The first of the browser's languages that we have. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split("-")[0]?.replace(/^iw$/, "he") as Language);
  return codes.find((code) => CODES.includes(code)) ?? "en";
}

async function show(next: Language): Promise<void> {
  wanted = next;
  await fetchWords(next);
  if (wanted === next) shown.value = next;
}

// Another tab may choose a language.
choice.subscribe((next) => {
  if (next && next !== wanted) show(next).catch(() => {});
});

export async function chooseLanguage(next: Language): Promise<void> {
  await show(next);
  choice.value = next;
}

/** Loads the visitor's language. The page stays in English if that cannot be fetched. */
export function loadLanguage(): Promise<void> {
  return show(choice.value ?? preferredLanguage(navigator.languages)).catch(() => {});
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
