import { language } from "../language";
import { ApiError, describeFailure } from "./api";
import type { Refusal } from "./protocol";
import { words } from "./words";

/** The server's sentence is the most exact, but it is English. */
export function describeRefusal({ code, message }: Pick<Refusal, "message"> & { code: string }): string {
  const known: Record<string, string> = words().refusals;
  return known[code] ?? (language.value === "en" ? message : words().refused);
}

export function describeError(error: unknown): string {
  return error instanceof ApiError && !error.isTemporary ? describeRefusal(error) : describeFailure(error);
}
