import { type ComponentChildren, Fragment } from "preact";
import { useId } from "preact/hooks";
import { CAST, type Level, type OwnRating } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { Icon } from "../../ui/Icon";
import { computerLine, computerName, computerRating } from "../cast/cast";
import { ComputerMark } from "../cast/PlayerName";
import { Portrait } from "../cast/Portrait";
import { LEVELS, type Opponents, opponentsOf, type Setup, withOpponents } from "../setup";
import { words as gameWords } from "../words";
import { fetchRating } from "./rating";
import { words } from "./words";

export interface LadderProps {
  setup: Setup;
  guests?: Level[];
  onChange: (setup: Setup) => void;
}

interface ChoiceProps extends LadderProps {
  group: string;
  value: Opponents;
  class: string;
  children: ComponentChildren;
}

function Choice({ setup, onChange, group, value, class: kind, children }: ChoiceProps) {
  return (
    <label class={kind}>
      <input
        type="radio"
        name={group}
        value={value}
        checked={opponentsOf(setup) === value}
        onChange={() => onChange(withOpponents(setup, value))}
      />
      {children}
    </label>
  );
}

function MatchMe({ own }: { own?: OwnRating }) {
  const say = words();
  return (
    <>
      <span class="match-icon">
        <Icon name="chart" />
      </span>
      <b class="rung-name">{gameWords().matchMe}</b>
      <span class="rung-line">{own?.games === 0 ? say.matchLater : say.matchLine}</span>
    </>
  );
}

function Rung({ level, isBeaten, seats }: { level: Level; isBeaten: boolean; seats: number }) {
  return (
    <>
      <Portrait level={level} />
      <span class="rung-name">
        <b>{computerName(level)}</b>
        <ComputerMark />
        {seats > 0 && <bdi dir="ltr">{` × ${seats}`}</bdi>}
        {isBeaten && (
          <span class="beaten">
            {" "}
            <Icon name="check" />
            {words().beaten}
          </span>
        )}
      </span>{" "}
      <span class="rung-rating">{computerRating(level)}</span>{" "}
      <span class="rung-line">{computerLine(level)}</span>
    </>
  );
}

function Standing({ own }: { own: OwnRating }) {
  return (
    <p class="standing">
      <span>{own.is_settled ? words().youAreHere : words().youAreAboutHere}</span> <b>{own.rating}</b>
    </p>
  );
}

/** Match me, and then the computers from the weakest on, with the player's own place among them. Guests come last. */
export function Ladder(props: LadderProps) {
  const group = useId();
  const { answer: own } = useAnswer(fetchRating);
  const isMixed = opponentsOf(props.setup) === null;
  const passed = CAST.filter(({ rating }) => own && rating <= own.rating).length;
  const standing = own && own.games > 0 && <Standing own={own} />;
  return (
    <div class="ladder" role="radiogroup" aria-label={words().opponents}>
      <Choice {...props} group={group} value="match" class="rung match-me">
        <MatchMe own={own} />
      </Choice>
      {[...LEVELS, ...(props.guests ?? [])].map((name, at) => {
        const seats = isMixed ? props.setup.computers.filter((level) => level === name).length : 0;
        return (
          <Fragment key={name}>
            {at === passed && standing}
            <Choice {...props} group={group} value={name} class={seats ? "rung seated" : "rung"}>
              <Rung level={name} isBeaten={own?.beaten.includes(name) === true} seats={seats} />
            </Choice>
          </Fragment>
        );
      })}
      {passed === CAST.length && !props.guests && standing}
    </div>
  );
}
