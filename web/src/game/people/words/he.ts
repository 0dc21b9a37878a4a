import type en from "./en";

export default {
  yourName: "השם שלכם",
  nameNeeded: "השם צריך לכלול לפחות תו גלוי אחד.",
  animals: "שועל, לוטרה, ינשוף, פנדה, אנפה, צבי, דולפין, גירית, בז, קואלה, נמר, פינגווין",
  report: "דיווח",
  reportName: (name) => `דיווח על השם ${name}`,
  reportText: "מנהלי האתר יראו את השם ויוכלו לשנות אותו. השחקן לא יקבל על כך הודעה.",
  reported: "תודה. הדיווח נשלח.",
} satisfies typeof en;
