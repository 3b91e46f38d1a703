// The JSON of the routes, as far as the page reads it. The scripts name these
// types in their JSDoc comments.

type Json = null | boolean | number | string | Json[] | JsonObject;
interface JsonObject { [key: string]: Json }

interface Info { name: string; title: string; rules: number; seats: number; cooperative: boolean; base?: string }
interface Offer extends Info { bots: string[] }
interface Player { name: string; bot?: string; key?: string }
interface Settings { clock: number; clock_bot: boolean; take_back: boolean; play_forced: boolean }
interface Status { due: number[]; winners: number[]; ending?: string }
interface SeatState { absence?: 'away' | 'resigned' | 'abandoned'; ms_left?: number }

interface Space { id: string; kind: string; name?: string; layer: number; x: number; y: number; next?: string[]; walls?: string[] }
interface Board { layers: string[]; spaces: Space[] }

interface Part { text: string; seat?: number; space?: string; entry?: string }
type Sentence = Part[];

interface Entry { id: string; kind: string; name: string; text: string; rules?: string[] }
interface Rule { id: string; section: string; text: string; clauses: { mark: string; source?: string; text: string }[] }
interface Guide { how_to_play: { goal: string; turn: string; end: string }; variants: string[]; entries: Entry[]; rules: Rule[] }

interface MovePick { kind: 'space' | 'piece' | 'card' | 'seat' | 'choice'; id: string; label: string; entry?: string }
interface Cost { unit: string; amount: number; text: string }
interface Warning { harm: string; text: Sentence; chance: number; odds?: string }
interface Move {
  text: string;
  label: string;
  explained: { group: string; picks: MovePick[]; costs?: Cost[]; warnings?: Warning[]; rule?: string };
}

interface Told { kind: string; text: Sentence; seat: number; entry?: string; dealt?: boolean; piece?: string; path?: string[]; dice?: string[] }
interface GameEvent { turn: number; text: string; explained: Told }

interface Item {
  id: string;
  kind: 'piece' | 'tile' | 'card' | 'token' | 'counter';
  name: string;
  entry?: string;
  seat: number;
  space?: string;
  count: number;
  note?: string;
}

interface Score { seat: number; total: number; parts: { label: string; points: number; rule?: string }[] | null }
interface Result { text: Sentence; scores?: Score[]; tie_break?: Sentence }

/** What a table's update and a host's match have in common. */
interface Moment { turn: number; revision: number; cursor: string; status: Status; roles: string[]; seats: SeatState[]; rematch?: string }

interface Update<View = unknown> extends Moment {
  scores: number[];
  view: View;
  items: Item[];
  result?: Result;
  prompt?: { id: string; text: Sentence; rule?: string };
  moves: Move[];
  can_take_back: boolean;
  since: number;
  events: GameEvent[];
}

interface Hosting extends Moment { created: string; game: Info; host_key: string; spectator_key: string; players: Player[] }
interface About { id: string; game: Info; board?: Board; insights: { name: string }[]; players: Player[]; settings: Settings; seat: number }
interface Checked { seats: number; roles: string[]; config?: JsonObject; board?: Board }

interface Estimate { value: number; low: number; high: number }
interface Value { text: string; label: string; chance: Estimate; games: number }
interface Review { start: Estimate; moves: { turn: number; chance: Estimate }[] | null; mistakes: { turn: number; clear: boolean }[] | null }
interface ReviewReply { done: number; total: number; review?: Review; summary?: string[]; mistakes?: string[] }

/** The part of JSON Schema that a config's schema uses. */
interface Schema {
  type?: string | string[];
  description?: string;
  default?: Json;
  enum?: string[];
  anyOf?: Schema[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  propertyNames?: Schema;
}
