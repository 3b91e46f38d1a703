// Shows a refusal at the field that caused it.
import { all, h } from '../dom.js';
import { ruleLink } from '../parts.js';
import { unfold } from './controls.js';

/** @param {HTMLElement} form */
export function clearFault(form) {
  for (const node of all(form, '.fault')) node.remove();
  for (const node of all(form, '[aria-invalid]')) node.removeAttribute('aria-invalid');
}

/**
 * Marks the field, opens the folds round it and brings it into view.
 * @param {HTMLElement} form
 * @param {import('../api.js').Failure} failure
 * @param {HTMLElement} elsewhere Where a refusal goes that names no field.
 */
export function showFault(form, { field, message, rule }, elsewhere) {
  clearFault(form);
  const place = fieldFor(form, field);
  const text = place?.dataset.field === field && message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
  const fault = h('p', { class: 'refusal fault', role: 'alert' }, text, rule && [' ', ruleLink(rule)]);
  if (place?.matches('details')) place.firstElementChild?.after(fault);
  else (place ?? elsewhere).append(fault);
  (place?.matches('details') ? place : place?.querySelector('input, select, textarea'))?.setAttribute('aria-invalid', 'true');
  for (const fold of all(form, 'details').filter((node) => node.contains(fault))) unfold(fold);
  // The page must not jump under somebody who is still typing in that field.
  if (!document.activeElement?.matches('textarea') || !place?.contains(document.activeElement)) fault.scrollIntoView({ block: 'nearest' });
}

/**
 * The innermost field on the way to a path.
 * @type {(form: HTMLElement, path: string) => HTMLElement | undefined}
 */
function fieldFor(form, path) {
  /** @param {HTMLElement} node */
  const leadsThere = ({ dataset: { field = '' } }) => path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`);
  /** @type {HTMLElement | undefined} */
  let found;
  for (;;) {
    const [deepest] = all(form, '[data-field]').filter(leadsThere).sort((a, b) => String(b.dataset.field).length - String(a.dataset.field).length);
    if (deepest === found) return found;
    found = deepest;
    if (found.matches('details')) unfold(found);
  }
}
