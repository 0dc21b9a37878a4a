import fc from "fast-check";
import { expect, test } from "vitest";
import { ratingScale } from "./scale";

test("any history fits the graph, beside at least one computer and with no two faces overlapping", () => {
  const histories = fc.array(fc.integer({ min: 100, max: 3500 }), { minLength: 1, maxLength: 4 });
  const fits = fc.property(histories, (ratings) => {
    const { heightOf, guides } = ratingScale(ratings);
    const faces = guides.map(({ rating }) => heightOf(rating));
    expect(faces).not.toEqual([]);
    for (const height of [...ratings.map(heightOf), ...faces])
      expect(height >= 0 && height <= 100).toBe(true);
    for (const [at, height] of faces.slice(1).entries())
      expect((faces[at] ?? 0) - height).toBeGreaterThan(16);
  });
  fc.assert(fits, { seed: 1 });
});
