// What the page knows of each game: a picture, a line, and the script that draws it.

/** @type {Record<string, {picture: string, blurb: string}>} */
const games = {
  burglebros: { picture: 'safe', blurb: 'Slip past the guards, crack every safe and leave by the roof.' },
  legocity: { picture: 'helicopter', blurb: 'Four thieves go for the money, and two officers go for them.' },
  quake: { picture: 'fire', blurb: 'Rival gangs loot a district while an earthquake builds.' },
  rabbit: { picture: 'rabbit', blurb: 'One fugitive works out a vault code with hunters on the trail.' },
  robnrun: { picture: 'car', blurb: 'The boss sees the safes, the crew hold the tools, and only clues pass between.' },
};

/** @param {Info} game The name of the script that draws it. A variant is drawn as its base. */
export const drawnAs = ({ name, base = '' }) => [base, name].find((known) => Object.hasOwn(games, known)) ?? 'plain';

/** @param {Info} game */
export const cover = (game) => games[drawnAs(game)] ?? { picture: 'casino', blurb: '' };

/** @type {(game: Info) => Promise<BoardScript>} */
export const loadBoard = (game) => import(`./boards/${drawnAs(game)}.js`);
