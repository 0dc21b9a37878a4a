import type en from "./en";

export default {
  alreadySeated: "למכשיר הזה כבר יש מקום",
  whoseSeats: (yours, theirs) => `אתם משחקים כאן בשם ${yours}, והקישור הזה הוא למקום של ${theirs}.`,
  merging: "אם תעבירו אותו לכאן, תשחקו לסירוגין במכשיר הזה עד סוף הסבב, והמכשיר האחר יוכל רק לצפות.",
  keep: "להישאר רק עם המקום שלי",
  merge: "לחלוק את המכשיר הזה",
} satisfies typeof en;
