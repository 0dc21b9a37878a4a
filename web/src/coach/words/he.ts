import type en from "./en";

export default {
  waiting: "ממתינים לשרת. בהפעלה הראשונה הפותר צריך בערך דקה כדי להתכונן.",
  step: {
    tile: (name) => name,
    joker: "הג׳וקר",
    jokers: (n) => `${n} ג׳וקרים`,
    colour: {
      k: "השחור",
      r: "האדום",
      b: "הכחול",
      o: "הכתום",
    },
    // The word joiner keeps the range on one line.
    run: (colour, numbers) => `הרצף ${colour} ${numbers.replace("-", "-\u2060")}`,
    group: (n) => `קבוצת ה־${n}`,
    setWith: (tile) => `הסדרה עם ${tile}`,
    from: (tiles, set) => `${tiles} מתוך ${set}`,
    leftover: (tiles) => `${tiles} (מהשארית)`,
    take: (tiles) => `קחו את ${tiles}.`,
    kind: {
      run: "רצף חדש",
      group: "קבוצה חדשה",
    },
    layRack: (tiles, kind) => `הניחו את ${tiles} מהלוח שלכם בתור ${kind}.`,
    addRack: (tiles, set) => `הוסיפו את ${tiles} מהלוח שלכם אל ${set}.`,
    lay: (kind) => `הניחו אותן בתור ${kind}.`,
    layWith: (n, tiles) => `הניחו ${n === 1 ? "אותה" : "אותן"} עם ${tiles} מהלוח שלכם.`,
    add: (n, set) => `הוסיפו ${n === 1 ? "אותה" : "אותן"} אל ${set}.`,
    addToo: (tiles) => `הוסיפו גם את ${tiles} מהלוח שלכם.`,
    slide: (set) => `הזיזו את הג׳וקר בתוך ${set}.`,
    frees: "כך הג׳וקר משתחרר.",
    renames: (tile) => `הג׳וקר זז, ועכשיו הוא מייצג ${tile}.`,
  },
} satisfies typeof en;
