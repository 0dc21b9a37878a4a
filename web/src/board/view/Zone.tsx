import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, Point } from "../layout/measures";
import { words } from "../words";
import { boxStyle } from "./boxes";

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
type Way = keyof typeof WAYS;

/** What the player should see, the most urgent first. */
const SUBJECTS = [".blamed", ".glowing", "[data-hint]", "[data-mark=drawn]", "[data-mark=laid]"];
const ARROW_PX = 48;
const SHARE_PER_PRESS = 0.6;
/** Less than this, out of view, is only the edge of a handle. */
const UNNOTICED_PX = 10;

const reveal = (element: Element) => element.scrollIntoView({ block: "nearest", inline: "nearest" });

function waysWithMore(zone: HTMLElement): Way[] {
  const { scrollTop: up, scrollLeft: left } = zone;
  const down = zone.dataset.zone === "rack" ? 0 : zone.scrollHeight - zone.clientHeight - up;
  const hidden = { up, down, left, right: zone.scrollWidth - zone.clientWidth - left };
  return (Object.keys(WAYS) as Way[]).filter((way) => hidden[way] > UNNOTICED_PX);
}

interface Props {
  name: "table" | "rack";
  label: string;
  box: Box;
  /** How far its tiles reach, if they cannot shrink to fit. */
  reach: Point | null;
  style: Record<string, string>;
  children: ComponentChildren;
}

/** The table or the rack. If its tiles do not fit it scrolls, and has an arrow for each way that it can. */
export function Zone({ name, label, box, reach, style, children }: Props) {
  const zone = useRef<HTMLElement>(null);
  const subject = useRef<Element | null | undefined>(null);
  const [ways, setWays] = useState("");
  const scrolls = reach !== null && (reach.x > box.width + 1 || reach.y > box.height + 1);
  const noteWays = () => setWays(scrolls ? waysWithMore(zone.current as HTMLElement).join() : "");
  useLayoutEffect(() => {
    const now = scrolls ? SUBJECTS.map((each) => zone.current?.querySelector(each)).find(Boolean) : null;
    if (now && now !== subject.current) reveal(now);
    subject.current = now;
    noteWays();
  });
  function scroll(way: Way) {
    const [across, down] = WAYS[way];
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    zone.current?.scrollBy({
      left: across * box.width * SHARE_PER_PRESS,
      top: down * box.height * SHARE_PER_PRESS,
      behavior: isCalm ? "instant" : "smooth",
    });
  }
  function followKeyboard({ target }: FocusEvent) {
    if (scrolls && (target as Element).matches(":focus-visible")) reveal(target as Element);
  }
  return (
    <>
      <section
        ref={zone}
        class={name}
        style={{ ...boxStyle(box), ...style }}
        aria-label={label}
        data-zone={name}
        data-scrolls={scrolls ? "" : undefined}
        onScroll={noteWays}
        onFocusIn={followKeyboard}
      >
        {scrolls && <span class="reach" style={{ width: `${reach.x}px`, height: `${reach.y || 1}px` }} />}
        {children}
      </section>
      {ways && box.height >= ARROW_PX && (
        <div class="scroll-keys" style={boxStyle(box)}>
          {(ways.split(",") as Way[]).map((way) => (
            // The keyboard scrolls by going from tile to tile.
            <button
              key={way}
              type="button"
              class={way}
              tabIndex={-1}
              aria-label={words().scroll[way]}
              onClick={() => scroll(way)}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="M5 9l7 7 7-7" />
              </svg>
            </button>
          ))}
        </div>
      )}
    </>
  );
}
