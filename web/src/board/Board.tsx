import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { sortRack } from "../draft/draft";
import { type Piece, tilesOf } from "../draft/pieces";
import { byColour } from "../rules/tiles";
import { tileNames } from "../rules/wording";
import { largePrint, steadyHands } from "../ui/preferences";
import { handleFor, listKeys } from "./commands";
import { onKey } from "./input/keys";
import { Pointer } from "./input/pointer";
import { pieceAt } from "./input/select";
import type { BoardProps } from "./props";
import { describeChange, Session } from "./session";
import { appearanceOf } from "./view/appearance";
import { sizeStyle } from "./view/boxes";
import { Tools, TurnButtons } from "./view/Controls";
import { Face } from "./view/Face";
import { KeyList } from "./view/KeyList";
import { Notices } from "./view/Notices";
import { Preview } from "./view/Preview";
import { RackZone } from "./view/RackZone";
import { TableZone } from "./view/TableZone";
import { WaitingDraw } from "./view/WaitingDraw";
import { words } from "./words";
import "./view/board.css";
import "./view/sets.css";
import "./view/rack.css";
import "./view/controls.css";
import "./view/notices.css";
import "./view/scrolling.css";
import "./view/forcedColours.css";

interface Size {
  width: number;
  height: number;
  /** The page's text size, where 16 px is 1. */
  text: number;
}

/** The table, the rack and their buttons. It knows no server: it is given a position, and calls back. */
export function Board(props: BoardProps) {
  const root = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = root.current as HTMLDivElement;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const text = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      const now = { width, height, text };
      setArea((old) => (old?.width === width && old.height === height && old.text === text ? old : now));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // Not at once: a dialog around the board opens only after this effect.
    queueMicrotask(measure);
    return () => observer.disconnect();
  }, [largePrint.value]);
  return (
    <div class="board">
      <div class="board-area" ref={root}>
        {area && <Surface props={props} area={area} root={root.current as HTMLElement} />}
      </div>
    </div>
  );
}

function useSession(props: BoardProps, root: HTMLElement): [Session, Pointer] {
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  const [session] = useState(() => new Session(props, () => redraw()));
  const [pointer] = useState(() => new Pointer(session));
  session.placement.root = root;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const noteFocus = (event: FocusEvent) => {
      session.cursor = pieceAt(session, event.target) ?? session.cursor;
      session.redraw();
    };
    pointer.attach(root, signal);
    document.addEventListener("keydown", (event) => onKey(session, event), { signal });
    root.addEventListener("focusin", noteFocus, { signal });
    return () => {
      listening.abort();
      session.endDrawWait();
    };
  }, [session, pointer, root]);
  useLayoutEffect(() => {
    if (props.handle) props.handle.current = handleFor(session);
  }, [session, props.handle]);
  return [session, pointer];
}

/** With nothing saved, a reload sorts the rack of a game under way. A rack that was set up by hand is not sorted. */
function keepRackOrder({ props, draft, turn }: Session): void {
  const isSorted = tilesOf(sortRack(draft, byColour).own).join() === tilesOf(draft.own).join();
  if (props.underway && !props.saved && !isSorted) props.onDraft?.(turn.report());
}

/** Shows and tells how a new position came about. */
function useArrival(session: Session): void {
  const known = useRef<readonly Piece[]>(session.draft.own);
  useLayoutEffect(() => {
    const { placement, turn, draft } = session;
    const before = turn.arrivedFrom;
    if (!before) return;
    const drawn = draft.own.filter((piece) => !known.current.includes(piece));
    turn.arrivedFrom = null;
    known.current = draft.own;
    const drew = drawn.length > 0 ? words().drew(tileNames(tilesOf(drawn))) : "";
    session.announce(`${describeChange(before, turn.blocks)} ${drew}`.trim());
    keepRackOrder(session);
    // The callback of this position, not that of a later one that overtakes its animation.
    const { onSettled } = session.props;
    void placement.animateTurn(before, session.props).then(() => onSettled?.());
  });
}

/** A tile that changes sets is a new element, and Done is disabled once pressed: neither may drop the focus. */
function useKeptFocus(session: Session): void {
  const hadFocus = session.placement.root?.contains(document.activeElement);
  useLayoutEffect(() => {
    const { placement, layout, wantsFocus, cursor } = session;
    const focused = document.activeElement;
    const lost = hadFocus && (focused === document.body || focused?.matches(":disabled"));
    session.wantsFocus = null;
    if (!wantsFocus && !lost) return;
    const piece = [wantsFocus, cursor, ...layout.rack.pieces].find((each) => each && layout.places.has(each));
    if (piece) placement.element(piece)?.focus({ preventScroll: true });
  });
}

function Surface({ props, area, root }: { props: BoardProps; area: Size; root: HTMLElement }) {
  const [session, pointer] = useSession(props, root);
  const [noticeHeight, setNoticeHeight] = useState(0);
  session.follow(props, {
    ...area,
    noticeHeight,
    largePrint: largePrint.value,
    steadyHands: steadyHands.value,
  });
  const appearance = appearanceOf(session);
  useArrival(session);
  useKeptFocus(session);
  const { frame } = appearance.layout;
  const { show = "play" } = props;
  const { draft, drawWait, canPlay } = session;
  const controls = { session, draft, frame, enabled: canPlay, isDrawing: drawWait !== null };
  return (
    <div
      class={`surface ${show === "play" ? frame.buttons : ""}${session.hand.length > 0 ? " holding" : ""}`}
      style={{ "--zoom": frame.zoom }}
    >
      <TableZone appearance={appearance} />
      {show !== "table" && <RackZone appearance={appearance} />}
      <Preview appearance={appearance} />
      <Notices
        box={frame.notice}
        notice={session.handNotice ?? session.notice}
        spoken={session.spoken}
        urgent={drawWait && <WaitingDraw session={session} ms={drawWait.ms} />}
        onHeight={setNoticeHeight}
      >
        {props.children}
      </Notices>
      {show === "play" && <Tools {...controls} />}
      {show === "play" && (
        <TurnButtons
          {...controls}
          draws={props.onDraw ? (props.poolEmpty ? "pass" : "draw") : null}
          finishes={Boolean(props.onDone)}
        />
      )}
      <div class="ghost" ref={pointer.ghost} aria-hidden="true">
        <div style={sizeStyle(frame.shelves.size)}>
          {session.dragging && session.hand.map(({ id, tile }) => <Face key={id} tile={tile} />)}
        </div>
      </div>
      {session.listingKeys && <KeyList onClose={() => listKeys(session, false)} />}
    </div>
  );
}
