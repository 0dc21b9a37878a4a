import "./cast.css";
import type { Level } from "../../connection/protocol";
import { ARTWORK, INK, type Shape } from "./artwork";
import { isCast } from "./cast";

/** A computer's face, as large as `--portrait`. Decoration: the text beside it carries the name. */
export function Portrait({ level }: { level: Level }) {
  const [ground, ...shapes] = ARTWORK[isCast(level) ? level : "guest"];
  return (
    <svg class="portrait" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" fill={ground} />
      {(shapes as Shape[]).map(([fill, path, [colour, width] = [INK, 1.3]]) => (
        <path key={path} d={path} fill={fill} stroke={colour} stroke-width={width} />
      ))}
    </svg>
  );
}
