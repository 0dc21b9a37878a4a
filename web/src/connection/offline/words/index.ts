import { translated } from "../../../language";
import en from "./en";

export const words = translated("connection/offline", en);
