import { expect, test } from "vitest";
import { isName, nickname, ownName, suggestName } from "./nickname";
import { words } from "./words";

const named = (names: string[]) => names.map((name) => ({ name }));

test("a suggested name does not look like one at the table", () => {
  const [free, ...others] = words().animals.split(", ");
  const disguises = [
    (name: string) => name.toUpperCase(),
    (name: string) => `${name}\u200b`,
    (name: string) => `\u3164${name} `,
    (name: string) => name.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  ];
  for (const disguise of disguises) expect(suggestName(named(others.map(disguise)))).toBe(free);
});

test("the visitor's last name is offered unless it is taken or looks blank", () => {
  const animals = words().animals.split(", ");
  nickname.value = "Straße";
  expect(ownName(named(["Ann", ""]))).toBe("Straße");
  expect(animals).toContain(ownName(named(["STRASSE"])));
  nickname.value = "\u3164";
  expect(animals).toContain(ownName());
});

test("a name needs something to see", () => {
  expect(["", " ", "\u3164", "\u2800", "\u115f\u200b"].filter(isName)).toEqual([]);
  expect(["7", "?", "🦊", "수달", "בז"].every(isName)).toBe(true);
});
