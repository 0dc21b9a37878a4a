import { describe, expect, test } from "vitest";
import { chooseLanguage, LANGUAGES, type Language, preferredLanguage } from ".";

const files = import.meta.glob("../**/words/??.ts", { eager: true, import: "default" });
const indexes = import.meta.glob<Record<string, unknown>>("../**/words/index.ts", { eager: true });
const folders = [...new Set(Object.keys(files).map((path) => path.replace(/\/\w\w\.ts$/, "")))];
const languages = Object.keys(LANGUAGES) as Language[];

/** Every entry by its dotted path, as its kind: a text, a function of so many values, or empty. */
function outline(words: unknown, path = ""): string[] {
  if (typeof words === "string") return [`${path}: ${words.trim() ? "text" : "EMPTY"}`];
  if (typeof words === "function") return [`${path}: ${/=>\s*(""|``)$/.test(`${words}`) ? "EMPTY" : "text"}`];
  if (!words || typeof words !== "object") return [`${path}: EMPTY`];
  return Object.entries(words)
    .flatMap(([key, value]) => outline(value, `${path}.${key}`))
    .sort();
}

describe.each(folders)("%s", (folder) => {
  test.each(languages)("has every string in %s", (code) => {
    const entries = outline(files[`${folder}/${code}.ts`]);
    expect(entries.filter((entry) => entry.endsWith("EMPTY"))).toEqual([]);
    expect(entries).toEqual(outline(files[`${folder}/en.ts`]));
  });

  test.each(languages)("speaks %s once it is chosen", async (code) => {
    await chooseLanguage(code);
    const words = indexes[`${folder}/index.ts`]?.words as () => unknown;
    expect(words()).toBe(files[`${folder}/${code}.ts`]);
  });
});

test.each([
  [["de-CH", "en"], "de"],
  [["pt-BR", "ES-419"], "es"],
  [["iw"], "he"],
  [["ja"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, expected) => {
  expect(preferredLanguage(tags)).toBe(expected);
});
