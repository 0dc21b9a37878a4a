import type { TableRules } from "../../../connection/protocol";
import { describeError } from "../../../connection/refusals";
import { openRoom } from "../../../connection/rooms";
import { ownName } from "../../../game/people/nickname";
import { navigate } from "../../../ui/navigation";
import { toast } from "../../../ui/toast";

export async function openTable(rules: TableRules): Promise<void> {
  try {
    navigate(`/t/${await openRoom({ kind: "friends", name: ownName(), rules })}`);
  } catch (error) {
    toast(describeError(error));
  }
}
