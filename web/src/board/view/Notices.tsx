import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../layout/measures";
import type { Notice } from "../session";
import { boxStyle } from "./boxes";

const serials = new WeakMap<object, number>();
let count = 0;

/** A new element for each message, so that a screen reader also repeats one that has not changed. */
function serialOf(message: object): number {
  if (!serials.has(message)) serials.set(message, ++count);
  return serials.get(message) as number;
}

interface Props {
  box: Box;
  notice: Notice | null;
  spoken: { text: string };
  /** It stands in place of everything else, and can be pressed. */
  urgent: ComponentChildren;
  onHeight: (height: number) => void;
  children: ComponentChildren;
}

/** The line above the rack, and what only screen readers hear. */
export function Notices({ box, notice, spoken, urgent, onHeight, children }: Props) {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => onHeight(Math.ceil(entry?.contentRect.height ?? 0)));
    observer.observe(content.current as HTMLDivElement);
    return () => observer.disconnect();
  }, [onHeight]);
  const sentence = (tone: Notice["tone"]) =>
    !urgent &&
    notice?.tone === tone && (
      <p key={serialOf(notice)} class={`notice-${tone}`}>
        {notice.text}
      </p>
    );
  return (
    <div class="notices" style={boxStyle(box)}>
      <div class="notices-content" ref={content}>
        <div role="alert">{sentence("error")}</div>
        <div role="status">{sentence("info")}</div>
        {urgent}
        <div class={notice || urgent ? "notices-page unseen" : "notices-page"}>{children}</div>
      </div>
      <div class="unseen" aria-live="polite">
        <span key={serialOf(spoken)}>{spoken.text}</span>
      </div>
    </div>
  );
}
