// Sounds, made on the spot from a few notes each.

import { preferences } from "./preferences.js";

/** Frequencies in hertz, played in turn. */
const TUNES = {
  X: [392],
  O: [294],
  score: [523, 784],
  win: [523, 659, 784, 1047],
  loss: [392, 330, 262],
  notice: [659, 523],
};
const NOTE_SECONDS = 0.09;
const FRAME_MS = 20;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  // Browsers refuse sound until the user has touched the page.
  if (!preferences().sound || !navigator.userActivation?.hasBeenActive) return;
  // Opening the audio device can take several frames, which the stone must not wait for.
  setTimeout(() => playNotes(TUNES[name]), FRAME_MS);
}

/** @param {number[]} notes */
function playNotes(notes) {
  audio ??= new AudioContext();
  // Phones suspend sound when the screen locks.
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.16, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
