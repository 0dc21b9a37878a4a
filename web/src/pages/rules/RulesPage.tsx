import type { ComponentChildren } from "preact";
import { words as gameWords } from "../../game/words";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { MovePicture, SetsPicture } from "./Pictures";
import { words } from "./words";
import "./rules.css";

export default function RulesPage() {
  const say = words();
  return (
    <Page title={uiWords().pages.rules}>
      <div class="rules-page">
        <section class="stack">
          <p class="rules-aim">{say.aim}</p>
          <p>{say.box}</p>
          <div class="row">
            <a class="button primary" href="/lesson">
              <Icon name="learn" />
              {say.takeLesson}
            </a>
          </div>
        </section>
        <Basics />
        <Section title={say.tipsTitle}>
          <ul class="stack">
            {Object.values(say.tips).map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ul>
        </Section>
        <Section title={say.ruleSetsTitle}>
          <Terms names={gameWords().ruleSets} meanings={say.ruleSets} />
        </Section>
        <Section title={gameWords().houseRules}>
          <p>{say.houseText}</p>
          <Terms names={gameWords().rules} meanings={say.house} />
        </Section>
        <Section title={say.historyTitle}>
          <p>{say.history}</p>
          <p class="soft">{say.trademark}</p>
        </Section>
      </div>
    </Page>
  );
}

function Basics() {
  const { sets, opening, turn, jokers, end } = words();
  return (
    <>
      <Section title={sets.title}>
        <p>{sets.run}</p>
        <div class="rules-pair">
          <SetsPicture sets="b4 b5 b6, r9 r10 r11 r12" />
          <SetsPicture sets="k12 k13 k1" />
        </div>
        <p>{sets.group}</p>
        <div class="rules-pair">
          <SetsPicture sets="k7 r7 b7, k2 r2 b2 o2" />
          <SetsPicture sets="k7 r7 r7" />
        </div>
      </Section>
      <Section title={opening.title}>
        <p>{opening.text}</p>
        <div class="rules-pair">
          <SetsPicture sets="k10 r10 o10" counted />
          <SetsPicture sets="b7 b8 b9, k3 r3 o3" counted />
        </div>
      </Section>
      <Section title={turn.title}>
        <p>{turn.choice}</p>
        <p>{turn.rebuild}</p>
        <MovePicture name="add" />
        <MovePicture name="borrow" />
        <MovePicture name="split" />
        <MovePicture name="rebuild" />
      </Section>
      <Section title={jokers.title}>
        <p>{jokers.text}</p>
        <div class="rules-pair">
          <SetsPicture sets="o9 o10 j" counted />
          <SetsPicture sets="j o9 o10" counted />
        </div>
        <p>{jokers.free}</p>
        <MovePicture name="rescue" />
      </Section>
      <Section title={end.title}>
        <p>{end.out}</p>
        <p>{end.blocked}</p>
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Terms<Key extends string>(props: { names: Record<Key, string>; meanings: Record<Key, string> }) {
  return (
    <dl class="rules-terms">
      {(Object.keys(props.meanings) as Key[]).map((key) => (
        <div key={key}>
          <dt>{props.names[key]}</dt>
          <dd>{props.meanings[key]}</dd>
        </div>
      ))}
    </dl>
  );
}
