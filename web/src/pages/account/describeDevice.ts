import Bowser from "bowser";
import { isolated } from "../../language";
import { words } from "./words";

/** Such as "Safari on iPhone". */
export function describeDevice(agent: string): string {
  const { browser, os, platform } = Bowser.parse(agent || "?");
  const system = /^iP/.test(platform.model ?? "") ? platform.model : os.name;
  return browser.name && system ? words().browserOn(isolated(browser.name), system) : words().unknownDevice;
}
