import type { ComponentType } from "preact";
import GamePage from "../game/GamePage";

/** `id` is what the pattern's group caught: the code of `/t/CODE`, the id of `/review/ID`. */
export type PageComponent = ComponentType<{ id?: string }>;

type Route = [pattern: RegExp, load: () => Promise<{ default: PageComponent }>];

/** Only the game is part of the first visit. */
export const ROUTES: Route[] = [
  [/^\/(?:play|t\/([^/]+))?$/, async () => ({ default: GamePage })],
  [/^\/games$/, () => import("../friends/GamesPage")],
  [/^\/seat$/, () => import("../friends/SeatPage")],
  [/^\/rules$/, () => import("../coach/rules/RulesPage")],
  [/^\/lesson$/, () => import("../coach/lesson/LessonPage")],
  [/^\/puzzle$/, () => import("../coach/puzzle/PuzzlePage")],
  [/^\/review(?:\/([^/]+))?$/, () => import("../coach/review/ReviewPage")],
  [/^\/solver$/, () => import("../solver/SolverPage")],
  // One line a page.
];
