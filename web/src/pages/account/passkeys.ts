import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import { request } from "../../connection/api";
import type { Account, PasskeyAnswer } from "../../connection/protocol";

/** A passkey belongs to a site's name, so it needs HTTPS or localhost, and no IP address. */
export const canUsePasskeys = (): boolean =>
  browserSupportsWebAuthn() && !/^[\d.]+$|^\[/.test(location.hostname);

async function fetchOptions<Options>(path: string): Promise<Options> {
  return (await request<{ options: Options }>(`${path}/options`, {})).options;
}

export async function makePasskey(): Promise<Account> {
  const optionsJSON = await fetchOptions<PublicKeyCredentialCreationOptionsJSON>("/api/me/passkeys");
  const credential = await startRegistration({ optionsJSON });
  return request("/api/me/passkeys", { challenge: optionsJSON.challenge, id: credential.id, credential });
}

export async function askForPasskey(): Promise<PasskeyAnswer> {
  const optionsJSON = await fetchOptions<PublicKeyCredentialRequestOptionsJSON>("/api/sign-in");
  const credential = await startAuthentication({ optionsJSON });
  return { challenge: optionsJSON.challenge, id: credential.id, credential: { ...credential } };
}
