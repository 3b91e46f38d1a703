// The types that the page's scripts share.

/** What an element may hold. Lists are flattened, and false, null and '' are left out. */
type Child = Node | string | number | false | null | undefined | Child[];

/** A class, or a list of them in which any that is false is left out. */
type Tone = string | false | null | undefined | Tone[];

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };
type Attributes = Listeners & { [name: string]: Tone | number | boolean | ((event: never) => unknown) };

type Point = [x: number, y: number];
type Box = [x: number, y: number, width: number, height: number];

/** What a board draws from: an update, with every event so far. */
interface Scene<View = unknown> extends Update<View> {
  about: About;
  names: import('../static/names.js').Names;
  guide: Guide;
}

/** A script that draws one game. It decides no rule, and knows nothing of moves. */
interface BoardScript<View = unknown> {
  /** The board. Each space is a spot(), and anything else that can be picked has its item's ID. */
  draw(scene: Scene<View>): Child;
  /** What a seat holds, for its card. */
  player(scene: Scene<View>, seat: number): Child;
  /** The few figures that a player must always see. They stay on the screen of a phone. */
  resources(scene: Scene<View>): Child;
  /** The spaces to show a piece walking, where an event gives only the ends of its path. */
  walk?(scene: Scene<View>, path: string[]): string[];
  /** The names of the insights to ask the server for. */
  insights?: string[];
  /** What to put in each data-slot of the board, once the insights come. */
  annotate?(scene: Scene<View>, insights: Record<string, unknown>): Record<string, Child>;
}
