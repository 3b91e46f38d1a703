// Picks as buttons, and what a move costs and risks in words.
import { capital, h } from '../dom.js';
import { icon } from '../icons.js';
import { ruleLink } from '../parts.js';

/** @typedef {import('./choice.js').Step} Step */
/** @typedef {import('../names.js').Names} Names */

/** With more buttons than this, each group has its heading. */
const MOST_UNGROUPED = 9;
const MOST_NAMED = 3;

/** @param {Move} move */
const costOf = (move) => (move.explained.costs ?? []).map(({ text }) => text).join(' and ');

/** @param {Warning} warning */
const textOf = ({ odds, text }) => {
  const harm = text.map((part) => part.text).join('');
  return odds ? `${odds}: ${harm}` : capital(harm);
};

/** @param {Move} move */
export const isCertainHarm = (move) => (move.explained.warnings ?? []).some(({ chance }) => chance >= 1);

/** @param {Step} step Its words, with seats as "P1". */
export const labelOf = ({ pick, move }) => (move && pick.kind !== 'choice' ? move.label : pick.label);

/** @param {Step} step All that a screen reader should say of it. */
export const describe = (step) => [labelOf(step), step.move && costOf(step.move), ...(step.move?.explained.warnings ?? []).map(textOf)].filter(Boolean).join('. ');

/** @type {(move: Move, names: Names) => Child} */
export const termsOf = (move, names) => [
  costOf(move) && h('span', { class: 'cost' }, costOf(move)),
  move.explained.warnings?.map((warning) => h('span', { class: ['warning', warning.chance >= 1 && 'certain'] }, icon('warning'), ' ', names.show(textOf(warning)))),
];

/**
 * @param {Step[]} steps
 * @param {Names} names
 * @param {(step: Step) => void} onPick
 * @returns {Child}
 */
export function buttonsFor(steps, names, onPick) {
  const groups = steps.length > MOST_UNGROUPED ? Map.groupBy(steps, ({ moves }) => moves[0].explained.group) : new Map([['', steps]]);
  let number = 0;
  return [...groups].map(([group, members]) => [
    groups.size > 1 && members.length > 1 && h('h3', {}, group),
    members.map((step) => {
      const [cost, ...otherCosts] = new Set(step.moves.map(costOf));
      return h('button', { 'data-step': step.key, 'data-entry': step.pick.entry, 'data-rule': !step.pick.entry && step.move?.explained.rule, onclick: () => onPick(step) },
        ++number <= 9 && h('kbd', { 'aria-hidden': 'true' }, number),
        h('span', {}, names.show(labelOf(step)), step.move ? termsOf(step.move, names) : ['…', cost && !otherCosts.length && h('span', { class: 'cost' }, cost)]));
    }),
  ]);
}

/**
 * What the moves cost that a tap on the board would make, since a spot has no room to say.
 * @type {(steps: Step[], names: Names) => Child}
 */
export function priceList(steps, names) {
  const last = steps.flatMap(({ pick, move }) => (move ? [{ label: pick.kind === 'space' ? pick.id : pick.label, cost: costOf(move), risky: Boolean(move.explained.warnings?.length) }] : []));
  const prices = [...Map.groupBy(last, ({ cost }) => cost)].sort(([, a], [, b]) => a.length - b.length);
  const lines = prices.map(([cost, priced], i) => {
    const isRest = i === prices.length - 1 && priced.length > MOST_NAMED;
    const which = priced.length === last.length ? 'Each marked place' : isRest ? 'Any other' : priced.map(({ label }) => label).join(', ');
    return [names.show(which), h('span', { class: 'cost' }, cost || 'free'), ' '];
  });
  const isPriced = last.some(({ cost }) => cost);
  const risky = last.some((step) => step.risky) && h('span', { class: 'warning' }, icon('warning'), ' A red outline has a risk: tap it to see.');
  return (isPriced || risky) && h('p', { class: 'prices' }, isPriced && lines, risky);
}

/**
 * Asks before a move that has a warning.
 * @type {(move: Move, names: Names, onPlay: () => void) => Child}
 */
export const confirmation = (move, names, onPlay) => [
  h('p', { class: 'question', role: 'alert' }, h('b', {}, names.show(move.label)), move.explained.rule && [' ', ruleLink(move.explained.rule)], termsOf(move, names)),
  h('button', { class: isCertainHarm(move) ? 'danger' : 'primary', 'data-confirm': true, onclick: onPlay }, isCertainHarm(move) ? 'Do it anyway' : 'Take the risk'),
];
