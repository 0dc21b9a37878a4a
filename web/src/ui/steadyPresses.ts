/** With steady hands on, a press that wobbles or lingers still counts, and one that is repeated counts once. */
import { steadyHands } from "./preferences";

/** A little more than 20 px both across and down. */
export const WOBBLE_PX = 30;
/** From the end of one press to the start of the next. */
const REPEAT_MS = 700;
/** Within these, every browser makes the click itself. */
const CLEAN_TAP = { px: 8, ms: 400 };
const CONTROLS = "button, a[href], label, input:not([type=range]), select, textarea, summary";
const FIELDS = "select, textarea, input:not([type=checkbox], [type=radio], [type=file])";

interface Press {
  readonly down: PointerEvent;
  readonly control: HTMLElement | null;
  readonly isRepeat: boolean;
  wandered: number;
  end?: Spot & { readonly timeStamp: number };
  /** Whether its click was made here, so that the browser's own is one too many. */
  isClicked?: boolean;
}

type Spot = Pick<MouseEvent, "clientX" | "clientY">;

let press: Press | undefined;

const distance = (a: Spot, b: Spot) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Whether the latest press is only the one before it, over again. */
export const isRepeatedPress = (): boolean => press?.isRepeat === true;

function begin(down: PointerEvent): void {
  if (!down.isPrimary) return;
  const control = (down.target as Element).closest<HTMLElement>(CONTROLS);
  const { end, control: last } = press ?? {};
  const isRepeat =
    end !== undefined &&
    down.timeStamp - end.timeStamp < REPEAT_MS &&
    (distance(down, end) <= WOBBLE_PX || (control !== null && control === last));
  press = steadyHands.value && down.button === 0 ? { down, control, isRepeat, wandered: 0 } : undefined;
}

function follow(spot: Spot | undefined): void {
  if (press && spot && !press.end) press.wandered = Math.max(press.wandered, distance(press.down, spot));
}

function noteEnd({ timeStamp }: Event, spot: Spot | undefined): void {
  if (!press || press.end || !spot) return;
  follow(spot);
  const { clientX, clientY } = press.wandered > WOBBLE_PX ? spot : press.down;
  press.end = { clientX, clientY, timeStamp };
}

/** `isLost` says whether the browser may make no click on the control that was pressed. */
function clickIfLost(event: Event, isLost: (press: Press) => boolean): void {
  if (!press?.control || press.isRepeat || press.isClicked || press.wandered > WOBBLE_PX) return;
  const { down, control } = press;
  const { clientX, clientY } = down;
  if (control.matches(":disabled") || !isLost(press)) return;
  if (event.cancelable) event.preventDefault();
  if (control.matches(FIELDS)) control.focus();
  if (control instanceof HTMLSelectElement && navigator.userActivation?.isActive) control.showPicker?.();
  const click = { bubbles: true, cancelable: true, detail: 1, pointerType: down.pointerType };
  control.dispatchEvent(new PointerEvent("click", { ...click, clientX, clientY }));
  press.isClicked = true;
}

function dropNeedlessClick(click: MouseEvent): void {
  // Keys and screen readers click with no count, or with no press before.
  const isOfPress = click.detail > 0 && press?.end && click.timeStamp - press.end.timeStamp < REPEAT_MS;
  if (!isOfPress || !(press?.isRepeat || press?.isClicked)) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

export function steadyPresses(): void {
  const watching = { capture: true, passive: true };
  addEventListener("pointerdown", begin, watching);
  addEventListener("pointermove", (event) => event.isPrimary && follow(event), watching);
  // Once the page scrolls under a finger, only touch events tell where it is.
  addEventListener("touchmove", (event) => follow(event.touches[0]), watching);
  addEventListener("touchend", (event) => {
    const isLost = ({ wandered, down }: Press) =>
      wandered > CLEAN_TAP.px || event.timeStamp - down.timeStamp > CLEAN_TAP.ms;
    if (event.touches.length > 0) return;
    noteEnd(event, event.changedTouches[0]);
    clickIfLost(event, isLost);
  });
  addEventListener("pointerup", (event) => {
    const isLost = ({ control }: Press) => !control?.contains(event.target as Node);
    if (!event.isPrimary) return;
    // Also for a finger: its touchend never gets here if the press has taken its tile off the page.
    noteEnd(event, event);
    if (event.pointerType !== "touch") clickIfLost(event, isLost);
  });
  // A link that is pressed and moved would be dragged, and not followed.
  addEventListener("dragstart", (event) => press?.control?.matches("a") && event.preventDefault());
  addEventListener("click", dropNeedlessClick, true);
}
