import { useState } from "preact/hooks";
import type { TableRules } from "../../connection/protocol";
import { randomId } from "../../connection/randomId";
import { RulesLabel } from "../../game/settings/RulesForm";
import { matchLength, ranksByWins } from "../../rules/scoring";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { CorrectionDialog } from "./CorrectionDialog";
import { dayOf } from "./EarlierEvenings";
import {
  atTable,
  type Evening,
  isBlank,
  namesOf,
  newEvening,
  type Player,
  scoredGames,
  withRules,
  withTable,
} from "./evening";
import { changeEvening, openEvening } from "./evenings";
import { NextGame } from "./NextGame";
import { ShareDialog } from "./ShareDialog";
import { SolverLink } from "./SolverLink";
import { Standings } from "./Standings";
import { isUnsent } from "./sent";
import { isLinkBehind } from "./sharing";
import { TableForm } from "./TableForm";
import { words } from "./words";

export function beginEvening(players: Player[], rules: TableRules, seconds: number | null = null): void {
  openEvening({ ...newEvening(randomId(), Date.now(), players, rules), seconds });
  scrollTo(0, 0);
}

export function OpenEvening({ evening }: { evening: Evening }) {
  const [dialog, setDialog] = useState<"table" | "share" | "new" | null>(null);
  const [correctedId, setCorrectedId] = useState<string>();
  const { id, games, rules, players } = evening;
  const corrected = games.find((game) => game.id === correctedId);
  const close = () => setDialog(null);
  const changeTable = (table: Player[], chosen: TableRules, isForAllGames: boolean) => {
    changeEvening(id, (now) => withRules(withTable(now, table), chosen, isForAllGames));
    close();
  };
  const opener = (kind: typeof dialog, icon: IconName, label: string) => (
    <button type="button" class="button" onClick={() => setDialog(kind)}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const say = words();
  return (
    <div class="evening">
      <NextGame evening={evening} />
      <section class="card stack evening-scores">
        <div class="row spread">
          <h2>{dayOf(evening)}</h2>
          <span class="tag">
            <RulesLabel rules={rules} />
          </span>
        </div>
        <Standings
          names={namesOf(players)}
          games={scoredGames(evening)}
          byWins={ranksByWins(rules)}
          isMatchOver={games.length === matchLength(rules, atTable(evening).length)}
          onCorrect={(at) => setCorrectedId(games[at]?.id)}
        />
        {isUnsent(evening) && isLinkBehind.value && <p class="soft">{say.share.isBehind}</p>}
      </section>
      <div class="evening-ways">
        <SolverLink rules={rules} />
        {opener("table", "friends", say.playersAndRules)}
        {opener("share", "eye", say.share.title)}
        {opener("new", "plus", say.newEvening)}
      </div>
      {corrected && (
        <CorrectionDialog evening={evening} game={corrected} onClose={() => setCorrectedId(undefined)} />
      )}
      {dialog === "share" && <ShareDialog evening={evening} onClose={close} />}
      {dialog === "table" && (
        <Dialog title={say.playersAndRules} onClose={close}>
          <TableForm isChange from={evening} onSubmit={changeTable} />
        </Dialog>
      )}
      {dialog === "new" && (
        <Dialog title={say.newEvening} onClose={close}>
          {!isBlank(evening) && <p>{say.thisOneStays}</p>}
          <TableForm
            from={evening}
            onSubmit={(table, chosen) => beginEvening(table, chosen, evening.seconds)}
          />
        </Dialog>
      )}
    </div>
  );
}
