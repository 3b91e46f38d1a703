// Plays the page's seat by clicking, as a person would, until the game ends or
// `most` moves are made. It takes the server's hint, but every nth move is
// another legal one, so that the rarer kinds get clicked too.
async (most, nth) => {
  const api = `/api/v1/tables/${location.pathname.split('/')[2]}`;
  const get = async (rest) => (await fetch(api + rest)).json();
  const page = document.getElementById('page');
  const about = await get('/about');
  const board = await (await import('/static/games.js')).loadBoard(about.game.name);

  const until = (test) => new Promise((resolve) => {
    const observer = new MutationObserver(() => test() && (observer.disconnect(), resolve()));
    if (test()) resolve();
    else observer.observe(page, { subtree: true, childList: true, attributes: true });
  });
  const turn = () => Number(page.dataset.turn);
  const busy = () => page.hasAttribute('aria-busy');
  const find = (selector, key, value) => [...page.querySelectorAll(selector)].find((node) => node.dataset[key] === value);
  const click = (node) => node?.dispatchEvent(new MouseEvent('click', { bubbles: true }));

  const result = { moves: [], onBoard: 0 };
  while (result.moves.length < most) {
    await until(() => !busy() && page.querySelector('.status.mine, .review'));
    const junk = page.innerHTML.match(/.{0,80}(undefined|NaN|\[object|\bnull\b).{0,40}/);
    if (junk) throw new Error(`turn ${turn()} shows ${junk[0]}`);
    if (page.querySelector('.review')) break;

    const [update, hint] = await Promise.all([get(`?since=${turn() + 1}`), get('/hint')]);
    if (update.turn !== turn() || hint.turn !== turn()) continue; // a bot moved at the same time
    const stray = (result.moves.length + 1) % nth === 0;
    const move = stray ? update.moves[(update.turn * 7919) % update.moves.length] : hint.move;
    for (const { json, text } of update.moves) {
      const lost = board.path(json, { ...update, about }).find((step) => /^\w+:\S|^\d?[A-Z]\d+$|undefined/.test(step) && !find('[data-spot]', 'spot', step));
      if (lost) throw new Error(`turn ${turn()}: "${text}" leads through ${lost}, which is not drawn`);
    }
    for (const step of board.path(move.json, { ...update, about })) {
      const spot = find('.legal', 'spot', step);
      result.onBoard += spot ? 1 : 0;
      click(spot ?? find('button', 'step', step));
    }
    if (!busy()) click(find('button', 'move', move.text));
    if (!busy()) throw new Error(`turn ${turn()}: no clicks make the move "${move.text}"`);
    await until(() => !busy());
    if (page.querySelector('.refusal')) throw new Error(`"${move.text}": ${page.querySelector('.refusal').textContent}`);
    result.moves.push(move.text);
  }
  return result;
}
