import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/api";
import { syncProgress } from "../../connection/progress";
import type { MergeQuestion, SignedIn, SignIn as Wanted } from "../../connection/protocol";
import { isolated } from "../../language";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { rewriteAddress } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { words as uiWords } from "../../ui/words";
import { askForPasskey, canUsePasskeys } from "./passkeys";
import { useAction } from "./useAction";
import { words } from "./words";

type Choice = "merge" | "leave" | null;

interface Asking {
  question: MergeQuestion;
  answer: (choice: Choice) => void;
}

function MergeDialog({ question: { name, games, is_kept }, answer }: Asking) {
  const say = words();
  return (
    <Dialog title={name ? say.signInAs(isolated(name)) : say.signIn} onClose={() => answer(null)}>
      <p>{say.hasGames(games)}</p>
      {is_kept && <p>{say.otherPlayer}</p>}
      <button type="button" class={is_kept ? "button" : "button primary"} onClick={() => answer("merge")}>
        {say.merge}
      </button>
      <button type="button" class="button" onClick={() => answer("leave")}>
        {is_kept ? say.leave : say.discard}
      </button>
      <button type="button" class="button quiet" onClick={() => answer(null)}>
        {uiWords().cancel}
      </button>
    </Dialog>
  );
}

interface Props {
  onSignedIn: () => Promise<void>;
  makeRecoveryCode: () => Promise<void>;
}

export function SignIn({ onSignedIn, makeRecoveryCode }: Props) {
  const say = words();
  const { run, failure } = useAction();
  const [typed, setTyped] = useState("");
  const [asking, setAsking] = useState<Asking | null>(null);

  async function choose(question: MergeQuestion): Promise<Choice> {
    const choice = await new Promise<Choice>((answer) => setAsking({ question, answer }));
    setAsking(null);
    if (choice !== "leave" || question.is_kept) return choice;
    return (await confirm({ title: say.discard, text: say.forGood, yes: say.erase })) ? choice : null;
  }

  async function signIn(proof: Wanted["proof"], games: Wanted["games"] = "ask"): Promise<void> {
    await syncProgress();
    const { question, used_recovery_code } = await request<SignedIn>("/api/sign-in", { proof, games });
    if (question) {
      const choice = await choose(question);
      return choice ? signIn(proof, choice) : undefined;
    }
    setTyped("");
    await onSignedIn();
    scrollTo(0, 0);
    toast(used_recovery_code ? words().codeUsedUp : words().signedIn);
    if (used_recovery_code) await makeRecoveryCode();
  }

  // A link does nothing without a tap, since anybody can send one.
  useEffect(() => {
    const code = location.hash.slice(1);
    if (!code) return;
    rewriteAddress("/me");
    run(
      async () =>
        (await confirm({ title: say.byLink, text: say.byLinkLine, yes: say.signIn })) && signIn(code),
    );
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    run(() => signIn(typed));
  }
  return (
    <section class="card stack">
      <h2>{say.playedBefore}</h2>
      {canUsePasskeys() && (
        <div class="row">
          <button type="button" class="button" onClick={() => run(() => askForPasskey().then(signIn))}>
            {say.usePasskey}
          </button>
        </div>
      )}
      <label for="sign-in-code">{say.typeCode}</label>
      <form class="row" onSubmit={submit}>
        <input
          id="sign-in-code"
          dir="ltr"
          required
          maxLength={500}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {say.signIn}
        </button>
      </form>
      {failure}
      {asking && <MergeDialog {...asking} />}
    </section>
  );
}
