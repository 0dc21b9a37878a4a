/** A double tap is meant for one control. Its second half must not press what the first brought up. */

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 40;
const CONTROLS = "button, a, label, input, select, summary, dialog";

const controlAt = (element: EventTarget | null) => (element as Element | null)?.closest?.(CONTROLS);

export function guardAgainstDoubleTaps(): void {
  let first: { click: MouseEvent; control: Element | null | undefined } | undefined;
  let isTouch = false;

  function landsOnNewcomer(click: MouseEvent): boolean {
    // A mouse counts its clicks by the system's setting. Not every browser counts taps.
    const isSecond = isTouch
      ? click.timeStamp - (first?.click.timeStamp ?? 0) < DOUBLE_TAP_MS
      : click.detail > 1;
    const control = controlAt(click.target);
    if (!first || !isSecond || control === first.control || !control?.matches("button, a, dialog"))
      return false;
    const { clientX: x, clientY: y } = first.click;
    const isNear = Math.hypot(click.clientX - x, click.clientY - y) < SAME_SPOT_PX;
    return isNear && controlAt(document.elementFromPoint(x, y)) !== first.control;
  }

  function onClick(click: MouseEvent): void {
    // Keys and screen readers click with no count.
    if (click.detail === 0) return;
    if (landsOnNewcomer(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else first = { click, control: controlAt(click.target) };
  }

  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
  addEventListener("click", onClick, true);
}
