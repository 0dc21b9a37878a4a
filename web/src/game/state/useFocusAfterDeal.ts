/** A new deal draws the whole game again, which would leave the keyboard's focus nowhere. */
import { useEffect } from "preact/hooks";

const BAR_CONTROLS = ".game-bar :is(select, button)";

let usesPointer = false;
let last: { element: Element; nameInBar: string | null } | undefined;

const nameOf = (control: HTMLSelectElement | HTMLButtonElement) =>
  control.labels?.[0]?.textContent ?? (control.title || control.getAttribute("aria-label"));

export function followFocus(): void {
  addEventListener("pointerdown", () => (usesPointer = true), true);
  addEventListener("keydown", () => (usesPointer = false), true);
  addEventListener("focusin", ({ target }) => {
    const element = target as HTMLButtonElement;
    last = { element, nameInBar: element.matches?.(BAR_CONTROLS) ? nameOf(element) : null };
  });
}

/** Returns the focus to the control in the bar that asked for the deal, or else gives it to the rack. */
export function useFocusAfterDeal(...changes: unknown[]): void {
  useEffect(() => {
    if (usesPointer || !last || last.element.isConnected || document.activeElement !== document.body) return;
    const { nameInBar } = last;
    const controls = [...document.querySelectorAll<HTMLButtonElement>(BAR_CONTROLS)];
    const same = nameInBar && controls.find((control) => nameOf(control) === nameInBar);
    (same || document.querySelector<HTMLElement>('[data-zone=rack] [tabindex="0"]'))?.focus();
  }, changes);
}
