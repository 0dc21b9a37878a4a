import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives a row as many of these classes, in order, as it takes for its words to fit. `text` is what it says. */
export function useFitting(classes: readonly string[], text: string) {
  const row = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = row.current as HTMLElement;
    function fit() {
      element.classList.remove(...classes);
      for (const name of classes) {
        if (element.scrollWidth > element.clientWidth) element.classList.add(name);
      }
    }
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [text]);
  return row;
}
