import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { withWords } from "../language";
import { toast } from "./toast";
import { words } from "./words";

/** A component whose code is fetched when it is first shown. If that fails, it says so and closes. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const loaded = signal<ComponentType<Props> | null>(null);
  return function Lazy(props: Props & { onClose?: () => void }) {
    useEffect(() => {
      withWords(load()).then(
        (module) => (loaded.value = module.default),
        () => {
          toast(words().unreachable);
          props.onClose?.();
        },
      );
    }, []);
    return loaded.value && <loaded.value {...props} />;
  };
}
