/** The pictured turns. Each lays its whole rack. */
export const MOVES = {
  add: { table: "b4 b5 b6, k8 r8 o8", rack: "b3 b8", after: "b3 b4 b5 b6, k8 r8 b8 o8" },
  borrow: { table: "k4 r4 b4 o4", rack: "b5 b6", after: "k4 r4 o4, b4 b5 b6" },
  split: { table: "r4 r5 r6 r7 r8", rack: "r6", after: "r4 r5 r6, r6 r7 r8" },
  rebuild: {
    table: "k1 k2 k3, r1 r2 r3, o1 o2 o3",
    rack: "b2",
    after: "k1 r1 o1, k2 r2 b2 o2, k3 r3 o3",
  },
  rescue: { table: "o6 j o8", rack: "o7 k11 b11", after: "o6 o7 o8, k11 b11 j" },
};

export type MoveName = keyof typeof MOVES;
