import { language } from "../../language";

export const dayOf = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleDateString(language.value, { dateStyle: "long" });
