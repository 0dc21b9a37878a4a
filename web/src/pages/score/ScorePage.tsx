import { gameAddress } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { EarlierEvenings } from "./EarlierEvenings";
import { evenings, isUnsaved } from "./evenings";
import { beginEvening, OpenEvening } from "./OpenEvening";
import { useSharing } from "./sharing";
import { TableForm } from "./TableForm";
import { words } from "./words";
import "./score.css";

/** `/score`: the score sheet for a table with real tiles. Only its shared links need a server. */
export default function ScorePage() {
  const [open, ...earlier] = evenings.value;
  useSharing();
  const say = words();
  return (
    <Page title={uiWords().pages.score} back={gameAddress.value === "/score" ? "/" : undefined}>
      <div class="stack score-page">
        {isUnsaved.value && (
          <p class="card error" role="alert">
            {say.unsaved}
          </p>
        )}
        {open ? (
          <OpenEvening key={open.id} evening={open} />
        ) : (
          <section class="card stack first-evening">
            <h2>{say.whoPlays}</h2>
            <TableForm onSubmit={(players, rules) => beginEvening(players, rules)} />
          </section>
        )}
        <EarlierEvenings evenings={earlier} />
      </div>
    </Page>
  );
}
