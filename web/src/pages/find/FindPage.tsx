import "./find.css";
import { useEffect } from "preact/hooks";
import { unlockSoundsOnInput } from "../../game/sounds";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { Invitations } from "./Invitations";
import { Leaders } from "./Leaders";
import { RecentOpponents } from "./RecentOpponents";
import { SearchForm } from "./SearchForm";
import { Searching } from "./Searching";
import { ownEntry, refreshQueue } from "./search";
import { Tables } from "./Tables";
import { usePolling } from "./useList";

export default function FindPage() {
  usePolling(refreshQueue);
  useEffect(unlockSoundsOnInput, []);
  const entry = ownEntry.value;
  return (
    <Page title={uiWords().pages.find}>
      <div class="find">
        <Invitations />
        {entry && <Searching key={entry.id} entry={entry} />}
        <SearchForm isShown={!entry} />
        <Tables />
        <RecentOpponents />
        <Leaders />
      </div>
    </Page>
  );
}
