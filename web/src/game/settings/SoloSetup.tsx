export { levelOptions } from "../cast/cast";
