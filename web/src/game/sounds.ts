/** Quiet sounds, synthesized so that there is nothing to download. */

import type { BoardEvent } from "../board/props";
import { soundOn } from "../ui/preferences";

export type Sound =
  BoardEvent | "turn" | "draw" | "hurry" | "win" | "end" | "react" | "found" | "warning" | "alarm";
type Note = [hertz: number, startsAt: number, lasts: number, volume: number];

const knock = (hertz: number, at = 0, volume = 0.1): Note[] => [
  [hertz, at, 0.05, volume],
  [hertz * 2.7, at, 0.02, volume / 2],
];
const chime = (pitches: number[], step: number, volume = 0.05): Note[] =>
  pitches.map((hertz, index) => [hertz, index * step, 0.35, volume]);

const NOTES: Record<Sound, Note[]> = {
  pick: knock(620, 0, 0.04),
  place: knock(400),
  land: knock(340, 0, 0.06),
  draw: [...knock(300, 0, 0.05), ...knock(440, 0.07, 0.06)],
  sort: [0, 1, 2].flatMap((index) => knock(420 + index * 50, index * 0.04, 0.04)),
  set: [...knock(400), [880, 0.03, 0.16, 0.025]],
  refuse: chime([220, 185], 0.1),
  turn: chime([587, 784], 0.1),
  hurry: chime([880, 880, 880], 0.16),
  react: chime([988], 0),
  found: chime([659, 880, 1319], 0.13),
  win: chime([523, 659, 784, 1047], 0.11),
  end: chime([523, 440, 349], 0.15),
  // These two must carry across a real table.
  warning: chime([880, 880], 0.2, 0.6),
  alarm: chime([1175, 880, 1175, 880, 1175, 880], 0.22, 0.8),
};

const LONGEST_DELAY_MS = 500;
let audio: AudioContext | undefined;

/** Opening the sound device holds the page up for some frames, which must not be those of the first drag. */
export function prepareSounds(): void {
  if (audio || !soundOn.peek() || !window.AudioContext) return;
  audio = new AudioContext();
  // The first oscillator works out the wave for all that follow.
  audio.createOscillator();
}

/** Safari lets sound start only within a touch or a key, and takes that back when the tab is left. */
export function unlockSoundsOnInput(): () => void {
  const listening = new AbortController();
  function unlock(): void {
    prepareSounds();
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  }
  for (const input of ["click", "touchend", "keydown"])
    addEventListener(input, unlock, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

export function play(sound: Sound): void {
  // Browsers refuse sound until the visitor has touched the page.
  if (!soundOn.peek() || navigator.userActivation?.hasBeenActive === false) return;
  prepareSounds();
  const askedAt = performance.now();
  if (audio?.state === "running") playNotes(audio, sound);
  else
    audio?.resume().then(
      // Or all that was held back would sound at the next touch.
      () => audio && performance.now() - askedAt < LONGEST_DELAY_MS && playNotes(audio, sound),
      () => {},
    );
}

function playNotes(audio: AudioContext, sound: Sound): void {
  for (const [hertz, startsAt, lasts, volume] of NOTES[sound]) {
    const start = audio.currentTime + startsAt;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + lasts);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasts);
  }
}
