// Lists what is wrong with the page as it stands on a phone.
() => {
  const faults = [];
  const shown = (node) => node.checkVisibility() && node.getBoundingClientRect().width > 0;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);

  if (document.documentElement.scrollWidth > innerWidth) faults.push('something sticks out of the screen');

  const junk = document.body.innerHTML.match(/.{0,80}(undefined|NaN|\[object|>null<).{0,40}/);
  if (junk) faults.push(`it shows ${junk[0]}`);

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const node = text.parentElement;
    if (!text.data.trim() || !shown(node)) continue;
    const matrix = node.getScreenCTM?.();
    const size = Number.parseFloat(getComputedStyle(node).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < 11) faults.push(`"${text.data}" is ${size.toFixed(1)} px`);
    if (/\bP\d/.test(text.data) && node.closest('.table') && !node.closest('.as-text')) faults.push(`"${text.data}" has a seat in place of a name`);
    if (matrix && text.data.endsWith('…')) faults.push(`"${text.data}" is cut short`);
  }

  // A link inside a sentence is as tall as its line, and a tick box is tapped by its label.
  for (const node of all('button, .button, summary, select, input, [data-spot], [data-entry]:not(.term)')) {
    const { width, height } = (node.closest('label') ?? node).getBoundingClientRect();
    if (Math.min(width, height) < 39.9) faults.push(`${node.outerHTML.slice(0, 120)} is ${width.toFixed()} by ${height.toFixed()} px`);
  }

  for (const node of all('.status, .log, .resources')) {
    const { top, bottom } = node.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) faults.push(`.${node.className} is out of view`);
  }
  return faults;
};
