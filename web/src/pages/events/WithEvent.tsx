/** Keeps an event fresh for the page inside it. */
import type { ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, request } from "../../connection/api";
import { subscribe } from "../../connection/channel";
import type { EventCommand, EventView } from "../../connection/protocol";
import { readCode } from "../../connection/rooms";
import { Page, Problem } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { words as uiWords } from "../../ui/words";
import { describeEventError } from "./refusals";
import { words } from "./words";
import "./events.css";

// A hall's phones share one address, and with it one allowance of requests: together they ask 40 times a second.
const PAUSE_MS_A_PLAYER = 25;
const RETRY_MS = 3000;
// Nobody touches a projector, whose socket may have died without a word.
const CHECK_MS = 60_000;

export interface LiveEvent {
  readonly view: EventView;
  /** How many seconds the server's clock is ahead of this device's. */
  readonly skew: number;
  /** Posts to a route of the event. Null means that it failed, which has been said. */
  post<Answer>(path: string, body?: object): Promise<{ answer: Answer } | null>;
  /** Whether it was carried out. */
  send(command: EventCommand): Promise<boolean>;
}

export interface EventProps {
  event: LiveEvent;
}

interface Fetched {
  view?: EventView;
  skew?: number;
  failure?: unknown;
}

function follower(code: string, show: (change: (before: Fetched) => Fetched) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let notBefore = 0;
  let isStopped = false;

  function fetchAfter(ms: number): void {
    if (!isStopped) timer ??= setTimeout(fetchNow, ms);
  }

  async function fetchNow(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    try {
      const view = await request<EventView>(`/api/events/${code}`);
      const skew = view.you.now - Date.now() / 1000;
      notBefore = Date.now() + (view.you.is_organiser ? 0 : PAUSE_MS_A_PLAYER * view.players.length);
      show((before) => (view.revision < (before.view?.revision ?? 0) ? before : { view, skew }));
    } catch (failure) {
      const isTemporary = failure instanceof ApiError && failure.isTemporary;
      show((before) => ({ ...(isTemporary ? before : {}), failure }));
      if (isTemporary) fetchAfter(RETRY_MS);
    }
  }

  function start(): () => void {
    fetchNow();
    const unsubscribe = subscribe("event", () => fetchAfter(Math.max(0, notBefore - Date.now())), code);
    const checks = setInterval(() => document.hidden || fetchAfter(0), CHECK_MS);
    return () => {
      isStopped = true;
      clearTimeout(timer);
      clearInterval(checks);
      unsubscribe();
    };
  }
  return { start, fetchNow };
}

function Followed({ code, page: Inner }: { code: string; page: ComponentType<EventProps> }) {
  const [{ view, skew = 0, failure }, show] = useState<Fetched>({});
  const { start, fetchNow } = useMemo(() => follower(code, show), [code]);
  useEffect(start, [start]);

  async function post<Answer>(path: string, body: object = {}) {
    const outcome = await request<Answer>(`/api/events/${code}${path}`, body).then(
      (answer) => ({ answer }),
      (error) => {
        toast(describeEventError(error));
        return null;
      },
    );
    await fetchNow();
    return outcome;
  }

  if (!view && failure) return <Problem message={describeEventError(failure)} />;
  if (!view) return <Page title={uiWords().loading}>{null}</Page>;
  return (
    <>
      <Inner event={{ view, skew, post, send: async (command) => (await post("", command)) !== null }} />
      <div role="status">{failure !== undefined && <p class="notice">{words().outOfDate}</p>}</div>
    </>
  );
}

export function WithEvent({ id = "", page }: { id?: string; page: ComponentType<EventProps> }) {
  const code = readCode(id);
  return code ? <Followed code={code} page={page} /> : <Problem message={words().refusals.not_found} />;
}
