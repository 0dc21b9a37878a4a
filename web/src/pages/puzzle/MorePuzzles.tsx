import type { ComponentChildren } from "preact";
import { dayLink, linkTo, positionLink, streamLink } from "../../coach/puzzleLinks";
import { WeakPatterns } from "../../coach/WeakPatterns";
import { describeFailure, request } from "../../connection/api";
import type { MissedWins, PuzzleView } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { words as gameWords } from "../../game/words";
import { language } from "../../language";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import { words as uiWords } from "../../ui/words";
import { dateOf } from "./Panels";
import { daysOpened, solvedLinks } from "./progress";
import { skill } from "./skill";
import { daysBetween, streak, streakOn } from "./streak";
import { words } from "./words";

const LEVELS = ["easy", "medium", "hard"] as const;

export function MorePuzzles({ puzzle, onClose }: { puzzle: PuzzleView; onClose: () => void }) {
  const say = words();
  const { today } = puzzle;
  const unfinished = daysOpened.value.find(
    (day) => daysBetween(day, today) === 1 && !solvedLinks.value.includes(dayLink(day)),
  );
  return (
    <Dialog title={say.more} onClose={onClose}>
      <ul class="coach-choices">
        <Choice href="/puzzle" link={dayLink(today)} name={say.daily}>
          {say.streak(streakOn(today, streak.value))}
        </Choice>
        {unfinished && (
          <Choice href={dayLink(unfinished)} name={say.ofDay(dateOf(unfinished))}>
            {say.stillCounts}
          </Choice>
        )}
        <Choice href={streamLink()} name={say.forYou}>
          {skill.value ? say.yourRating(skill.value.rating) : say.forYouLine}
        </Choice>
        {LEVELS.map((level) => (
          <Choice key={level} href={`/puzzle?level=${level}`} name={say.levels[level]}>
            {say.levelLines[level]}
          </Choice>
        ))}
      </ul>
      <WeakPatterns />
      <h3>{say.missed}</h3>
      <Missed />
      <h3>{say.link}</h3>
      <LinkField label={say.link} link={location.origin + linkTo(puzzle)} />
    </Dialog>
  );
}

function Missed() {
  const { answer, failure } = useAnswer(() => request<MissedWins>("/api/puzzles/missed"));
  if (!answer) return <p class="soft">{failure ? describeFailure(failure) : uiWords().loading}</p>;
  if (answer.wins.length === 0) return <p class="soft">{words().noneMissed}</p>;
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <ul class="coach-choices">
      {answer.wins.map(({ position, finished_at }) => (
        <Choice key={finished_at} href={positionLink(position)} name={when.format(finished_at * 1000)}>
          {gameWords().tiles(position.rack.length)}
        </Choice>
      ))}
    </ul>
  );
}

interface ChoiceProps {
  href: string;
  /** The puzzle's lasting link, if `href` is not. */
  link?: string;
  name: string;
  children: ComponentChildren;
}

function Choice({ href, link = href, name, children }: ChoiceProps) {
  return (
    <li>
      <a class="button" href={href}>
        <span>
          {name} {solvedLinks.value.includes(link) && <span class="puzzle-done">✓ {words().done}</span>}
        </span>
        <span class="soft">{children}</span>
      </a>
    </li>
  );
}
