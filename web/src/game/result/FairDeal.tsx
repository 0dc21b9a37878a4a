import { useEffect, useState } from "preact/hooks";
import type { GameResult, GameView, TableRules } from "../../connection/protocol";
import { words } from "../words";
import { firstCommitment } from "./commitments";

export function Commitment({ game }: { game: GameView }) {
  return (
    <>
      <p class="soft">{words().fair.explanation}</p>
      <code class="hash" dir="ltr">
        {game.commitment}
      </code>
    </>
  );
}

interface Props {
  code: string;
  game: GameView;
  result: GameResult;
  rules: TableRules;
}

export function Verification({ code, game, result, rules }: Props) {
  const say = words().fair;
  const [isFair, setFair] = useState<boolean | null>(null);
  const { commitment, isLate } = firstCommitment(code, game);
  useEffect(() => {
    import("./verify").then(
      ({ isFairDeal }) => setFair(isFairDeal(commitment, game, result, rules)),
      () => setFair(null),
    );
  }, []);
  return (
    <details class="verification">
      <summary class={isFair === false ? "error" : "soft"}>
        {isFair === null ? say.title : isFair ? (isLate ? say.seenLate : say.verified) : say.failed}
      </summary>
      {[
        ["SHA-256", game.commitment],
        [say.salt, result.salt],
        [say.shuffle, result.shuffle.join(" ")],
      ].map(([label, text]) => (
        <p key={label} class="soft">
          {label}
          <code class="hash" dir="ltr">
            {text}
          </code>
        </p>
      ))}
    </details>
  );
}
