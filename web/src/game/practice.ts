import { isText, stored } from "../storage";

/** The review that a practice game was started from, and what there is to find in its first turn. */
interface PractisedReview {
  code: string;
  address: string;
  goal: string | null;
}

const MOST_REVIEWS = 5;
const isReviewList = (list: unknown) => Array.isArray(list) && list.every((each) => isText(each?.address));
const reviews = stored<PractisedReview[]>("practised", 1, [], isReviewList);

export function rememberReview(review: PractisedReview): void {
  reviews.update((earlier) => [review, ...earlier].slice(0, MOST_REVIEWS));
}

export const reviewBehind = (code: string) => reviews.value.find((review) => review.code === code);
