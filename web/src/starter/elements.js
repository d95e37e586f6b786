/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} target
 * @param {Place} where
 */
export function place(target, where) {
  const [left, top, width, height] = where.map((length) => `${length}px`);
  Object.assign(target.style, { position: "absolute", left, top, width, height });
}

/**
 * Text that is the same is left alone, or a screen reader would say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {Colour} colour */
export function rgb(colour) {
  return `rgb(${colour.join(" ")})`;
}
