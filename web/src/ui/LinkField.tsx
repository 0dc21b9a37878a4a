import { useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { words } from "./words";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard object.
    return document.execCommand("copy");
  }
}

export function LinkField({ label, link, isInvite }: { label: string; link: string; isInvite?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <div class="link-field">
      <input
        ref={field}
        readOnly
        dir="ltr"
        aria-label={label}
        data-invite={isInvite ? "" : undefined}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class="button"
        aria-live="polite"
        onClick={async () => setCopied(field.current !== null && (await copy(field.current)))}
      >
        <Icon name={copied ? "check" : "copy"} />
        {copied ? words().copied : words().copy}
      </button>
    </div>
  );
}
