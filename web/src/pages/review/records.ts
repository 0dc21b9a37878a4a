/** A record on its way in or out: as a file, or packed into a link. */
import { ApiError } from "../../connection/api";
import type { GameReview } from "../../connection/protocol";

const LARGEST_RECORD = 512 * 1024;
const IN_LINK = "#record=";

/** The file's own bytes go to the server, which knows the encodings that editors use. */
export async function reviewRecord(record: Blob): Promise<GameReview> {
  if (record.size > LARGEST_RECORD) throw new ApiError("too_large", "", 413);
  const response = await fetch("/api/reviews", { method: "POST", body: record }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new ApiError(answer?.code ?? "unreachable", answer?.message ?? "", response?.status, answer);
}

/** Null in a browser that cannot pack, such as Safari before 16.4. */
export async function linkHolding(record: string): Promise<string | null> {
  if (!("CompressionStream" in globalThis)) return null;
  const packed = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `/review${IN_LINK}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function recordInLink(hash: string): Promise<Blob | null> {
  if (!hash.startsWith(IN_LINK)) return null;
  if (!("DecompressionStream" in globalThis)) throw new ApiError("old_browser", "", 400);
  try {
    const binary = atob(hash.slice(IN_LINK.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]);
    return await atMost(LARGEST_RECORD, packed.stream().pipeThrough(new DecompressionStream("deflate")));
  } catch {
    throw new ApiError("bad_link", "", 400);
  }
}

/** Stops just past `size`, since a short link can unpack to any amount. */
async function atMost(size: number, stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const reader = stream.getReader();
  let read = new Blob();
  while (read.size <= size) {
    const { value } = await reader.read();
    if (!value) break;
    read = new Blob([read, value]);
  }
  return read;
}
