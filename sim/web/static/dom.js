// Builders for HTML and SVG. Strings only ever become text nodes or attribute
// values, so a name can never turn into markup.

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (typeof value === 'function') node.addEventListener(key.slice(2), /** @type {EventListener} */ (value));
    else if (Array.isArray(value)) node.setAttribute(key, flatten(value).join(' '));
    else node.setAttribute(key, value === true ? '' : String(value));
  }
  return put(node, children);
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === 'number') return [String(child)];
  return child ? [child] : [];
}

/**
 * Replaces a node's children.
 * @template {Element} E
 * @param {E} node
 * @param {Child[]} children
 */
export function put(node, ...children) {
  node.replaceChildren(...flatten(children));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const s = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

// An SVG element has all that the page uses of an HTML one, so these three call both HTMLElement.

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
export const one = (parent, selector) => all(parent, selector)[0];

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const around = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** Matches where the table has one column. The style sheets use the same width. */
export const narrow = matchMedia('(max-width: 900px)');

/** @param {number} n */
export const range = (n) => Array.from({ length: n }, (_, i) => i);

/** "secret-door" becomes "Secret door". */
export const words = (name = '') => capital(name.replace(/[-_]/g, ' '));

/** @param {string} text */
export const capital = (text) => text.replace(/^./, (c) => c.toUpperCase());

/** @type {(n: number, noun: string, plural?: string) => string} */
export const count = (n, noun, plural = `${noun}s`) => `${n} ${n === 1 ? noun : plural}`;

/** @param {number} chance From 0 to 1. Only what is certain shows as 0% or 100%. */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return whole === 100 && chance < 1 - 1e-9 ? '>99%' : `${whole}%`;
}
