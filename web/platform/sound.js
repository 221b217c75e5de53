// Short, soft, synthesised sounds.

// A running context drains the battery even in silence.
const IDLE_MILLISECONDS = 15_000;
const HIDDEN_IDLE_MILLISECONDS = 1500;
const TOO_LATE_MILLISECONDS = 400;
const KNOCK_SECONDS = 0.09;

/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;
/** @type {Set<string>} */
const muters = new Set();

/** @type {(who: "player" | "host", muted: boolean) => void} */
export function setMuted(who, muted) {
  if (muted === muters.has(who)) return;
  if (muted) muters.add(who);
  else muters.delete(who);
  if (muted) rest();
}

function rest() {
  audio?.suspend().catch(() => {});
}

/** Resolves once the context runs, which on a phone may not be until the next tap. */
async function wake() {
  clearTimeout(idle);
  idle = setTimeout(rest, document.hidden ? HIDDEN_IDLE_MILLISECONDS : IDLE_MILLISECONDS);
  if (audio?.state !== "running") await audio?.resume().catch(() => {});
}

const ready = () => (muters.size === 0 && audio?.state === "running" ? audio : null);

// Browsers start audio only from a gesture, and phones suspend it in the background.
function wakeByGesture() {
  if (muters.size > 0 || !window.AudioContext) return;
  if (!audio || audio.state === "closed") audio = new AudioContext();
  wake();
}
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeByGesture, { capture: true });
document.addEventListener("visibilitychange", () => document.hidden && rest());

/** @type {AudioBuffer | undefined} */
let wood;

/** @type {(sampleRate: number) => AudioBuffer} A click, a few unrelated partials that die fast, and the tray's thump. */
function woodenKnock(sampleRate) {
  const partials = [
    { hertz: 190, seconds: 0.018, loudness: 0.3 },
    { hertz: 840, seconds: 0.012, loudness: 0.45 },
    { hertz: 1370, seconds: 0.008, loudness: 0.35 },
    { hertz: 2320, seconds: 0.005, loudness: 0.3 },
    { hertz: 3900, seconds: 0.003, loudness: 0.2 },
  ];
  const buffer = new AudioBuffer({ length: KNOCK_SECONDS * sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  for (const index of samples.keys()) {
    const time = index / sampleRate;
    samples[index] = (Math.random() - 0.5) * 0.6 * Math.exp(-time / 0.0015);
    for (const { hertz, seconds, loudness } of partials) {
      samples[index] += loudness * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / seconds);
    }
  }
  return buffer;
}

/** @type {(force: number, how?: {pitch?: number, pan?: number, delay?: number}) => void} `force` is from 0 to 1. */
export function knock(force, { pitch = 1, pan = 0, delay = 0 } = {}) {
  const context = ready();
  if (!context) return;
  wood ??= woodenKnock(context.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer: wood, playbackRate: pitch });
  source
    .connect(new GainNode(context, { gain: 0.32 * force }))
    .connect(new StereoPannerNode(context, { pan }))
    .connect(context.destination);
  source.start(context.currentTime + delay);
}

/** @type {(delay: number, hertz: number, seconds: number, loudness: number, type?: OscillatorType) => void} */
function note(delay, frequency, seconds, loudness, type = "sine") {
  const context = ready();
  if (!context) return;
  const at = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency, type });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.003);
  volume.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + seconds);
}

/** @type {(step: number, pitches: number[], type?: OscillatorType) => void} */
function tune(step, pitches, type) {
  for (const [index, hertz] of pitches.entries()) note(index * step, hertz, 0.35, 0.1, type);
}

/** @type {(pitch: number, delays: number[]) => void} */
function rattle(pitch, delays) {
  for (const delay of delays) knock(0.7 - delay, { pitch: pitch * (0.8 + 0.4 * Math.random()), delay });
}

/** @type {Record<string, () => void>} */
const SOUNDS = {
  cup: () => rattle(0.6, [0, 0.03, 0.07, 0.1]),
  roll: () => rattle(1, [0, 0.05, 0.12, 0.21]),
  hold: () => knock(0.8, { pitch: 1.1 }),
  release: () => knock(0.7, { pitch: 0.8 }),
  score: () => tune(0.07, [659, 880]),
  zero: () => note(0, 196, 0.25, 0.16, "triangle"),
  clean: () => tune(0, [784]),
  dead: () => note(0, 147, 0.2, 0.2, "triangle"),
  "dropped-dead": () => tune(0.14, [294, 277, 262, 196], "triangle"),
  turn: () => tune(0.16, [587, 880]),
  finish: () => tune(0.11, [523, 659, 784]),
  fanfare: () => tune(0.09, [523, 659, 784, 1047, 1319]),
};

/** @param {string} name Only the call to take one's turn is heard from a hidden page. */
export async function play(name) {
  if (muters.size > 0 || (document.hidden && name !== "turn")) return;
  const asked = performance.now();
  await wake();
  if (performance.now() - asked < TOO_LATE_MILLISECONDS) SOUNDS[name]();
}
