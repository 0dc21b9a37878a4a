import type { ComponentChildren } from "preact";
import { words as gameWords } from "../../game/words";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { MovePicture, SetsPicture } from "./Pictures";
import { words } from "./words";
import "./rules.css";

function titles() {
  const say = words();
  return {
    sets: say.sets.title,
    opening: say.opening.title,
    turn: say.turn.title,
    jokers: say.jokers.title,
    end: say.end.title,
    tips: say.tipsTitle,
    "rule-sets": say.ruleSetsTitle,
    "house-rules": gameWords().houseRules,
    history: say.historyTitle,
  };
}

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
        <nav class="row rules-contents" aria-label={say.contents}>
          {Object.entries(titles()).map(([id, title]) => (
            <a key={id} class="button" href={`#${id}`}>
              {title}
            </a>
          ))}
        </nav>
        <Basics />
        <Section id="tips">
          <ul class="stack">
            {Object.values(say.tips).map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ul>
        </Section>
        <Section id="rule-sets">
          <Terms names={gameWords().ruleSets} meanings={say.ruleSets} />
        </Section>
        <Section id="house-rules">
          <p>{say.houseText}</p>
          <Terms names={gameWords().rules} meanings={say.house} />
        </Section>
        <Section id="history">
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
      <Section id="sets">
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
      <Section id="opening">
        <p>{opening.text}</p>
        <div class="rules-pair">
          <SetsPicture sets="k10 r10 o10" counted />
          <SetsPicture sets="b7 b8 b9, k3 r3 o3" counted />
        </div>
      </Section>
      <Section id="turn">
        <p>{turn.choice}</p>
        <p>{turn.rebuild}</p>
        <MovePicture name="add" />
        <MovePicture name="borrow" />
        <MovePicture name="split" />
        <MovePicture name="rebuild" />
      </Section>
      <Section id="jokers">
        <p>{jokers.text}</p>
        <div class="rules-pair">
          <SetsPicture sets="o9 o10 j" counted />
          <SetsPicture sets="j o9 o10" counted />
        </div>
        <p>{jokers.free}</p>
        <MovePicture name="rescue" />
      </Section>
      <Section id="end">
        <p>{end.out}</p>
        <p>{end.blocked}</p>
        <p>{end.resigning}</p>
      </Section>
    </>
  );
}

function Section({ id, children }: { id: keyof ReturnType<typeof titles>; children: ComponentChildren }) {
  return (
    <section class="card stack" id={id}>
      <h2>{titles()[id]}</h2>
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
