import { useEffect, useState } from "preact/hooks";
import { Page } from "../ui/Page";
import { words as uiWords } from "../ui/words";
import { words } from "./words";

const LONG_MS = 4000;

export function Loading({ title }: { title: string }) {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), LONG_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Page title={title}>
      <p class="soft" role="status">
        {isLong ? words().waiting : uiWords().loading}
      </p>
    </Page>
  );
}
