import type { ComponentChildren } from "preact";
import type { Draft } from "../../draft/draft";
import { tableOf } from "../../draft/pieces";
import { judge, openingWorth } from "../../rules/judge";
import * as commands from "../commands";
import type { Frame } from "../layout/frame";
import type { Session } from "../session";
import { words } from "../words";
import { boxStyle } from "./boxes";

interface KeyProps {
  /** The accessible name, where the content alone does not say it. */
  name?: string;
  title?: string;
  class?: string;
  enabled?: boolean;
  onClick: () => unknown;
  children: ComponentChildren;
}

function Key({ name, title = name, class: extra = "", enabled = true, onClick, children }: KeyProps) {
  return (
    <button
      type="button"
      class={`key ${extra}`}
      aria-label={name}
      title={title}
      disabled={!enabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

const Arrow = ({ path }: { path: string }) => (
  <svg class="icon icon-back" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

/** Besides the session, these are all that the buttons depend on, so a drag does not draw them again. */
interface Props {
  session: Session;
  draft: Draft;
  frame: Frame;
  enabled: boolean;
  /** Whether a draw is waiting, which Undo takes back. */
  isDrawing: boolean;
}

function History({ session, draft, enabled, isDrawing }: Props) {
  const { undo, redo } = words();
  return (
    <>
      <Key
        class="step"
        name={undo}
        enabled={isDrawing || (enabled && draft.past.length > 0)}
        onClick={() => commands.undoStep(session)}
      >
        <Arrow path="M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3" />
      </Key>
      <Key
        class="step"
        name={redo}
        enabled={enabled && draft.future.length > 0}
        onClick={() => commands.redoStep(session)}
      >
        <Arrow path="M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3" />
      </Key>
    </>
  );
}

export function Tools(props: Props) {
  const { session, frame, enabled } = props;
  const { byNumber, byColour, sets, gather, reset } = words();
  return (
    <div class="tools" style={boxStyle(frame.tools)}>
      <Key name={`777: ${byNumber}`} title={byNumber} onClick={() => commands.sortByNumber(session)}>
        777
      </Key>
      <Key name={`789: ${byColour}`} title={byColour} onClick={() => commands.sortByColour(session)}>
        789
      </Key>
      <Key class="word" title={gather} onClick={() => commands.gather(session)}>
        {sets}
      </Key>
      {frame.buttons !== "tight-rows" && <History {...props} />}
      <Key class="word" enabled={enabled} onClick={() => commands.resetTurn(session)}>
        {reset}
      </Key>
    </div>
  );
}

interface TurnProps extends Props {
  draws: "draw" | "pass" | null;
  finishes: boolean;
}

export function TurnButtons({ draws, finishes, ...props }: TurnProps) {
  const { session, draft, frame, enabled } = props;
  const { position } = draft;
  const table = tableOf(draft.blocks);
  const needed = position.opened ? 0 : position.rules.opening_points;
  return (
    <div class="turn-keys" style={{ ...boxStyle(frame.turn), "--draw-gap": `${frame.drawGap}px` }}>
      {draws && (
        <Key class="draw single-tap" enabled={enabled} onClick={() => commands.draw(session)}>
          {words()[draws]}
        </Key>
      )}
      {frame.buttons === "tight-rows" && <History {...props} />}
      {finishes && (
        <Key
          class={judge(position, table) ? "done" : "done ready single-tap"}
          enabled={enabled}
          onClick={() => commands.done(session)}
        >
          {words().done}
          {needed > 0 && " "}
          {needed > 0 && (
            <span class="count" dir="ltr">{`${openingWorth(position, table)} / ${needed}`}</span>
          )}
        </Key>
      )}
    </div>
  );
}
