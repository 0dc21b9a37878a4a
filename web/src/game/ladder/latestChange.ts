import { toast } from "../../ui/toast";
import { signed } from "../names";
import { fetchRating } from "./rating";
import { words } from "./words";

/** For a game that ended without a result sheet. */
export async function tellLatestChange(): Promise<void> {
  const latest = (await fetchRating().catch(() => null))?.history.at(-1);
  if (latest) toast(`${words().yourRating} ${latest.rating} (${signed(latest.change)})`);
}
