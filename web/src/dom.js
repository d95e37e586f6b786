/**
 * An element that index.html is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
