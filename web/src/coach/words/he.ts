import type en from "./en";

export default {
  waiting: "ממתינים לשרת. בהפעלה הראשונה הפותר צריך בערך דקה כדי להתכונן.",
} satisfies typeof en;
