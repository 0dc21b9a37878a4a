/**
 * A double tap is meant as one press. Its second half is dropped if it lands on a control that the first half
 * brought up, or on a button of the class `single-tap`: one that means something new once it has been pressed.
 */

const DOUBLE_TAP_MS = 400;
const SINGLE_TAP_PAUSE_MS = 500;
const SAME_SPOT_PX = 40;
const CONTROLS = "button, a, label, input, select, summary, dialog";

const controlAt = (element: EventTarget | null) => (element as Element | null)?.closest?.(CONTROLS);

export function guardAgainstDoubleTaps(): void {
  let first: { click: MouseEvent; control: Element | null | undefined; isSingleTap: boolean } | undefined;
  let isTouch = false;

  function isUnintended(click: MouseEvent): boolean {
    const control = controlAt(click.target);
    if (!first || !control?.matches("button, a, dialog")) return false;
    const elapsed = click.timeStamp - first.click.timeStamp;
    // A mouse counts its clicks by the system's setting. Not every browser counts taps.
    if (!isTouch && click.detail < 2) return false;
    if (control === first.control) return first.isSingleTap && elapsed < SINGLE_TAP_PAUSE_MS;
    if (isTouch && elapsed >= (first.isSingleTap ? SINGLE_TAP_PAUSE_MS : DOUBLE_TAP_MS)) return false;
    const { clientX: x, clientY: y } = first.click;
    const isNear = Math.hypot(click.clientX - x, click.clientY - y) < SAME_SPOT_PX;
    return isNear && controlAt(document.elementFromPoint(x, y)) !== first.control;
  }

  function onClick(click: MouseEvent): void {
    // Keys and screen readers click with no count.
    if (click.detail === 0) return;
    if (isUnintended(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
      return;
    }
    const control = controlAt(click.target);
    first = { click, control, isSingleTap: control?.matches(".single-tap") === true };
    if (!first.isSingleTap || !isTouch) return;
    control?.setAttribute("aria-disabled", "true");
    setTimeout(() => control?.removeAttribute("aria-disabled"), SINGLE_TAP_PAUSE_MS);
  }

  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
  addEventListener("click", onClick, true);
}
