/** Whether a table plays in one sitting, or over days. */
import { describeDuration, UNITS } from "../../../game/durations";
import { NotifySwitch } from "../../../game/notifications/NotifySwitch";
import { RULE_SETS } from "../../../game/setup";
import { words as gameWords } from "../../../game/words";
import { Segments, Select } from "../../../ui/fields";
import { type AtTable, isHost } from "./PlayerRow";
import { words } from "./words";

const DAYS = Array.from({ length: 14 }, (_, index) => (index + 1) * UNITS.day);

export function Pace({ room, view }: AtTable) {
  const say = words().pace;
  const { rules, slow } = view;
  const clock = rules.clock_seconds;
  const choose = (slow: boolean, clock_seconds: number | null) =>
    room.ask({ type: "set_rules", rules: { ...rules, clock_seconds }, slow });
  if (!slow && !isHost(view)) return null;
  const times = [...new Set([...DAYS, clock ?? UNITS.day])].sort((a, b) => a - b);
  const slowLine = clock ? say.withClock(describeDuration(clock)) : say.withoutClock;
  return (
    <section class="card stack">
      <h2>{isHost(view) ? say.title : say.slowGame}</h2>
      {isHost(view) && (
        <Segments
          bare
          label={say.title}
          value={slow}
          options={[
            [false, say.live],
            [true, say.slow],
          ]}
          onChange={(to) => choose(to, to ? null : RULE_SETS[rules.name].clock_seconds)}
        />
      )}
      {isHost(view) && slow && (
        <Select<number | null>
          label={say.time}
          value={clock}
          options={[
            [null, gameWords().noClock],
            ...times.map((each) => [each, describeDuration(each)] as const),
          ]}
          onChange={(to) => choose(true, to)}
        />
      )}
      <p class="soft">{slow ? slowLine : say.liveLine}</p>
      {slow && view.seat_key && <NotifySwitch />}
    </section>
  );
}
