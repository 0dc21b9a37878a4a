import { request } from "../../connection/api";
import type { OwnRating } from "../../connection/protocol";

export const fetchRating = () => request<OwnRating>("/api/rating");
