/** Lengths of time, from seconds to days, in the page's language. */
import { language } from "../language";

export const UNITS = { second: 1, minute: 60, hour: 3600, day: 86_400 };
export type Unit = keyof typeof UNITS;

const formatOf = (unit: Unit, unitDisplay: "long" | "narrow") =>
  new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay });

/** The largest unit that gives a whole number. Players count up to two minutes in seconds. */
export function unitOf(seconds: number): Unit {
  const units = Object.keys(UNITS) as Unit[];
  return (seconds > 2 * UNITS.minute && units.findLast((unit) => seconds % UNITS[unit] === 0)) || "second";
}

/** "40 seconds", "5 minutes" or "3 days". */
export function describeDuration(seconds: number): string {
  const unit = unitOf(seconds);
  return formatOf(unit, "long").format(seconds / UNITS[unit]);
}

/** "minutes", as it stands after a number. */
export const unitName = (unit: Unit): string => formatOf(unit, "long").format(5).replace("5", "").trim();

/** A countdown: "1:05" within an hour, and beyond it "3h 5m" or "2d 7h". */
export function describeCountdown(seconds: number): string {
  if (seconds < UNITS.hour) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [large, small]: [Unit, Unit] = seconds < UNITS.day ? ["hour", "minute"] : ["day", "hour"];
  const whole = formatOf(large, "narrow").format(Math.floor(seconds / UNITS[large]));
  const rest = Math.floor((seconds % UNITS[large]) / UNITS[small]);
  return rest ? `${whole} ${formatOf(small, "narrow").format(rest)}` : whole;
}
