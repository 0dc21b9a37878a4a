import type en from "./en";

export default {
  tile: {
    k: (n) => `${n} שחור`,
    r: (n) => `${n} אדום`,
    b: (n) => `${n} כחול`,
    o: (n) => `${n} כתום`,
  },
  joker: "ג׳וקר",
  jokerAs: (tiles) => `ג׳וקר בתור ${tiles}`,
  set: {
    run: (tiles) => `רצף: ${tiles}`,
    group: (tiles) => `קבוצה: ${tiles}`,
    invalid: (tiles) => `סדרה לא חוקית: ${tiles}`,
  },
  fault: {
    too_short: "סדרה צריכה לפחות שלוש אבנים.",
    only_jokers: "סדרה צריכה לפחות אבן אחת עם מספר.",
    group_too_large: "בקבוצה יש ארבע אבנים לכל היותר.",
    mixed: "סדרה היא רצף בצבע אחד או קבוצה של מספר אחד.",
    wraps: "רצף מסתיים ב־13 ולא ממשיך ל־1.",
    past_13: "רצף לא יכול לעבור את 13.",
    joker_misplaced: "הג׳וקר לא מתאים למקום הזה.",
    colour_twice: (tile) => `קבוצה לא יכולה להכיל ${tile} פעמיים.`,
    number_twice: (tile) => `רצף לא יכול להכיל ${tile} פעמיים.`,
    notInRun: (tile) => `האבן ${tile} לא מתאימה לרצף הזה: הצבע שלה שונה.`,
    notInGroup: (tile) => `האבן ${tile} לא מתאימה לקבוצה הזאת: המספר שלה שונה.`,
    gap: (tile) => `ברצף הזה יש חור: חסר ${tile}.`,
  },
  looseJoker: "יש לשלב את הג׳וקר בסדרה בתור הזה.",
  refusal: {
    tile_not_yours: (tile) => `אין לכם ${tile} להניח.`,
    table_tile_missing: (tile) => `האבן ${tile} הייתה על השולחן וחייבת להישאר שם.`,
    joker_not_replaced: (tile) => `הג׳וקר מייצג ${tile}. כדי לשחרר אותו, הניחו את האבן הזאת מהלוח שלכם.`,
    no_tile_played: "הניחו לפחות אבן אחת מהלוח שלכם, או משכו אבן.",
    opening_touches_table: "הפתיחה חייבת לבוא מהלוח שלכם בלבד, בלי לשנות את השולחן.",
    opening_too_low: (worth, needed) => `הפתיחה שלכם שווה ${worth}, ודרושות לפחות ${needed} נקודות.`,
  },
} satisfies typeof en;
