import { expect, test } from "vitest";
import { readNames } from "./readNames";

const FOUR = ["Ann Lee", "Bo", "דנה", "김민준"];

test.each([
  "Ann Lee\r\nBo\r\n\r\n דנה \r\n김민준\r\n",
  "\ufeffName\nAnn\u00a0 Lee\nBo\nדנה\n김민준",
  "Ann Lee, Bo,, דנה; 김민준,",
  "Ann Lee, Bo,\nדנה, 김민준",
  "Ann Lee,\nBo,\nדנה,\n김민준",
  "Ann Lee\tBo\tדנה\t김민준",
  "Tonight:\n1. Ann Lee\n2) Bo\n3 - דנה\n#4 김민준\n5.",
  "1 Ann Lee\n2 Bo\n3 דנה\n4 김민준",
  "1 Ann Lee, 2 Bo, 3 דנה, 4 김민준",
  "1. Ann Lee 2. Bo 3. דנה 4. 김민준",
  "- Ann Lee\n• Bo\n* דנה\n– 김민준",
  "1\tAnn\tLee\tann@example.org\n2\tBo\t\t+49 170 123\n3\tדנה\n4\t김민준\n\t\t",
  "Club night\nNr;Vorname;Nachname;Ort\n1;Ann;Lee;Ulm\n2;Bo;;Ulm\n3;דנה;;\n4;김민준;;",
  "Name\n1. Ann Lee\n\n2 Bo, דנה;김민준",
  "Ann Lee, Bo, דנה and 김민준",
  'Club,Last name,First name\nTiles and Tea; Ulm,Lee,"Ann\n"\n,,Bo\n,,דנה\n,,김민준',
  '"Ann\nLee"\n"Bo"\nדנה\n김민준',
  '"Ann Lee", "Bo", "דנה", "김민준"',
])("%j holds the four names", (text) => {
  expect(readNames(text).names).toEqual(FOUR);
});

test("names that look like something else stay as they are", () => {
  const names = ["=1+1", "50 Cent", '"Doc" Brown', "Anne-Marie O’Neil", "Player 1", "Ann", "Ann", "Nora"];
  expect(readNames(names.join("\n"))).toEqual({ names, byLine: null });
});

test("a few commas in a column part two people", () => {
  expect(readNames("Ann\nBo, Cy\nDi\nEd").names).toEqual(["Ann", "Bo", "Cy", "Di", "Ed"]);
  expect(readNames("Ann Lee, Bo Ek\n".repeat(4)).names).toHaveLength(8);
  expect(readNames("1. Al King, Jr.\n2. 50 Cent").names).toEqual(["Al King Jr.", "50 Cent"]);
});

test("a comma in each line of a column is part of the name, unless the organiser says otherwise", () => {
  const names = ["Lee, Ann", "Ek, Bo", "Cy", "Roy, Di"];
  expect(readNames(names.join("\n"))).toEqual({ names, byLine: true });
  expect(readNames(names.join("\n"), false).names).toHaveLength(7);
  expect(readNames("Lee, Ann <ann@example.org>; Ek, Bo").names).toEqual(["Lee, Ann", "Ek, Bo"]);
  expect(readNames('"Lee, Ann", Bo').names).toEqual(["Lee, Ann", "Bo"]);
});
