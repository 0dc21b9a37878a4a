import { words } from "../ui/words";

const TIMEOUT_MS = 30_000;

/** A refusal by the server, or the code `unreachable` or `late` when no answer came. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status = 0,
    readonly body: Record<string, unknown> = {},
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** GETs `path`, or POSTs `body` to it as JSON. */
export async function request<Answer>(path: string, body?: unknown): Promise<Answer> {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const options = { ...(body === undefined ? {} : post), signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  const status = response?.ok ? 0 : response?.status;
  throw new ApiError(
    answer?.code ?? (options.signal.aborted ? "late" : "unreachable"),
    answer?.message ?? words().unreachable,
    status,
    answer,
  );
}

/** A sentence in the page's language for a failure that the caller has no better words for. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof ApiError)) return words().failed;
  if (error.status === 429) return words().tooFast;
  if (error.status === 404) return words().notFound;
  return error.isTemporary ? words().unreachable : words().failed;
}
