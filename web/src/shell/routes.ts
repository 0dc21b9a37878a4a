import type { ComponentType } from "preact";
import PlayPage from "../pages/play/PlayPage";

/** `id` is what the pattern's group caught: the code of `/t/CODE`, the id of `/review/ID`. */
export type PageComponent = ComponentType<{ id?: string }>;

type Route = [pattern: RegExp, load: () => Promise<{ default: PageComponent }>];

/** Only the game is part of the first visit. */
export const ROUTES: Route[] = [
  [/^\/(?:play|t\/([^/]+))?$/, async () => ({ default: PlayPage })],
  [/^\/games$/, () => import("../pages/games/GamesPage")],
  [/^\/find$/, () => import("../pages/find/FindPage")],
  [/^\/seat$/, () => import("../pages/seat/SeatPage")],
  [/^\/rules$/, () => import("../pages/rules/RulesPage")],
  [/^\/lesson$/, () => import("../pages/lesson/LessonPage")],
  [/^\/puzzle$/, () => import("../pages/puzzle/PuzzlePage")],
  [/^\/review(?:\/([^/]+))?$/, () => import("../pages/review/ReviewPage")],
  [/^\/solver$/, () => import("../pages/solver/SolverPage")],
  [/^\/score$/, () => import("../pages/score/ScorePage")],
  [/^\/score\/([^/]+)$/, () => import("../pages/score/SharedSheetPage")],
  [/^\/me$/, () => import("../pages/account/AccountPage")],
  [/^\/player\/([^/]+)$/, () => import("../pages/account/ProfilePage")],
  [/^\/privacy$/, () => import("../pages/account/PrivacyPage")],
  [/^\/offline$/, () => import("../pages/offline/OfflinePage")],
  [/^\/events$/, () => import("../pages/events/EventsPage")],
  [/^\/events\/([^/]+)$/, () => import("../pages/events/EventPage")],
  [/^\/events\/([^/]+)\/table\/\d+$/, () => import("../pages/events/TablePage")],
  [/^\/events\/([^/]+)\/print$/, () => import("../pages/events/PrintPage")],
  [/^\/events\/([^/]+)\/projector$/, () => import("../pages/events/projector/ProjectorPage")],
  // One line a page.
];

/** The pages that can do nothing without a connection. */
export const NEEDS_SERVER = /^\/(games|find|review|solver|me|player|events$)\b/;
