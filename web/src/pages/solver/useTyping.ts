import { useEffect, useState } from "preact/hooks";
import { plainTiles, type Tiles, type Typed } from "../../coach/solverLinks";
import { ApiError, describeFailure, request } from "../../connection/api";
import type { ReadTiles } from "../../connection/protocol";
import { isolated } from "../../language";
import { words } from "./words";

const PAUSE_MS = 300;

export interface TypingError {
  readonly message: string;
  readonly field?: keyof Typed;
}

/** What the server says of text that it cannot read. */
interface Details {
  token?: string;
  set?: number;
  lacks?: "colour" | "number";
  word?: string;
  either?: string;
  or?: string;
}

function explainToken(token: string, { lacks, word, either, or }: Details): string {
  const say = words().problem;
  if (lacks && word) return say.lacks[lacks](isolated(word));
  return either && or ? say.unclear(token, isolated(either), isolated(or)) : say.token(token);
}

function typingErrorOf(error: unknown): TypingError {
  if (!(error instanceof ApiError) || !["bad_position", "too_large"].includes(error.code)) {
    return { message: describeFailure(error) };
  }
  const details = (error.body.details ?? {}) as Details;
  const { token, set } = details;
  const say = words().problem;
  if (token === undefined) return { message: say.tooLong };
  const message = explainToken(isolated(token), details);
  return set === undefined
    ? { message, field: "rack" }
    : { message: say.set(set + 1, message), field: "table" };
}

export async function readTyped(typed: Typed): Promise<Tiles> {
  return plainTiles(typed) ?? request<ReadTiles>("/api/solver/read", typed);
}

/** Turns text into tiles whenever the typing pauses. Returns why the latest text cannot be read, if so. */
export function useTyping(typed: Typed | null, onRead: (tiles: Tiles) => void): TypingError | null {
  const [failure, setFailure] = useState<unknown>(null);
  useEffect(() => {
    setFailure(null);
    if (!typed) return;
    const plain = plainTiles(typed);
    if (plain) return onRead(plain);
    let isLatest = true;
    const read = () =>
      readTyped(typed).then(
        (tiles) => isLatest && onRead(tiles),
        (error) => isLatest && setFailure(error),
      );
    const timer = setTimeout(read, PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [typed]);
  return failure ? typingErrorOf(failure) : null;
}
