// Builders for HTML and SVG. Strings only ever become text nodes or attribute
// values, so a name can never turn into markup.

function fill(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null || value === false) continue;
    if (key.startsWith('on')) node.addEventListener(key.slice(2), value);
    else if (key === 'class') node.setAttribute(key, [value].flat().filter(Boolean).join(' '));
    else node.setAttribute(key, value === true ? '' : value);
  }
  return put(node, children);
}

/** Replaces a node's children. Lists are flattened; false, null and '' are left out. */
export function put(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((c) => c || c === 0));
  return node;
}

export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const s = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const range = (n) => Array.from({ length: n }, (_, i) => i);

/** "secret-door" becomes "Secret door". */
export const words = (name) => String(name ?? '').replace(/[-_]/g, ' ').replace(/^./, (c) => c.toUpperCase());

export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** A chance from 0 to 1. Only what is certain shows as 0% or 100%. */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return '<1%';
  return whole === 100 && chance < 1 - 1e-9 ? '>99%' : `${whole}%`;
}
