import "./account.css";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { words } from "./words";

export default function PrivacyPage() {
  const say = words();
  return (
    <Page title={uiWords().pages.privacy}>
      <div class="card stack account">
        {Object.values(say.privacy).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <a href="/me">{say.yourData}</a>
      </div>
    </Page>
  );
}
