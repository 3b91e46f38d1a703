// A hint: the bot's move at once, and then what the best moves are worth.
import { call, failure } from '../api.js';
import { h, percent, put } from '../dom.js';
import { termsOf } from './buttons.js';

const MOST_SHOWN = 4;

/**
 * Returns the hint, which goes on to fill in its values.
 * @param {string} path The table's route.
 * @param {Update} update
 * @param {import('../names.js').Names} names
 * @param {(move: Move) => void} onPlay
 */
export async function hintFor(path, update, names, onPlay) {
  /** @type {{move: Move}} */
  const { move: advised } = await call('GET', `${path}/hint`);
  const [worth, rest] = [h('b', { class: 'worth' }), h('div', { class: 'values' }, h('small', {}, 'Working out the chances…'))];

  /** @type {(text: string, value: Child, first?: boolean) => Child} */
  function button(text, value, first) {
    const move = update.moves.find((legal) => legal.text === text);
    return move && h('button', { class: first && 'advised', onclick: () => onPlay(move) },
      h('span', {}, first && h('b', {}, 'Hint: '), names.show(move.label), termsOf(move, names)), value);
  }

  /** @param {{values: Value[]}} reply */
  function showValues({ values }) {
    /** @param {Value} value */
    const figure = ({ chance }) => [percent(chance.value), h('small', {}, `${Math.round(100 * chance.low)} to ${Math.round(100 * chance.high)}`)];
    put(worth, values.filter(({ text }) => text === advised.text).map(figure));
    put(rest,
      values.filter(({ text }) => text !== advised.text).slice(0, MOST_SHOWN - 1).map((value) => button(value.text, h('b', { class: 'worth' }, figure(value)))),
      h('small', {}, `Your chance of winning, from ${values[0].games} games played out for each move, with its 95% interval.`));
  }

  /** @type {Promise<{values: Value[]}>} */
  const valued = call('GET', `${path}/values`);
  valued.then(showValues, (error) => put(rest, h('small', {}, failure(error).message)));
  return h('div', { class: 'hints' }, button(advised.text, worth, true), rest);
}
