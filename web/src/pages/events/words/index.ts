import { translated } from "../../../language";
import en from "./en";

export const words = translated("pages/events", en);
