/** Entering a table and a rack. */
import { useEffect, useState } from "preact/hooks";
import {
  addressOf,
  plainTiles,
  type Question,
  type Settings,
  type Typed,
  typedOf,
} from "../../coach/solverLinks";
import type { TableRules } from "../../connection/protocol";
import { RulesForm, RulesLabel } from "../../game/settings/RulesForm";
import { copiesOf } from "../../game/setup";
import { explainSet, tileName } from "../../rules/wording";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { Segments, Switch } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { navigate, rememberInHistory, rewriteAddress } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { useAddress } from "../../ui/useAddress";
import { words as uiWords } from "../../ui/words";
import { countOf, doubtsIn, type Entry, type Mistakes, mistakesIn } from "./entry";
import { Layout } from "./Layout";
import { Palette } from "./Palette";
import { TextFields } from "./TextFields";
import { readTyped, useTyping } from "./useTyping";
import { words } from "./words";

const EMPTY: Entry = { table: [], rack: [], place: 0 };
const EXAMPLE = { table: "k4 r4 b4 o4, r9 j r11, o6 o7 o8 o9 o10", rack: "k1 k2 r10 b5 b6 o8 o13" };

function describeMistake(entry: Entry, { sets: [set], tiles: [tile] }: Mistakes, rules: TableRules) {
  const say = words().problem;
  if (tile) return say.tooMany(tileName(tile), countOf(tile, entry), copiesOf(tile, rules));
  return set === undefined ? null : say.set(set + 1, explainSet(entry.table[set] ?? []));
}

function Options({ settings, onChange }: { settings: Settings; onChange: (settings: Settings) => void }) {
  const [isOpen, setOpen] = useState(false);
  const say = words();
  return (
    <>
      <IconButton icon="sliders" label={say.options} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={say.options} onClose={() => setOpen(false)}>
          <div class="stack">
            <Segments
              label={say.objective}
              value={settings.objective}
              options={(["tiles", "points"] as const).map((each) => [each, say.objectives[each]] as const)}
              onChange={(objective) => onChange({ ...settings, objective })}
            />
            <RulesForm rules={settings.rules} onChange={(rules) => onChange({ ...settings, rules })} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The address holds only the sets, so a reload would otherwise drop the questions about them. */
function guessesFor(table: Entry["table"]): Entry["guessed"] {
  const tapped: Partial<Entry> = history.state?.tapped ?? {};
  return tapped.table?.join(";") === table.join(";") ? tapped.guessed : undefined;
}

export function Editor({ given }: { given: Question }) {
  const [settings, setSettings] = useState<Settings>(given);
  const plain = plainTiles(given);
  const [entry, setEntry] = useState<Entry>(
    plain ? { ...plain, place: plain.table.length, guessed: guessesFor(plain.table) } : EMPTY,
  );
  const [typed, setTyped] = useState<Typed | null>(plain ? null : { table: given.table, rack: given.rack });
  const [insisted, setInsisted] = useState<Entry | null>(null);
  const typingError = useTyping(typed, (tiles) => setEntry({ ...tiles, place: tiles.table.length }));
  const question = { ...settings, ...(typed ?? typedOf(entry)) };
  const address = addressOf(question);
  useAddress(address);
  const hasDoubt = !typed && doubtsIn(entry).length > 0;
  useEffect(() => {
    if (hasDoubt || history.state?.tapped) rememberInHistory({ tapped: hasDoubt ? entry : null });
  }, [entry, hasDoubt]);

  const say = words();
  const isEmpty = !question.table && !question.rack;
  const mistakes = mistakesIn(entry, settings.rules, insisted === entry ? undefined : entry.place);
  const lacksRack = insisted === entry && entry.rack.length === 0;
  const problem =
    typingError?.message ??
    describeMistake(entry, mistakes, settings.rules) ??
    (insisted === entry && hasDoubt ? say.problem.doubt : lacksRack && say.problem.noRack);

  /** The entry with the very latest typing in it, or null if that cannot be read. */
  const latest = async (): Promise<Entry | null> => {
    const tiles = typed ? await readTyped(typed).catch(() => null) : entry;
    return tiles && { place: tiles.table.length, ...tiles };
  };
  const solve = async () => {
    const entered = await latest();
    if (!entered) return;
    const { sets, tiles } = mistakesIn(entered, settings.rules);
    const [doubt] = doubtsIn(entered);
    if (sets.length + tiles.length === 0 && entered.rack.length > 0 && !doubt) {
      rewriteAddress(address);
      return navigate(addressOf({ ...settings, ...typedOf(entered) }, 0));
    }
    const pointing: Entry = {
      ...entered,
      place: sets[0] ?? doubt?.from ?? (tiles.length > 0 ? entered.place : "rack"),
    };
    setEntry(pointing);
    setInsisted(pointing);
  };
  const switchEntry = async (types: boolean) => {
    const entered = await latest();
    // Text that cannot be read stays, with its message, rather than being lost.
    if (!entered) return setTyped(typed && { ...typed });
    setEntry(entered);
    setTyped(types ? typedOf(entered) : null);
  };
  const clear = async () => {
    if (!(await confirm({ title: say.clear, text: say.clearQuestion, yes: say.clear }))) return;
    setEntry(EMPTY);
    setTyped(typed && typedOf(EMPTY));
  };

  return (
    <Page
      fill
      title={uiWords().pages.solver}
      actions={<Options settings={settings} onChange={setSettings} />}
    >
      <div class="entry">
        <Layout entry={entry} mistakes={mistakes} onChange={typed ? undefined : setEntry}>
          {isEmpty && (
            <p class="entry-intro">
              {say.intro} <a href={addressOf({ ...question, ...EXAMPLE }, 0)}>{say.example}</a>
            </p>
          )}
        </Layout>
        <div class="entry-tools">
          <p id="entry-status" role="status" class={problem ? "error" : undefined}>
            {problem || (typed ? say.typeHelp : entry.place === "rack" ? say.tapRack : say.tapSet)}
          </p>
          {typed ? (
            <TextFields typed={typed} wrong={typingError?.field} onChange={setTyped} />
          ) : (
            <Palette entry={entry} rules={settings.rules} onChange={setEntry} />
          )}
          <div class="entry-line">
            <Switch
              label={say.opened}
              value={settings.opened}
              onChange={(opened) => setSettings({ ...settings, opened })}
            />
            <span class="tag">
              <RulesLabel rules={settings.rules} />
            </span>
          </div>
          <div class="entry-line">
            <Segments
              bare
              label={say.entry}
              value={typed !== null}
              options={[
                [false, say.tap],
                [true, say.type],
              ]}
              onChange={switchEntry}
            />
            <button type="button" class="button" disabled={isEmpty} onClick={clear}>
              {say.clear}
            </button>
            <button type="button" class="button primary" onClick={solve}>
              {say.solve}
            </button>
          </div>
        </div>
      </div>
    </Page>
  );
}
