import { ApiError } from "../../connection/api";
import { describeError } from "../../connection/refusals";
import { words } from "./words";

export function describeEventError(error: unknown): string {
  const known: Record<string, string> = words().refusals;
  return (error instanceof ApiError && known[error.code]) || describeError(error);
}
