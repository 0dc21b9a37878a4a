import { CAST } from "../../../connection/protocol";

/** As many faces as fit beside the graph, one above another. */
const MOST_GUIDES = 6;
const MARGIN = 40;

/** The graph's vertical scale: it holds every rating, and the computers just below and above them. */
export function ratingScale(ratings: readonly number[]) {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.min(least - MARGIN, CAST.findLast(({ rating }) => rating <= least)?.rating ?? least);
  const top = Math.max(most + MARGIN, CAST.find(({ rating }) => rating >= most)?.rating ?? most);
  /** In percent, from the top. */
  const heightOf = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const guides: (typeof CAST)[number][] = [];
  for (const computer of CAST.filter(({ rating }) => bottom <= rating && rating <= top)) {
    const below = guides.at(-1);
    if (!below || heightOf(below.rating) - heightOf(computer.rating) >= 100 / MOST_GUIDES)
      guides.push(computer);
  }
  return { heightOf, guides };
}
