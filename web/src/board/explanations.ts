import { stored } from "../storage";
import { words } from "./words";

export type Tool = "byNumber" | "byColour" | "gather";

const explained = stored<readonly string[]>("explained", 1, [], Array.isArray);

/** What a button does, the first time that it is asked on this device; then nothing. */
export function firstExplanation(tool: Tool): string {
  if (explained.value.includes(tool)) return "";
  explained.update((tools) => [...tools, tool]);
  return words().explains[tool];
}
