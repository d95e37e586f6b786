// Sound and vibration. Browsers allow neither before the player has touched the page.

/** After this much silence the audio thread is put to sleep. */
const LINGER_MS = 3000;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let sleep;

const isAllowed = () => navigator.userActivation?.hasBeenActive ?? true;

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (!isAllowed()) return;
  context ??= new AudioContext();
  clearTimeout(sleep);
  sleep = window.setTimeout(() => void context?.suspend(), LINGER_MS);

  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  const asked = performance.now();
  // A sound that had to wait for permission is dropped, or all such would play at once.
  context.resume().then(() => performance.now() - asked < 250 && source.start(), console.info);
}

/** @param {number} millis */
export function vibrate(millis) {
  if (isAllowed()) navigator.vibrate?.(millis);
}
