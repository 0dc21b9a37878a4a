import type { ComponentChildren } from "preact";
import { linkTo, positionLink } from "../../coach/puzzleLinks";
import { describeFailure, request } from "../../connection/api";
import type { MissedWins, PuzzleView } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { words as gameWords } from "../../game/words";
import { language } from "../../language";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import { words as uiWords } from "../../ui/words";
import { solvedLinks, streak, streakOn } from "./progress";
import { words } from "./words";

const LEVELS = ["easy", "medium", "hard"] as const;

export function MorePuzzles({ puzzle, onClose }: { puzzle: PuzzleView; onClose: () => void }) {
  const say = words();
  return (
    <Dialog title={say.more} onClose={onClose}>
      <ul class="puzzle-choices">
        <Choice href={`/puzzle?day=${puzzle.today}`} name={say.daily}>
          {say.streak(streakOn(puzzle.today, streak.value))}
        </Choice>
        {LEVELS.map((level) => (
          <Choice key={level} href={`/puzzle?level=${level}`} name={say.levels[level]}>
            {say.levelLines[level]}
          </Choice>
        ))}
      </ul>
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
    <ul class="puzzle-choices">
      {answer.wins.map(({ position, finished_at }) => (
        <Choice key={finished_at} href={positionLink(position)} name={when.format(finished_at * 1000)}>
          {gameWords().tiles(position.rack.length)}
        </Choice>
      ))}
    </ul>
  );
}

function Choice({ href, name, children }: { href: string; name: string; children: ComponentChildren }) {
  return (
    <li>
      <a class="button" href={href}>
        <span>
          {name} {solvedLinks.value.includes(href) && <span class="puzzle-done">✓ {words().done}</span>}
        </span>
        <span class="soft">{children}</span>
      </a>
    </li>
  );
}
