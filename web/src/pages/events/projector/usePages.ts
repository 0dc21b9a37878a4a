import { useEffect, useState } from "preact/hooks";

const SECONDS_A_PAGE = 8;

/** What does not fit on the wall at once takes turns, in pages of equal length. */
export function usePages<Item>(items: readonly Item[], most: number) {
  const [turn, setTurn] = useState(0);
  const count = Math.max(1, Math.ceil(items.length / most));
  useEffect(() => {
    if (count === 1) return;
    const turning = setInterval(() => setTurn((before) => before + 1), SECONDS_A_PAGE * 1000);
    return () => clearInterval(turning);
  }, [count]);
  const size = Math.ceil(items.length / count);
  const page = turn % count;
  const first = page * size;
  return { shown: items.slice(first, first + size), size, label: count > 1 ? `${page + 1}/${count}` : "" };
}
