// What the page knows of each game: a picture, a line, and the file that draws it.

const games = {
  burglebros: { picture: 'safe', blurb: 'Slip past the guards, crack every safe and leave by the roof.' },
  legocity: { picture: 'helicopter', blurb: 'Four thieves go for the money, and two officers go for them.' },
  quake: { picture: 'fire', blurb: 'Rival gangs loot a district while an earthquake builds.' },
  rabbit: { picture: 'rabbit', blurb: 'One fugitive works out a vault code with hunters on the trail.' },
  robnrun: { picture: 'car', blurb: 'The boss sees the safes, the crew hold the tools, and only clues pass between.' },
};

export const cover = (name) => games[name] ?? { picture: 'casino', blurb: '' };

// A game with no drawing is still playable, from its text board and buttons.
const plain = {
  insights: [],
  annotate: () => ({}),
  draw: null,
  player: () => [],
  path: () => [],
};

/**
 * A board is a module with these exports. Each function is given the table:
 * the server's update with every event so far, about (the fixed facts) and
 * describe (see players.js).
 *
 *   draw(table)         the board
 *   player(table, seat) what that seat holds, for its card
 *   path(move, table)   the clicks that choose a move, from its JSON: see picker.js
 *   insights            the names of the insights to ask the server for
 *   annotate(table, insights)  what to put in each data-slot of the board, once they come
 */
export const loadBoard = async (name) => (name in games ? { ...plain, ...(await import(`./boards/${name}.js`)) } : plain);
