import { translated } from "../../../language";
import en from "./en";

export const words = translated("game/guests", en);
