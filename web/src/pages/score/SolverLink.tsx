import { addressOf, typedOf } from "../../coach/solverLinks";
import type { TableRules } from "../../connection/protocol";
import type { RackDraft } from "../../sheet/draft";
import { Icon } from "../../ui/Icon";
import { gameAddress } from "../../ui/navigation";
import { words } from "./words";

/** Opens the solver with the evening's rules, and with the rack if its tiles were tapped. */
export function SolverLink({ rules, rack }: { rules: TableRules; rack?: RackDraft }) {
  const tiles = typedOf({ table: [], rack: rack?.tiles ?? [] });
  const opened = !rack || rack.opening === "opened";
  return (
    <a
      class={rack ? "rack-question" : "button"}
      href={addressOf({ ...tiles, opened, rules, objective: "tiles" })}
      onClick={() => (gameAddress.value = "/score")}
    >
      <Icon name="search" />
      {words().couldIHaveGoneOut}
    </a>
  );
}
