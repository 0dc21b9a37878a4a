import "./offlinePage.css";
import { useEffect } from "preact/hooks";
import { installPrompt } from "../../connection/offline/device";
import { progress, removeKit, sizeOf, storedListing } from "../../connection/offline/kit";
import { words as offlineWords } from "../../connection/offline/words";
import { useAnswer } from "../../connection/useAnswer";
import { Download, megabytes } from "../../game/offline/Download";
import PlayOffline from "../../game/offline/PlayOffline";
import { describeObstacle, isDeclined, makeReady, readiness } from "../../game/offline/upkeep";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { DeviceGames } from "./DeviceGames";
import { words } from "./words";

function Ready() {
  const { answer: listing } = useAnswer(storedListing);
  const size = (measure: "sent" | "size") => megabytes(sizeOf(listing?.files ?? [], measure));
  return (
    <>
      <h2 class="offline-ready" data-offline-ready>
        <Icon name="check" />
        {offlineWords().ready}
      </h2>
      <p>{words().readyLine}</p>
      {listing && <p class="soft">{words().size(size("sent"), size("size"))}</p>}
      <div class="row">
        <PlayOffline />
      </div>
    </>
  );
}

function State() {
  const state = readiness.value;
  if (state === "ready") return <Ready />;
  if (state === "working" || progress.value) return <Download />;
  const canHelp = state !== "insecure" && state !== "unsupported";
  return (
    <>
      {state ? (
        <p class="error" role="alert">
          {describeObstacle(state)}
        </p>
      ) : (
        <p>{words().removed}</p>
      )}
      {canHelp && (
        <div class="row">
          <button type="button" class="button primary" onClick={makeReady}>
            {state ? uiWords().retry : words().fetch}
          </button>
        </div>
      )}
    </>
  );
}

function Install() {
  const say = words();
  const prompt = installPrompt.value;
  if (matchMedia("(display-mode: standalone)").matches || !isSecureContext) return null;
  function ask(): void {
    installPrompt.value = null;
    void prompt?.prompt();
  }
  return (
    <section class="card stack">
      <h2>{say.installTitle}</h2>
      <p>{say.installLine}</p>
      {prompt ? (
        <div class="row">
          <button type="button" class="button" onClick={ask}>
            {say.install}
          </button>
        </div>
      ) : (
        <p class="soft">{say.installByMenu}</p>
      )}
    </section>
  );
}

async function remove(): Promise<void> {
  await removeKit();
  isDeclined.value = true;
  readiness.value = null;
}

export default function OfflinePage() {
  const say = words();
  const isReady = readiness.value === "ready";
  useEffect(() => {
    const retry = () => readiness.peek() === "unreachable" && makeReady();
    void makeReady();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);
  return (
    <Page title={uiWords().pages.offline}>
      <div class="stack offline-page">
        <section class="card stack">
          <State />
        </section>
        <p class="unseen" role="status">
          {isReady && offlineWords().ready}
        </p>
        {isReady && <DeviceGames />}
        <section class="card stack">
          <h2>{say.worksTitle}</h2>
          <ul>
            {say.works.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <p>{say.afterwards}</p>
          <p class="soft">{say.needsServer}</p>
        </section>
        <Install />
        {isReady && (
          <div class="row">
            <button type="button" class="button" onClick={remove}>
              {say.remove}
            </button>
          </div>
        )}
      </div>
    </Page>
  );
}
