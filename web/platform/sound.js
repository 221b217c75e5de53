// Short, soft, synthesised sounds.

/** @type {AudioContext | undefined} */
let audio;
/** @type {Set<string>} */
const muters = new Set();

/** @type {(who: "player" | "host", muted: boolean) => void} */
export function setMuted(who, muted) {
  if (muted) muters.add(who);
  else muters.delete(who);
}

// Browsers start audio only from a gesture, and phones suspend it in the background.
function wake() {
  if (muters.size > 0 || !window.AudioContext) return;
  if (!audio || audio.state === "closed") audio = new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });

/** @typedef {[start: number, hertz: number, seconds: number, loudness: number, shape?: OscillatorType]} Note */

/** @type {(start: number, hertz: number, loudness?: number) => Note[]} Wood on wood: two quick, unrelated partials. */
const knock = (start, hertz, loudness = 0.2) => [
  [start, hertz, 0.05, loudness, "triangle"],
  [start, hertz * 2.76, 0.025, loudness / 2],
];

/** @type {(start: number, step: number, ...hertz: number[]) => Note[]} */
const chime = (start, step, ...hertz) => hertz.map((pitch, index) => [start + index * step, pitch, 0.35, 0.1]);

/** @type {Record<string, () => Note[]>} */
const SOUNDS = {
  roll: () =>
    [0, 0.05, 0.11, 0.15, 0.22, 0.3, 0.36].flatMap((start) =>
      knock(start + Math.random() * 0.02, 520 + Math.random() * 480, 0.2 - start * 0.35),
    ),
  hold: () => knock(0, 760),
  release: () => knock(0, 520),
  score: () => chime(0, 0.07, 659, 880),
  zero: () => [[0, 196, 0.25, 0.16, "triangle"]],
  clean: () => chime(0.32, 0, 784),
  dead: () => [[0.32, 147, 0.2, 0.2, "triangle"]],
  finish: () => chime(0, 0.11, 523, 659, 784),
  fanfare: () => chime(0.15, 0.09, 523, 659, 784, 1047, 1319),
};

/** @param {string} name */
export function play(name) {
  if (muters.size > 0 || audio?.state !== "running") return;
  for (const [start, frequency, seconds, loudness, type = "sine"] of SOUNDS[name]()) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency, type });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.003);
    volume.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
