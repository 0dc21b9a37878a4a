import type { Question } from "../../coach/solverLinks";
import { prepareDraft } from "../../connection/drafts";
import type { SolverAnswer } from "../../connection/protocol";
import { openRoom } from "../../connection/rooms";
import { begin, type Draft, rackOf } from "../../draft/draft";
import { followTable } from "../../draft/follow";
import { tableOf } from "../../draft/pieces";
import { save } from "../../draft/saved";
import type { Table } from "../../rules/tiles";

function withStep(draft: Draft, { table }: { table: Table }): Draft {
  return {
    ...draft,
    blocks: followTable(draft.blocks, table, rackOf(draft)),
    past: [...draft.past, draft.blocks],
  };
}

/** Opens a practice game in which the first `shown` steps are made, as a turn to finish or take back. */
export async function playOn(
  { opened, rules }: Question,
  { start, steps }: SolverAnswer,
  shown: number,
): Promise<string> {
  const code = await openRoom({ kind: "practice", ...start, opened, rules });
  if (shown > 0) {
    const draft = steps.slice(0, shown).reduce(withStep, begin({ ...start, opened, rules }));
    prepareDraft(code, save(draft), tableOf(draft.blocks));
  }
  return code;
}
