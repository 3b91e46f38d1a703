// Plays the page's seat by tapping, as a person would, until the game ends or
// `most` moves are made. It takes the server's hint, but every nth move is
// another legal one, so that the rarer kinds get tapped too. Each tap goes to
// whatever lies at the centre of its target. Inspect is inspector.js.
async (most, nth, inspect) => {
  const api = location.pathname.replace('/table/', '/api/v1/tables/');
  const get = async (rest) => (await fetch(api + rest)).json();
  const page = document.getElementById('page');
  const all = (selector) => [...page.querySelectorAll(selector)];
  const turn = () => Number(page.dataset.turn);
  const busy = () => page.hasAttribute('aria-busy');
  const fail = (why) => {
    throw new Error(`turn ${turn()}: ${why}`);
  };

  const until = (test) => new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!test()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(page, { subtree: true, childList: true, attributes: true });
    check();
  });

  function hit(node) {
    const atCentre = () => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2);
    };
    if (!node.contains(atCentre())) node.scrollIntoView({ block: 'center', inline: 'center' });
    if (!node.contains(atCentre())) fail(`${node.dataset.spot ?? node.textContent} lies under ${atCentre()?.outerHTML.slice(0, 200)}`);
    return atCentre();
  }
  const tap = (node) => hit(node).dispatchEvent(new MouseEvent('click', { bubbles: true }));

  const result = { moves: [], onBoard: 0 };

  function pick({ kind, id }, items) {
    const key = `${kind}:${id}`;
    const home = items.find((item) => item.id === id && kind !== 'choice')?.space;
    const spot = all('.legal').find(({ dataset }) => [key, `space:${home}`].includes(dataset.spot));
    const button = () => all('button[data-step]').find(({ dataset }) => dataset.step === key);
    const picked = page.querySelector('.tray').dataset.picks;
    for (const node of all('.legal')) hit(node);
    if (!spot) return tap(button() ?? fail(`nothing offers ${key}`));
    result.onBoard++;
    tap(spot);
    const asksWhich = !busy() && !page.querySelector('[data-confirm]') && page.querySelector('.tray').dataset.picks === picked;
    if (asksWhich) tap(button() ?? fail(`a tap on ${spot.dataset.spot} does not reach ${key}`));
  }

  while (result.moves.length < most) {
    await until(() => !busy() && page.querySelector('.status.mine, .stepper'));
    if (page.querySelector('.stepper')) break;
    const [update, hint] = await Promise.all([get(`?explain=1&since=${turn() + 1}`), get('/hint')]);
    if (update.turn !== turn() || hint.turn !== turn()) continue; // a bot moved at the same time

    const stray = (result.moves.length + 1) % nth === 0;
    const move = stray ? update.moves[(update.turn * 7919) % update.moves.length] : update.moves.find(({ text }) => text === hint.move.text);
    const given = JSON.parse(page.querySelector('.tray').dataset.picks).length;
    for (const next of move.explained.picks.slice(given)) {
      if (stray) for (const fault of inspect()) fail(fault);
      pick(next, update.items);
    }
    const confirm = page.querySelector('[data-confirm]');
    if (!confirm && move.explained.warnings?.some(({ chance }) => chance === 1)) fail(`"${move.text}" does certain harm, and was not asked about`);
    if (confirm) tap(confirm);
    if (!busy()) fail(`no taps make the move "${move.text}"`);
    await until(() => !busy());
    if (page.querySelector('.refusal')) fail(`"${move.text}": ${page.querySelector('.refusal').textContent}`);
    result.moves.push(move.text);
  }
  return result;
};
