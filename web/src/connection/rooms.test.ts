import { expect, test } from "vitest";
import { readCode } from "./rooms";

test.each([
  "K7M2QX",
  " k7m2qx\n",
  "K7M 2QX",
  "k7m–2qx",
  "Ｋ７Ｍ２ＱＸ",
  "\u200eK7M2QX",
  "http://10.0.0.2:8000/t/K7M2QX?a=b",
])("%j is the code K7M2QX", (typed) => expect(readCode(typed)).toBe("K7M2QX"));

test.each(["", "  ", "../games", "K7M2QX!", "A".repeat(13)])("%j is no code", (typed) => {
  expect(readCode(typed)).toBeNull();
});
