// The client's half of benchmarks/judging.py: times a bundled referee, bulb and Sets on one turn.
import { readFileSync } from "node:fs";

const { judge, simplePlay, gatherSets, begin } = await import(process.argv[2]);
const { after, ...given } = JSON.parse(readFileSync(0, "utf8"));
const position = { ...given, opened: false };

function milliseconds(work) {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return ((user + system) / 1000).toFixed(1).padStart(8);
}

const parts = [
  () => judge(position, after),
  () => simplePlay(position, after),
  () => gatherSets(begin(position)),
];
console.log(parts.map(milliseconds).join(""));
