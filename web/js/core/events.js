const bus = new EventTarget();

/**
 * @template {keyof AppEvents} Name
 * @param {Name} name
 * @param {(detail: AppEvents[Name]) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function on(name, listener, signal) {
  bus.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/**
 * @template {keyof AppEvents} Name
 * @param {Name} name
 * @param {AppEvents[Name]} [detail]
 */
export function emit(name, detail) {
  bus.dispatchEvent(new CustomEvent(name, { detail }));
}

/** @param {number} milliseconds @param {() => unknown} task @param {AbortSignal} signal */
export function every(milliseconds, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(() => document.hidden || task(), milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
