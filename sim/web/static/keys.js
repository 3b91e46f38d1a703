// Play by keyboard.

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const keyHelp = 'Arrows or Tab: go between marked places. Enter: pick. 1 to 9: a button. Esc: back. H: hint. /: type a move.';

/** Actions holds hint(), type() and step(by), which reports whether there was a turn to step to. */
export function listen(picker, actions) {
  document.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches('input, select, textarea')) return;
    if (handle(event, picker, actions) !== false) event.preventDefault();
  });
}

function handle({ key, target, repeat }, picker, actions) {
  if (key in arrows) return actions.step(arrows[key][0]) || walk(picker.surface, target, arrows[key]);
  // A key held down must not play move after move.
  if (repeat) return key === 'Enter' || false;
  if (key === 'Escape') return picker.cancel();
  if (key === 'h' || key === 'H') return actions.hint();
  if (key === '/') return actions.type();
  if (/^[1-9]$/.test(key)) return picker.buttons()[key - 1]?.click();
  if ((key === 'Enter' || key === ' ') && target.matches('.legal')) return picker.pick(target.dataset.spot);
  return false;
}

function centre(node) {
  const box = node.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** Moves the focus to the nearest choice in a direction. */
function walk(surface, from, [dx, dy]) {
  const menu = [...surface.querySelectorAll('.menu button')];
  const choices = menu.length ? menu : [...surface.querySelectorAll('.legal')];
  if (!choices.length) return false;
  if (!choices.includes(from)) return choices[0].focus();
  const [x, y] = centre(from);
  const ranked = choices.map((node) => {
    const [nx, ny] = centre(node);
    const ahead = (nx - x) * dx + (ny - y) * dy;
    return { node, ahead, cost: ahead + 2 * Math.abs((nx - x) * dy + (ny - y) * dx) };
  });
  return ranked.filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.node.focus();
}
