// Sound and vibration. Browsers allow neither before the player has touched the page.

/** After this much silence the audio thread is put to sleep. */
const LINGER_MS = 3000;
/** A sound that has waited longer than this for permission is dropped, or all such would play at once. */
const LATEST_START_MS = 250;

/** @type {AudioContext | undefined} */
let context;
/** @type {number | undefined} */
let sleep;
let isSoundWaiting = false;

const isAllowed = () => navigator.userActivation?.hasBeenActive ?? true;

/** iOS starts audio only inside events like these, and may interrupt it at any time. Sounds come from frames. */
export function startAudioOnGestures() {
  const start = () => {
    if (isSoundWaiting) void wake();
  };
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, start, { capture: true });
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (!isAllowed()) return;
  context ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);

  const asked = performance.now();
  isSoundWaiting = true;
  void wake().then(() => {
    if (performance.now() - asked < LATEST_START_MS) source.start();
  });
}

async function wake() {
  clearTimeout(sleep);
  sleep = window.setTimeout(() => void context?.suspend(), LINGER_MS);
  await context?.resume().then(() => (isSoundWaiting = false), console.info);
}

/** @param {number} millis */
export function vibrate(millis) {
  if (isAllowed()) navigator.vibrate?.(millis);
}
