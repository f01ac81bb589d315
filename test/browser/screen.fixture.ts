// Screens for a page to draw on. Each is a script that runs before the page's own.

/**
 * Draws eight frames a second while nothing happens. Without a graphics chip, frames that nobody
 * looks at would take most of the tests' time. Any input, and `nextFrames`, is drawn at once.
 */
export function thriftyScreen() {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [count, owed, restsUntil] = [0, 0, 0];
  let isAsked = false;

  function frame(now) {
    if (owed === 0 && now < restsUntil) return request(frame);
    [owed, restsUntil, isAsked] = [Math.max(0, owed - 1), now + 125, false];
    for (const id of [...waiting.keys()]) {
      const callback = waiting.get(id);
      waiting.delete(id);
      try {
        callback?.(now);
      } catch (error) {
        reportError(error);
      }
    }
  }

  window.requestAnimationFrame = (callback) => {
    if (!isAsked) request(frame);
    isAsked = true;
    waiting.set(++count, callback);
    return count;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup', 'pointermove', 'hurry'])
    addEventListener(type, () => (owed = 2), true);
}

/** Once `window.showFrames` has been called, frames come only from it, with the times that it gives them. */
export function handCrankedScreen() {
  const request = window.requestAnimationFrame;
  const waiting = new Map();
  let [count, time] = [0, 0];
  let isByHand = false;

  function run(id, now) {
    const callback = waiting.get(id);
    waiting.delete(id);
    time = now;
    callback?.(now);
  }

  window.requestAnimationFrame = (callback) => {
    const id = ++count;
    waiting.set(id, callback);
    if (!isByHand) request((now) => isByHand || run(id, now));
    return id;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.showFrames = (frames, milliseconds) => {
    isByHand = true;
    for (let frame = 0; frame < frames; frame++) {
      const now = time + milliseconds;
      for (const id of [...waiting.keys()]) run(id, now);
    }
  };
}
