// One gesture is one click. The first click of a double click changes the page,
// so the second would land on another move, or on the next turn's.

const DOUBLE_MS = 350;
const DOUBLE_PX = 24;

/** Controls that are meant to be clicked twice running. */
const repeatable = 'input, textarea, select, label, summary, [data-repeat]';

export function oneClickPerGesture() {
  /** @type {MouseEvent | undefined} */
  let last;
  document.addEventListener('click', (event) => {
    if (event.detail === 0) return; // a key pressed it
    const before = last;
    last = event;
    if (!isSecond(event, before) || (isRepeatable(event) && before && isRepeatable(before))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });
}

/** @param {MouseEvent} event */
const isRepeatable = ({ target }) => target instanceof Element && target.closest(repeatable) !== null;

/**
 * Some phones count each tap as a first, so time and distance decide too.
 * @param {MouseEvent} event
 * @param {MouseEvent} [before]
 */
function isSecond(event, before) {
  if (event.detail > 1) return true;
  if (!before || event.timeStamp - before.timeStamp > DOUBLE_MS) return false;
  return Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < DOUBLE_PX;
}
