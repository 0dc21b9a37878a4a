import { Page } from "../app/Page";
import { words } from "../app/words";

export function Loading({ title }: { title: string }) {
  return (
    <Page title={title}>
      <p class="soft" role="status">
        {words().loading}
      </p>
    </Page>
  );
}
