// Short sounds, synthesized: a brush of noise for card on felt, and soft bells for good news.

// A sound that cannot start within this time no longer belongs to what caused it.
const LATEST_MS = 300;
const REST_AFTER_MS = 15_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let rest;
let isTouched = false;

/**
 * @param {AudioContext} audio
 * @param {AudioNode} source
 * @param {number} start
 * @param {number} seconds
 * @param {number} volume
 */
function fade(audio, source, start, seconds, volume) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.connect(gain).connect(audio.destination);
}

/**
 * @param {AudioContext} audio
 * @param {number} delay
 * @param {number} frequency
 * @param {number} volume
 */
function brush(audio, delay, frequency, volume) {
  const buffer = new AudioBuffer({ length: Math.floor(audio.sampleRate / 10), sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.9 });
  fade(audio, noise.connect(filter), audio.currentTime + delay, 0.09, volume);
  noise.start(audio.currentTime + delay);
}

/**
 * @param {AudioContext} audio
 * @param {number[]} semitones Above or below concert A.
 * @param {number} gap
 * @param {number} seconds
 */
function bells(audio, semitones, gap, seconds) {
  semitones.forEach((semitone, index) => {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitone / 12) });
    fade(audio, tone, start, seconds, 0.09);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

/** @type {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  pick: (audio) => brush(audio, 0, 3200, 0.12),
  move: (audio) => brush(audio, 0.08, 1300, 0.35),
  undo: (audio) => brush(audio, 0, 800, 0.3),
  deal: (audio) => {
    for (let card = 0; card < 7; card += 1) brush(audio, card * 0.05, 1600 + card * 120, 0.2);
  },
  refuse: (audio) => bells(audio, [-14, -17], 0.07, 0.14),
  hint: (audio) => bells(audio, [10, 15], 0.08, 0.3),
  lift: (audio) => bells(audio, [3, 7, 10, 15], 0.07, 0.45),
  win: (audio) => bells(audio, [3, 7, 10, 15, 10, 15, 19, 22], 0.11, 0.8),
};

/** @param {AudioContext} audio */
function wake(audio) {
  // A running context keeps the sound hardware awake.
  clearTimeout(rest);
  rest = setTimeout(() => audio.suspend(), REST_AFTER_MS);
  return audio.resume();
}

/** @param {string} name */
export function playSound(name) {
  // Browsers refuse sound, and complain, until the player has touched the page.
  if (!SOUNDS[name] || !(navigator.userActivation?.hasBeenActive ?? isTouched) || !window.AudioContext) return;
  context ??= new AudioContext();
  const audio = context;
  const asked = performance.now();
  // A blocked context's clock stands still, so sounds given to it would all burst out when it next runs.
  wake(audio).then(
    () => performance.now() - asked < LATEST_MS && SOUNDS[name](audio),
    () => {},
  );
}

/** WebKit resumes a context only in or just after a gesture, and the reply that brings a sound may come later. */
function onGesture() {
  isTouched = true;
  if (context) wake(context).catch(() => {});
}

addEventListener("pointerup", onGesture, true);
addEventListener("keydown", onGesture, true);
