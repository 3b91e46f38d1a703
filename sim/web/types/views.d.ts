// Each game's view and insights, as far as its board reads them.

declare namespace BurgleBros {
  interface Room {
    at: string; tile: string; gap?: boolean; digit?: number; wall_east?: boolean; wall_south?: boolean; alarm?: boolean; marked?: boolean;
    open?: boolean; disabled?: boolean; hole?: boolean; dice?: number; hacks?: number; stealth?: number;
  }
  interface Floor { guard: string; lost?: boolean; destination: string; die: number; donuts?: boolean; next_patrol?: string; patrol_left?: number; route?: string[] }
  interface View {
    side: number; safes_left: number; can_escape: boolean; effects: string[]; entrance?: string; crow?: string;
    question: { roll?: number[] };
    turn: { seat: number; actions: number; event?: string };
    burglars: { character: string; at: string; stealth: number; token?: boolean }[];
    floors: Floor[];
    rooms: Room[];
    loose?: { card: string; at: string }[];
  }
  interface Forecast {
    path: string[] | null; rooms: { at: string; chance: number }[] | null; seen_by_seat: number[] | null;
    seen: number; caught: number; event: boolean; choices: boolean; exact: boolean;
  }
  interface Odds { at: string; dice: number; digits: number[] | null; hidden: number; within: number[] }
}

declare namespace CityAlarm {
  interface View {
    phase: string; turn: number; last_turn: number; brick: string | number; face_down: (string | number)[];
    stolen: number; left: number; money: string[]; helicopter: string; jail_door: string[];
  }
}

declare namespace Quake {
  interface Thief { fate: string; at?: string; stunned: boolean; spent: boolean; carries: string[] }
  interface View {
    seat: number; turn: number; scale: number; points: number; die: number; pot: number; open: boolean; next_level: number; next_event: string;
    active: { thief?: string; steps: number };
    patrol?: string;
    fight?: { attacker: string; defender: string; card?: string };
    gangs: { ducats: number; thieves: Thief[] }[];
    standings: { debt: number; cards: number; thieves: { skill: string; combat: number; move: number; mind: number }[] }[];
    militia: string[]; rubble: string[]; fire: string[]; portcullises: string[];
    chests: { at: string; treasure: string }[];
    treasures: { name: string; value: number }[];
  }
}

declare namespace Rabbit {
  interface Digit { value: number; matched: boolean; missed: number[] }
  interface View {
    option: 'vault' | 'survival' | 'fortune'; fortune: number; round: number; last_round: number; rabbit: number; safe: boolean;
    tokens: number; vault: number; refill_in: number; code: Digit[]; houses: string[];
    players: { cash: number; at: string; key: boolean; waits: boolean }[];
    alliances?: { proposer: number; partner: number }[];
  }
}

declare namespace RobNRun {
  interface Hand { count: number; turned: string; known: string[]; act: string; played: string; duds: string[] }
  interface Scale { colour: string; cubes: number; value: number }
  interface Clue { clue: number; title: string; face_up: boolean; spent: boolean }
  interface Last { building: number; succeeded: boolean; needed: string[]; face_up: string[]; wrong: number; gold: number; given: number[]; shelved: number[] }
  interface View {
    seat: number; scenario: string; robbery: number; round: number; boss: number; car: number; police: number; airport: number; gold: number;
    safe_stack: number; safe_count: number; building: number; wrong: number;
    route: { square: number; cube: string }[];
    scales: Scale[];
    dealers: { quarter: string; used: boolean }[];
    buildings: { name: string; quarter: string; safes: number }[];
    clues: Clue[];
    safes?: { needs: string[]; gold: number }[];
    missing?: string[]; face_up: string[]; alarm?: string[]; exposed: string[];
    hands: Hand[];
    notes: { clue: number }[];
    pending?: { shown?: string[] };
    passes?: { from: number; to: number; card: string; play: boolean }[];
    last?: Last;
  }
  interface Odds { sets: number; tools: { tool: string; needed: number }[] }
}
