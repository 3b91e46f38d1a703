// Generated from "heist schema --protocol" by "npm run types". Do not edit.

export type GameName = keyof Games;

/** Answers several requests in order. */
export interface BatchRequest<G extends GameName = GameName> {
  call: "batch";
  /** Up to 1000 requests, none of them a batch. */
  requests: EngineRequest<G>[];
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface BatchResult<G extends GameName = GameName> {
  /** The response to each request, in order. */
  responses: EngineResponse<G>[];
}

export interface BurglebrosBurglar {
  character: BurglebrosCharacter;
  at: BurglebrosRoom;
  stealth: number;
  cards: BurglebrosCards;
  token?: boolean;
  effects?: BurglebrosCards;
}

export type BurglebrosCard =
  | "none"
  | "blueprints"
  | "crowbar"
  | "crystal-ball"
  | "donuts"
  | "dynamite"
  | "emp"
  | "invisible-suit"
  | "makeup-kit"
  | "rollerskates"
  | "smoke-bomb"
  | "stethoscope"
  | "thermal-bomb"
  | "virus"
  | "bust"
  | "chihuahua"
  | "cursed-goblet"
  | "gemstone"
  | "gold-bar"
  | "isotope"
  | "keycard"
  | "mirror"
  | "painting"
  | "persian-kitty"
  | "stamp"
  | "tiara"
  | "brown-out"
  | "buddy-system"
  | "change-of-plans"
  | "crash"
  | "daydreaming"
  | "dead-drop"
  | "espresso"
  | "freight-elevator"
  | "go-with-your-gut"
  | "gymnastics"
  | "heads-up"
  | "jump-the-gun"
  | "jury-rig"
  | "keycode-change"
  | "lampshade"
  | "lost-grip"
  | "peekhole"
  | "reboot"
  | "shift-change"
  | "shoplifting"
  | "squeak"
  | "switch-signs"
  | "throw-voice"
  | "time-lock"
  | "video-loop"
  | "where-is-he";

export type BurglebrosCards = BurglebrosCard[];

export type BurglebrosCharacter =
  | "random"
  | "acrobat"
  | "acrobat-advanced"
  | "hacker"
  | "hacker-advanced"
  | "hawk"
  | "hawk-advanced"
  | "juicer"
  | "juicer-advanced"
  | "peterman"
  | "peterman-advanced"
  | "raven"
  | "raven-advanced"
  | "rigger"
  | "rigger-advanced"
  | "rook"
  | "rook-advanced"
  | "spotter"
  | "spotter-advanced";

export type BurglebrosEventKind =
  | "character"
  | "turn"
  | "end-turn"
  | "skip"
  | "expire"
  | "win"
  | "peek"
  | "reveal"
  | "move"
  | "place"
  | "fall"
  | "escape"
  | "blocked"
  | "pay"
  | "keypad"
  | "alarm"
  | "silence"
  | "cancel"
  | "hacks"
  | "seen"
  | "hide"
  | "caught"
  | "stealth"
  | "tokens"
  | "patrol"
  | "shuffle"
  | "wake"
  | "aim"
  | "march"
  | "step"
  | "distracted"
  | "donuts"
  | "faster"
  | "add-die"
  | "crack"
  | "turn-die"
  | "mark"
  | "open"
  | "card"
  | "draw"
  | "show"
  | "discard"
  | "use"
  | "loose"
  | "pick-up"
  | "offer"
  | "request"
  | "give"
  | "decline"
  | "pet"
  | "arrange"
  | "bury"
  | "store"
  | "lift"
  | "crow"
  | "order"
  | "no-effect"
  | "lost"
  | "return";

export interface BurglebrosFace {
  tile: BurglebrosTile;
  digit?: number;
}

export interface BurglebrosFloor {
  guard: BurglebrosRoom;
  lost?: boolean;
  lost_visual_seen?: boolean;
  destination: BurglebrosRoom;
  die: number;
  donuts?: boolean;
  steps?: number;
  waiting?: boolean;
  next_patrol?: BurglebrosRoom;
  buried_patrol?: BurglebrosRoom[] | null;
  patrol_left?: number;
  route?: BurglebrosRoom[] | null;
}

export interface BurglebrosFootstep {
  at: BurglebrosRoom;
  spent: number;
}

export type BurglebrosJob = "office" | "bank" | "fort-knox";

export type BurglebrosLeg = "none" | "cross" | "arrive" | "sight";

export interface BurglebrosLooseCard {
  card: BurglebrosCard;
  at: BurglebrosRoom;
}

export type BurglebrosMoveKind =
  | "go"
  | "peek"
  | "hack"
  | "add-die"
  | "crack"
  | "use"
  | "pick-up"
  | "give"
  | "take"
  | "end"
  | "climb"
  | "store"
  | "scout"
  | "alarm"
  | "lift"
  | "crow"
  | "rig"
  | "order"
  | "swap"
  | "spot"
  | "enter"
  | "pay"
  | "cancel"
  | "cancel-stored"
  | "trip"
  | "choose"
  | "keep"
  | "top"
  | "bury"
  | "summon"
  | "accept"
  | "pass"
  | "hide";

export type BurglebrosPhase =
  | "actions"
  | "entrance"
  | "deadbolt"
  | "alarm"
  | "aim"
  | "keep"
  | "stethoscope"
  | "arrange"
  | "spot"
  | "trade"
  | "order"
  | "kitty"
  | "event"
  | "over"
  | "hide"
  | "virus"
  | "shift";

export interface BurglebrosQuestion {
  seat: HeistSeat;
  other?: HeistSeat;
  at?: BurglebrosRoom;
  cards?: BurglebrosCards;
  roll?: DiceRoll;
  placed?: number;
}

export type BurglebrosRoom =
  | "none"
  | "1A1"
  | "1B1"
  | "1C1"
  | "1D1"
  | "1E1"
  | "1A2"
  | "1B2"
  | "1C2"
  | "1D2"
  | "1E2"
  | "1A3"
  | "1B3"
  | "1C3"
  | "1D3"
  | "1E3"
  | "1A4"
  | "1B4"
  | "1C4"
  | "1D4"
  | "1E4"
  | "1A5"
  | "1B5"
  | "1C5"
  | "1D5"
  | "1E5"
  | "2A1"
  | "2B1"
  | "2C1"
  | "2D1"
  | "2E1"
  | "2A2"
  | "2B2"
  | "2C2"
  | "2D2"
  | "2E2"
  | "2A3"
  | "2B3"
  | "2C3"
  | "2D3"
  | "2E3"
  | "2A4"
  | "2B4"
  | "2C4"
  | "2D4"
  | "2E4"
  | "2A5"
  | "2B5"
  | "2C5"
  | "2D5"
  | "2E5"
  | "3A1"
  | "3B1"
  | "3C1"
  | "3D1"
  | "3E1"
  | "3A2"
  | "3B2"
  | "3C2"
  | "3D2"
  | "3E2"
  | "3A3"
  | "3B3"
  | "3C3"
  | "3D3"
  | "3E3"
  | "3A4"
  | "3B4"
  | "3C4"
  | "3D4"
  | "3E4"
  | "3A5"
  | "3B5"
  | "3C5"
  | "3D5"
  | "3E5"
  | "roof"
  | "lost-visual";

export interface BurglebrosRoomChance {
  at: BurglebrosRoom;
  chance: number;
}

export interface BurglebrosRoomState {
  at: BurglebrosRoom;
  gap?: boolean;
  tile: BurglebrosTile;
  digit?: number;
  wall_east?: boolean;
  wall_south?: boolean;
  alarm?: boolean;
  marked?: boolean;
  open?: boolean;
  disabled?: boolean;
  hole?: boolean;
  patrolled?: boolean;
  dice?: number;
  hacks?: number;
  stealth?: number;
  failures?: number;
}

export interface BurglebrosSafeOutlook {
  at: BurglebrosRoom;
  dice: number;
  digits: number[] | null;
  hidden: number;
  within: number[] | null;
}

export type BurglebrosStage = "actions" | "kitty" | "thermo" | "event" | "debt" | "guards";

export type BurglebrosTile =
  | "hidden"
  | "atrium"
  | "camera"
  | "fingerprint-computer"
  | "laser-computer"
  | "motion-computer"
  | "deadbolt"
  | "detector"
  | "fingerprint"
  | "foyer"
  | "keypad"
  | "laboratory"
  | "laser"
  | "lavatory"
  | "motion"
  | "safe"
  | "secret-door"
  | "service-duct"
  | "stairs"
  | "thermo"
  | "walkway";

export interface BurglebrosTurn {
  seat: HeistSeat;
  stage: BurglebrosStage;
  actions: number;
  spent: number;
  event?: BurglebrosCard;
  acted?: boolean;
  ability_used?: boolean;
  invisible?: boolean;
  entering?: boolean;
  armed?: boolean;
  debt?: boolean;
  declined?: HeistSeats;
  hiding?: HeistSeats;
  trail?: BurglebrosFootstep[] | null;
}

export interface BurglebrosWalk {
  next: BurglebrosLeg;
  seat: HeistSeat;
  to?: BurglebrosRoom;
  bare?: boolean;
  descent?: boolean;
  falls?: boolean;
}

/** The game's options. A key that is left out takes its default. */
export interface BurglebrosConfig {
  /** The number of burglars: 1 to 4. */
  players?: number;
  /** The building: office, bank or fort-knox. */
  job?: "office" | "bank" | "fort-knox";
  /** The stealth that each burglar starts with, 1 to 20: 6 is easy, 3 normal and 1 hard. */
  stealth?: number;
  /** The character of each seat in order, such as hawk, hawk-advanced or random; seats that are left out get a random one. */
  characters?:
    | (
        | "random"
        | "acrobat"
        | "acrobat-advanced"
        | "hacker"
        | "hacker-advanced"
        | "hawk"
        | "hawk-advanced"
        | "juicer"
        | "juicer-advanced"
        | "peterman"
        | "peterman-advanced"
        | "raven"
        | "raven-advanced"
        | "rigger"
        | "rigger-advanced"
        | "rook"
        | "rook-advanced"
        | "spotter"
        | "spotter-advanced"
      )[]
    | null;
  /** The sides that a character drawn at random can have: basic, advanced or both. */
  sides?: "basic" | "advanced" | "both";
  /** Whether each game draws its own walls, in place of the standard ones. */
  random_walls?: boolean;
  /** Your own walls, as boxed text art for each floor from the lowest, with ### in the gap of Fort Knox; empty for the standard ones. */
  walls?: string[] | null;
  /** Whether each floor of the Office Job gets exactly one Walkway. */
  walkway_per_floor?: boolean;
  /** Whether a guard heads for the newest alarm rather than the nearest: on, off, or auto for on in the Office Job only. */
  newest_alarm?: "auto" | "on" | "off";
  /** Whether a guard's die rises when his patrol deck is reshuffled: on, off, or auto for off in the Office Job only. */
  guards_speed_up?: "auto" | "on" | "off";
  /** Who picks the entrance and plays first: 1 for P1, and so on. */
  first_player?: number;
  /** Whether each patrol deck has a Lost Visual card, which takes the guard off the board until his next phase. */
  lost_visual?: boolean;
  /** How many of each tile and card are in play, where that is not the job's own number. */
  box?: {
    /** The number of each kind of tile, such as laser: 0. All the tiles together must fill the building. */
    tiles?: {
      hidden?: number;
      atrium?: number;
      camera?: number;
      "fingerprint-computer"?: number;
      "laser-computer"?: number;
      "motion-computer"?: number;
      deadbolt?: number;
      detector?: number;
      fingerprint?: number;
      foyer?: number;
      keypad?: number;
      laboratory?: number;
      laser?: number;
      lavatory?: number;
      motion?: number;
      safe?: number;
      "secret-door"?: number;
      "service-duct"?: number;
      stairs?: number;
      thermo?: number;
      walkway?: number;
    };
    /** The number of each tool, 0 to 2, such as smoke-bomb: 2. */
    tools?: {
      none?: number;
      blueprints?: number;
      crowbar?: number;
      "crystal-ball"?: number;
      donuts?: number;
      dynamite?: number;
      emp?: number;
      "invisible-suit"?: number;
      "makeup-kit"?: number;
      rollerskates?: number;
      "smoke-bomb"?: number;
      stethoscope?: number;
      "thermal-bomb"?: number;
      virus?: number;
      bust?: number;
      chihuahua?: number;
      "cursed-goblet"?: number;
      gemstone?: number;
      "gold-bar"?: number;
      isotope?: number;
      keycard?: number;
      mirror?: number;
      painting?: number;
      "persian-kitty"?: number;
      stamp?: number;
      tiara?: number;
      "brown-out"?: number;
      "buddy-system"?: number;
      "change-of-plans"?: number;
      crash?: number;
      daydreaming?: number;
      "dead-drop"?: number;
      espresso?: number;
      "freight-elevator"?: number;
      "go-with-your-gut"?: number;
      gymnastics?: number;
      "heads-up"?: number;
      "jump-the-gun"?: number;
      "jury-rig"?: number;
      "keycode-change"?: number;
      lampshade?: number;
      "lost-grip"?: number;
      peekhole?: number;
      reboot?: number;
      "shift-change"?: number;
      shoplifting?: number;
      squeak?: number;
      "switch-signs"?: number;
      "throw-voice"?: number;
      "time-lock"?: number;
      "video-loop"?: number;
      "where-is-he"?: number;
    };
    /** The number of each loot card, 0 to 2, such as tiara: 0. */
    loot?: {
      none?: number;
      blueprints?: number;
      crowbar?: number;
      "crystal-ball"?: number;
      donuts?: number;
      dynamite?: number;
      emp?: number;
      "invisible-suit"?: number;
      "makeup-kit"?: number;
      rollerskates?: number;
      "smoke-bomb"?: number;
      stethoscope?: number;
      "thermal-bomb"?: number;
      virus?: number;
      bust?: number;
      chihuahua?: number;
      "cursed-goblet"?: number;
      gemstone?: number;
      "gold-bar"?: number;
      isotope?: number;
      keycard?: number;
      mirror?: number;
      painting?: number;
      "persian-kitty"?: number;
      stamp?: number;
      tiara?: number;
      "brown-out"?: number;
      "buddy-system"?: number;
      "change-of-plans"?: number;
      crash?: number;
      daydreaming?: number;
      "dead-drop"?: number;
      espresso?: number;
      "freight-elevator"?: number;
      "go-with-your-gut"?: number;
      gymnastics?: number;
      "heads-up"?: number;
      "jump-the-gun"?: number;
      "jury-rig"?: number;
      "keycode-change"?: number;
      lampshade?: number;
      "lost-grip"?: number;
      peekhole?: number;
      reboot?: number;
      "shift-change"?: number;
      shoplifting?: number;
      squeak?: number;
      "switch-signs"?: number;
      "throw-voice"?: number;
      "time-lock"?: number;
      "video-loop"?: number;
      "where-is-he"?: number;
    };
    /** The number of each event, 0 to 2, such as crash: 2. */
    events?: {
      none?: number;
      blueprints?: number;
      crowbar?: number;
      "crystal-ball"?: number;
      donuts?: number;
      dynamite?: number;
      emp?: number;
      "invisible-suit"?: number;
      "makeup-kit"?: number;
      rollerskates?: number;
      "smoke-bomb"?: number;
      stethoscope?: number;
      "thermal-bomb"?: number;
      virus?: number;
      bust?: number;
      chihuahua?: number;
      "cursed-goblet"?: number;
      gemstone?: number;
      "gold-bar"?: number;
      isotope?: number;
      keycard?: number;
      mirror?: number;
      painting?: number;
      "persian-kitty"?: number;
      stamp?: number;
      tiara?: number;
      "brown-out"?: number;
      "buddy-system"?: number;
      "change-of-plans"?: number;
      crash?: number;
      daydreaming?: number;
      "dead-drop"?: number;
      espresso?: number;
      "freight-elevator"?: number;
      "go-with-your-gut"?: number;
      gymnastics?: number;
      "heads-up"?: number;
      "jump-the-gun"?: number;
      "jury-rig"?: number;
      "keycode-change"?: number;
      lampshade?: number;
      "lost-grip"?: number;
      peekhole?: number;
      reboot?: number;
      "shift-change"?: number;
      shoplifting?: number;
      squeak?: number;
      "switch-signs"?: number;
      "throw-voice"?: number;
      "time-lock"?: number;
      "video-loop"?: number;
      "where-is-he"?: number;
    };
  };
  /** The rules version: 2, or 1 for the older rules. */
  rules?: number;
}

/** One thing that happened. */
export type BurglebrosEvent =
  | {
      kind: "character";
      seat: HeistSeat;
      character?: BurglebrosCharacter;
    }
  | {
      kind: "turn";
      seat: HeistSeat;
      count: number;
    }
  | {
      kind: "end-turn";
      seat: HeistSeat;
      count: number;
    }
  | {
      kind: "skip";
      seat: HeistSeat;
    }
  | {
      kind: "expire";
      seat: HeistSeat;
      card?: BurglebrosCard;
    }
  | {
      kind: "win";
    }
  | {
      kind: "peek";
      seat: HeistSeat;
      at?: BurglebrosRoom;
    }
  | {
      kind: "reveal";
      at?: BurglebrosRoom;
      tile?: BurglebrosTile;
      count: number;
    }
  | {
      kind: "move";
      seat: HeistSeat;
      from?: BurglebrosRoom;
      at?: BurglebrosRoom;
    }
  | {
      kind: "place";
      seat: HeistSeat;
      from?: BurglebrosRoom;
      at?: BurglebrosRoom;
    }
  | {
      kind: "fall";
      seat: HeistSeat;
      at?: BurglebrosRoom;
    }
  | {
      kind: "escape";
      seat: HeistSeat;
      from?: BurglebrosRoom;
      at?: BurglebrosRoom;
    }
  | {
      kind: "blocked";
      seat: HeistSeat;
      at?: BurglebrosRoom;
    }
  | {
      kind: "pay";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "keypad";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      roll?: DiceRoll;
    }
  | {
      kind: "alarm";
      at?: BurglebrosRoom;
    }
  | {
      kind: "silence";
      at?: BurglebrosRoom;
    }
  | {
      kind: "cancel";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      tile?: BurglebrosTile;
    }
  | {
      kind: "hacks";
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "seen";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "hide";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "caught";
      seat: HeistSeat;
      at?: BurglebrosRoom;
    }
  | {
      kind: "stealth";
      seat: HeistSeat;
      count: number;
    }
  | {
      kind: "tokens";
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "patrol";
      floor: number;
      at?: BurglebrosRoom;
    }
  | {
      kind: "shuffle";
      floor: number;
    }
  | {
      kind: "wake";
      floor: number;
      at?: BurglebrosRoom;
    }
  | {
      kind: "aim";
      floor: number;
      at?: BurglebrosRoom;
    }
  | {
      kind: "march";
      floor: number;
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "step";
      floor: number;
      from?: BurglebrosRoom;
      at?: BurglebrosRoom;
      card?: BurglebrosCard;
    }
  | {
      kind: "distracted";
      floor: number;
      at?: BurglebrosRoom;
    }
  | {
      kind: "donuts";
      floor: number;
      at?: BurglebrosRoom;
    }
  | {
      kind: "faster";
      floor: number;
      count: number;
    }
  | {
      kind: "add-die";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "crack";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      roll?: DiceRoll;
    }
  | {
      kind: "turn-die";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      roll?: DiceRoll;
    }
  | {
      kind: "mark";
      seat: HeistSeat;
      at?: BurglebrosRoom;
      count: number;
    }
  | {
      kind: "open";
      seat: HeistSeat;
      at?: BurglebrosRoom;
    }
  | {
      kind: "card";
      seat: HeistSeat;
      card?: BurglebrosCard;
    }
  | {
      kind: "draw";
      seat: HeistSeat;
      card?: BurglebrosCard;
      chosen?: boolean;
    }
  | {
      kind: "show";
      seat: HeistSeat;
      card?: BurglebrosCard;
      at?: BurglebrosRoom;
    }
  | {
      kind: "discard";
      seat: HeistSeat;
      card?: BurglebrosCard;
    }
  | {
      kind: "use";
      seat: HeistSeat;
      card?: BurglebrosCard;
      at?: BurglebrosRoom;
    }
  | {
      kind: "loose";
      card?: BurglebrosCard;
      at?: BurglebrosRoom;
    }
  | {
      kind: "pick-up";
      seat: HeistSeat;
      card?: BurglebrosCard;
      at?: BurglebrosRoom;
    }
  | {
      kind: "offer";
      seat: HeistSeat;
      other: HeistSeat;
      card?: BurglebrosCard;
    }
  | {
      kind: "request";
      seat: HeistSeat;
      other: HeistSeat;
      card?: BurglebrosCard;
    }
  | {
      kind: "give";
      seat: HeistSeat;
      other: HeistSeat;
      card?: BurglebrosCard;
    }
  | {
      kind: "decline";
      seat: HeistSeat;
    }
  | {
      kind: "pet";
      seat: HeistSeat;
      card?: BurglebrosCard;
      roll?: DiceRoll;
    }
  | {
      kind: "arrange";
      seat: HeistSeat;
      card?: BurglebrosCard;
      count: number;
    }
  | {
      kind: "bury";
      seat: HeistSeat;
      card?: BurglebrosCard;
      at?: BurglebrosRoom;
    }
  | {
      kind: "store";
      seat: HeistSeat;
    }
  | {
      kind: "lift";
      seat: HeistSeat;
      at?: BurglebrosRoom;
    }
  | {
      kind: "crow";
      seat: HeistSeat;
      at?: BurglebrosRoom;
    }
  | {
      kind: "order";
      seat: HeistSeat;
      other: HeistSeat;
    }
  | {
      kind: "no-effect";
      seat: HeistSeat;
      card?: BurglebrosCard;
    }
  | {
      kind: "lost";
      floor: number;
    }
  | {
      kind: "return";
      floor: number;
      at?: BurglebrosRoom;
    };

/** Where the guards will go if the turn ends now. */
export interface BurglebrosForecast {
  path: BurglebrosRoom[] | null;
  rooms: BurglebrosRoomChance[] | null;
  seen: number;
  seen_by_seat: number[] | null;
  caught: number;
  event: boolean;
  choices: boolean;
  exact: boolean;
}

/** One move. */
export type BurglebrosMove =
  | {
      kind: "go";
      at?: BurglebrosRoom;
    }
  | {
      kind: "peek";
      at?: BurglebrosRoom;
    }
  | {
      kind: "hack";
    }
  | {
      kind: "add-die";
      at?: BurglebrosRoom;
    }
  | {
      kind: "crack";
      at?: BurglebrosRoom;
    }
  | {
      kind: "use";
      card?: BurglebrosCard;
      at?: BurglebrosRoom;
      from?: number;
      to?: number;
    }
  | {
      kind: "pick-up";
      card?: BurglebrosCard;
    }
  | {
      kind: "give";
      card?: BurglebrosCard;
      seat: HeistSeat;
    }
  | {
      kind: "take";
      card?: BurglebrosCard;
      seat: HeistSeat;
    }
  | {
      kind: "end";
    }
  | {
      kind: "climb";
      at?: BurglebrosRoom;
    }
  | {
      kind: "store";
    }
  | {
      kind: "scout";
      at?: BurglebrosRoom;
    }
  | {
      kind: "alarm";
      at?: BurglebrosRoom;
    }
  | {
      kind: "lift";
    }
  | {
      kind: "crow";
      at?: BurglebrosRoom;
    }
  | {
      kind: "rig";
    }
  | {
      kind: "order";
      seat: HeistSeat;
    }
  | {
      kind: "swap";
      seat: HeistSeat;
    }
  | {
      kind: "spot";
    }
  | {
      kind: "enter";
      at?: BurglebrosRoom;
    }
  | {
      kind: "pay";
    }
  | {
      kind: "cancel";
    }
  | {
      kind: "cancel-stored";
    }
  | {
      kind: "trip";
    }
  | {
      kind: "choose";
      at?: BurglebrosRoom;
    }
  | {
      kind: "keep";
      card?: BurglebrosCard;
    }
  | {
      kind: "top";
      card?: BurglebrosCard;
    }
  | {
      kind: "bury";
    }
  | {
      kind: "summon";
      seat: HeistSeat;
    }
  | {
      kind: "accept";
    }
  | {
      kind: "pass";
    }
  | {
      kind: "hide";
    };

/** The chance of cracking each safe within so many rolls. */
export type BurglebrosOdds = BurglebrosSafeOutlook[] | null;

/** A match at one moment, with every secret. One written by hand may leave keys out. */
export interface BurglebrosPosition {
  format?: number;
  phase?: BurglebrosPhase;
  question?: {
    seat?: HeistSeat;
    other?: HeistSeat;
    at?: BurglebrosRoom;
    cards?: BurglebrosCards;
    roll?: DiceRoll;
    placed?: number;
  };
  turn?: {
    seat?: HeistSeat;
    stage?: BurglebrosStage;
    actions?: number;
    spent?: number;
    event?: BurglebrosCard;
    acted?: boolean;
    ability_used?: boolean;
    invisible?: boolean;
    entering?: boolean;
    armed?: boolean;
    debt?: boolean;
    declined?: HeistSeats;
    hiding?: HeistSeats;
    trail?:
      | {
          at?: BurglebrosRoom;
          spent?: number;
        }[]
      | null;
  };
  walk?: {
    next?: BurglebrosLeg;
    seat?: HeistSeat;
    to?: BurglebrosRoom;
    bare?: boolean;
    descent?: boolean;
    falls?: boolean;
  };
  burglars?:
    | {
        character?: BurglebrosCharacter;
        at?: BurglebrosRoom;
        stealth?: number;
        cards?: BurglebrosCards;
        token?: boolean;
        effects?: BurglebrosCards;
      }[]
    | null;
  floors?:
    | {
        guard?: BurglebrosRoom;
        lost?: boolean;
        lost_visual_seen?: boolean;
        destination?: BurglebrosRoom;
        die?: number;
        donuts?: boolean;
        steps?: number;
        waiting?: boolean;
        next_patrol?: BurglebrosRoom;
        buried_patrol?: BurglebrosRoom[] | null;
        patrol_left?: number;
        route?: BurglebrosRoom[] | null;
      }[]
    | null;
  rooms?:
    | {
        at?: BurglebrosRoom;
        gap?: boolean;
        tile?: BurglebrosTile;
        digit?: number;
        wall_east?: boolean;
        wall_south?: boolean;
        alarm?: boolean;
        marked?: boolean;
        open?: boolean;
        disabled?: boolean;
        hole?: boolean;
        patrolled?: boolean;
        dice?: number;
        hacks?: number;
        stealth?: number;
        failures?: number;
      }[]
    | null;
  loose?:
    | {
        card?: BurglebrosCard;
        at?: BurglebrosRoom;
      }[]
    | null;
  entrance?: BurglebrosRoom;
  crow?: BurglebrosRoom;
  cursed?: boolean;
  discards?: BurglebrosCards;
  discarded_twice?: BurglebrosCards;
  next_events?: BurglebrosCard[] | null;
  buried_events?: BurglebrosCard[] | null;
  spares?: BurglebrosRoom[] | null;
}

/** What one seat knows. */
export interface BurglebrosView {
  seat: HeistSeat;
  status: HeistStatus;
  phase: BurglebrosPhase;
  question: BurglebrosQuestion;
  turn: BurglebrosTurn;
  walk: BurglebrosWalk;
  burglars: BurglebrosBurglar[] | null;
  floors: BurglebrosFloor[] | null;
  rooms: BurglebrosRoomState[] | null;
  loose?: BurglebrosLooseCard[] | null;
  entrance?: BurglebrosRoom;
  crow?: BurglebrosRoom;
  cursed?: boolean;
  discards: BurglebrosCards;
  discarded_twice?: BurglebrosCards;
  next_events?: BurglebrosCard[] | null;
  buried_events?: BurglebrosCard[] | null;
  prompt?: string;
  job: BurglebrosJob;
  side: number;
  safes_left: number;
  can_escape: boolean;
  event_due: boolean;
  effects: BurglebrosCards;
  stock: BurglebrosCards;
  stocked_twice?: BurglebrosCards;
  unseen: BurglebrosFace[] | null;
}

/** The request and the result of each call. */
export interface Calls<G extends GameName = GameName> {
  /** Lists the games. */
  hello: {
    request: HelloRequest;
    result: HelloResult<G>;
  };
  /** Starts a match. */
  new: {
    request: NewRequest<G>;
    result: NewResult;
  };
  /** Opens a match at the end of a record. */
  load: {
    request: LoadRequest;
    result: LoadResult;
  };
  /** Opens a copy of a match, with its true secrets. */
  copy: {
    request: CopyRequest;
    result: CopyResult;
  };
  /** Forgets a match. */
  close: {
    request: CloseRequest;
    result: CloseResult;
  };
  /** Gives a match's game, config and board. */
  info: {
    request: InfoRequest;
    result: InfoResult<G>;
  };
  /** Says who may move, or how the game ended. */
  status: {
    request: StatusRequest;
    result: StatusResult;
  };
  /** Gives what a seat knows. */
  view: {
    request: ViewRequest;
    result: ViewResult<G>;
  };
  /** Lists a seat's legal moves. */
  moves: {
    request: MovesRequest;
    result: MovesResult<G>;
  };
  /** Refuses a move as play would, or does nothing. */
  check: {
    request: CheckRequest<G>;
    result: CheckResult;
  };
  /** Makes a move. */
  play: {
    request: PlayRequest<G>;
    result: PlayResult<G>;
  };
  /** Tells what a seat has seen happen. */
  events: {
    request: EventsRequest;
    result: EventsResult<G>;
  };
  /** Takes back the last move, unless it showed something new. */
  undo: {
    request: UndoRequest;
    result: UndoResult;
  };
  /** Gives a match's record, with every secret. */
  save: {
    request: SaveRequest;
    result: SaveResult;
  };
  /** Asks a bot for a seat's move. */
  suggest: {
    request: SuggestRequest;
    result: SuggestResult<G>;
  };
  /** Works something out from a seat's view. */
  insight: {
    request: InsightRequest;
    result: InsightResult<G>;
  };
  /** Makes a move, and gives all that the next one needs. */
  step: {
    request: StepRequest<G>;
    result: StepResult<G>;
  };
  /** Opens a match that fits what a seat knows, with its secrets drawn anew. */
  sample: {
    request: SampleRequest;
    result: SampleResult;
  };
  /** Gives a match's position, with every secret. */
  position: {
    request: PositionRequest;
    result: PositionResult<G>;
  };
  /** Lists every way that a move can turn out, with its odds. */
  outcomes: {
    request: OutcomesRequest<G>;
    result: OutcomesResult<G>;
  };
  /** Gives a game's manual, or one topic of it. */
  guide: {
    request: GuideRequest<G>;
    result: GuideResult;
  };
  /** Answers several requests in order. */
  batch: {
    request: BatchRequest<G>;
    result: BatchResult<G>;
  };
}

/** Refuses a move as play would, or does nothing. */
export interface CheckRequest<G extends GameName = GameName> {
  call: "check";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat: number;
  /** A move, as its text or its JSON. */
  move: string | Games[G]["move"];
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface CheckResult {}

/** Forgets a match. */
export interface CloseRequest {
  call: "close";
  /** The number of an open match. */
  match: number;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface CloseResult {}

/** Opens a copy of a match, with its true secrets. */
export interface CopyRequest {
  call: "copy";
  /** The number of an open match. */
  match: number;
  /** A turn: the number of moves made by all seats. */
  turn?: number | null;
  /** Decides the draws, or a bot's choice. Over 2^53, give its digits in a string. */
  seed?: (number | string) | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface CopyResult {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
}

export type DiceRoll = number[];

/** Why a request was refused. It has changed nothing. */
export interface Failure<G extends GameName = GameName> {
  /** The kind of error, for programs. */
  code:
    | "bad-request"
    | "newer-protocol"
    | "unknown-call"
    | "unknown-game"
    | "unknown-match"
    | "unknown-bot"
    | "unknown-insight"
    | "unknown-topic"
    | "bad-config"
    | "bad-position"
    | "bad-record"
    | "bad-draw"
    | "need-draw"
    | "limit"
    | "failed"
    | "not-started"
    | "game-over"
    | "no-such-seat"
    | "not-your-turn"
    | "unknown-move"
    | "not-now"
    | "cannot-pay"
    | "unreachable"
    | "blocked"
    | "not-held"
    | "bad-target"
    | "used-up"
    | "stale"
    | "cannot-undo"
    | (string & {});
  /** The ID of the rule that forbids it. */
  rule?: string;
  /** The cause, for people. */
  reason: string;
  /** The place in a config. */
  field?: string;
  /** The first step of a record that differs, from 1, or 0 for the setup. */
  step?: number;
  /** The draw that is lacking. */
  draw?: WireDrawDue<G>;
}

/** Tells what a seat has seen happen. */
export interface EventsRequest {
  call: "events";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat?: number | null;
  /** The first turn whose events are wanted. Turn 0 is the setup. */
  since?: number | null;
  /** The revision of the match that the client last saw. */
  revision?: number | null;
  /** Whether to add prompts, picks, costs, warnings, items and sentences in parts. */
  explain?: boolean | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface EventsResult<G extends GameName = GameName> {
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  /** The first turn that is told. Drop the events that you hold from this turn on, and add these. */
  since: number;
  events: WireEvent<G>[];
}

export interface ExplainClause {
  mark: ExplainMark;
  source?: string;
  text: string;
}

export interface ExplainCost {
  unit: string;
  amount: number;
  text: string;
}

export interface ExplainEntry {
  id: string;
  kind: string;
  name: string;
  text: string;
  rules?: string[];
}

export interface ExplainEvent {
  kind: string;
  text: ExplainSentence;
  seat: HeistSeat;
  entry?: string;
  dealt?: boolean;
  piece?: string;
  path?: string[];
  dice?: string[];
}

export interface ExplainHowToPlay {
  goal: string;
  turn: string;
  end: string;
}

export interface ExplainItem {
  id: string;
  kind: ExplainItemKind;
  name: string;
  entry?: string;
  seat: HeistSeat;
  space?: string;
  count: number;
  note?: string;
}

export type ExplainItemKind = "piece" | "tile" | "card" | "token" | "counter";

export type ExplainMark = "printed" | "reported" | "house";

export interface ExplainMove {
  group: string;
  picks: ExplainPick[];
  costs?: ExplainCost[];
  warnings?: ExplainWarning[];
  rule?: string;
}

export interface ExplainPart {
  text: string;
  seat?: HeistSeat;
  space?: string;
  entry?: string;
}

export interface ExplainPick {
  kind: ExplainPickKind;
  id: string;
  label: string;
  entry?: string;
}

export type ExplainPickKind = "space" | "piece" | "card" | "seat" | "choice";

export interface ExplainPrompt {
  id: string;
  text: ExplainSentence;
  rule?: string;
}

export interface ExplainResult {
  text: ExplainSentence;
  scores?: ExplainScore[];
  tie_break?: ExplainSentence;
}

export interface ExplainRule {
  id: string;
  section: string;
  text: string;
  clauses: ExplainClause[];
}

export interface ExplainScore {
  seat: HeistSeat;
  total: number;
  parts: ExplainScorePart[];
}

export interface ExplainScorePart {
  label: string;
  points: number;
  rule?: string;
}

export type ExplainSentence = ExplainPart[];

export interface ExplainWarning {
  harm: string;
  text: ExplainSentence;
  chance: number;
  odds?: string;
}

/** The parts of each game. */
export interface Games {
  burglebros: {
    config: BurglebrosConfig;
    move: BurglebrosMove;
    view: BurglebrosView;
    event: BurglebrosEvent;
    position: BurglebrosPosition;
    insights: {
      forecast: BurglebrosForecast;
      odds: BurglebrosOdds;
    };
  };
  legocity: {
    config: LegocityConfig;
    move: LegocityMove;
    view: LegocityView;
    event: LegocityEvent;
    position: LegocityPosition;
    insights: {};
  };
  quake: {
    config: QuakeConfig;
    move: QuakeMove;
    view: QuakeView;
    event: QuakeEvent;
    position: QuakePosition;
    insights: {};
  };
  rabbit: {
    config: RabbitConfig;
    move: RabbitMove;
    view: RabbitView;
    event: RabbitEvent;
    position: RabbitPosition;
    insights: {};
  };
  robnrun: {
    config: RobnrunConfig;
    move: RobnrunMove;
    view: RobnrunView;
    event: RobnrunEvent;
    position: RobnrunPosition;
    insights: {
      odds: RobnrunOdds;
    };
  };
}

export type GridCell =
  | "A1"
  | "B1"
  | "C1"
  | "D1"
  | "E1"
  | "F1"
  | "G1"
  | "H1"
  | "I1"
  | "J1"
  | "K1"
  | "L1"
  | "M1"
  | "N1"
  | "O1"
  | "P1"
  | "A2"
  | "B2"
  | "C2"
  | "D2"
  | "E2"
  | "F2"
  | "G2"
  | "H2"
  | "I2"
  | "J2"
  | "K2"
  | "L2"
  | "M2"
  | "N2"
  | "O2"
  | "P2"
  | "A3"
  | "B3"
  | "C3"
  | "D3"
  | "E3"
  | "F3"
  | "G3"
  | "H3"
  | "I3"
  | "J3"
  | "K3"
  | "L3"
  | "M3"
  | "N3"
  | "O3"
  | "P3"
  | "A4"
  | "B4"
  | "C4"
  | "D4"
  | "E4"
  | "F4"
  | "G4"
  | "H4"
  | "I4"
  | "J4"
  | "K4"
  | "L4"
  | "M4"
  | "N4"
  | "O4"
  | "P4"
  | "A5"
  | "B5"
  | "C5"
  | "D5"
  | "E5"
  | "F5"
  | "G5"
  | "H5"
  | "I5"
  | "J5"
  | "K5"
  | "L5"
  | "M5"
  | "N5"
  | "O5"
  | "P5"
  | "A6"
  | "B6"
  | "C6"
  | "D6"
  | "E6"
  | "F6"
  | "G6"
  | "H6"
  | "I6"
  | "J6"
  | "K6"
  | "L6"
  | "M6"
  | "N6"
  | "O6"
  | "P6"
  | "A7"
  | "B7"
  | "C7"
  | "D7"
  | "E7"
  | "F7"
  | "G7"
  | "H7"
  | "I7"
  | "J7"
  | "K7"
  | "L7"
  | "M7"
  | "N7"
  | "O7"
  | "P7"
  | "A8"
  | "B8"
  | "C8"
  | "D8"
  | "E8"
  | "F8"
  | "G8"
  | "H8"
  | "I8"
  | "J8"
  | "K8"
  | "L8"
  | "M8"
  | "N8"
  | "O8"
  | "P8"
  | "A9"
  | "B9"
  | "C9"
  | "D9"
  | "E9"
  | "F9"
  | "G9"
  | "H9"
  | "I9"
  | "J9"
  | "K9"
  | "L9"
  | "M9"
  | "N9"
  | "O9"
  | "P9"
  | "A10"
  | "B10"
  | "C10"
  | "D10"
  | "E10"
  | "F10"
  | "G10"
  | "H10"
  | "I10"
  | "J10"
  | "K10"
  | "L10"
  | "M10"
  | "N10"
  | "O10"
  | "P10"
  | "A11"
  | "B11"
  | "C11"
  | "D11"
  | "E11"
  | "F11"
  | "G11"
  | "H11"
  | "I11"
  | "J11"
  | "K11"
  | "L11"
  | "M11"
  | "N11"
  | "O11"
  | "P11"
  | "A12"
  | "B12"
  | "C12"
  | "D12"
  | "E12"
  | "F12"
  | "G12"
  | "H12"
  | "I12"
  | "J12"
  | "K12"
  | "L12"
  | "M12"
  | "N12"
  | "O12"
  | "P12"
  | "A13"
  | "B13"
  | "C13"
  | "D13"
  | "E13"
  | "F13"
  | "G13"
  | "H13"
  | "I13"
  | "J13"
  | "K13"
  | "L13"
  | "M13"
  | "N13"
  | "O13"
  | "P13"
  | "A14"
  | "B14"
  | "C14"
  | "D14"
  | "E14"
  | "F14"
  | "G14"
  | "H14"
  | "I14"
  | "J14"
  | "K14"
  | "L14"
  | "M14"
  | "N14"
  | "O14"
  | "P14"
  | "A15"
  | "B15"
  | "C15"
  | "D15"
  | "E15"
  | "F15"
  | "G15"
  | "H15"
  | "I15"
  | "J15"
  | "K15"
  | "L15"
  | "M15"
  | "N15"
  | "O15"
  | "P15"
  | "A16"
  | "B16"
  | "C16"
  | "D16"
  | "E16"
  | "F16"
  | "G16"
  | "H16"
  | "I16"
  | "J16"
  | "K16"
  | "L16"
  | "M16"
  | "N16"
  | "O16"
  | "P16";

export type GridSet = GridCell[];

/** Gives a game's manual, or one topic of it. */
export interface GuideRequest<G extends GameName = GameName> {
  call: "guide";
  /** The name of a game. */
  game?: ("burglebros" | "legocity" | "quake" | "rabbit" | "robnrun") | null;
  /** The game's options. What is left out takes its default. */
  config?: Games[G]["config"] | null;
  /** The number of an open match. */
  match?: number | null;
  /** The ID or name of an entry or a rule. */
  topic?: string | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface GuideResult {
  how_to_play: ExplainHowToPlay;
  variants: string[];
  entries: ExplainEntry[];
  rules: ExplainRule[];
  /** The topic in words, or else the how-to-play. */
  text: string;
}

export interface HeistBoard {
  layers: string[];
  spaces: HeistSpace[];
}

export interface HeistRecord {
  format: number;
  game: string;
  rules: number;
  /** Any JSON. */
  config?: unknown;
  /** Any JSON. */
  position?: unknown;
  turn?: number;
  draws?: number[];
  sum: string;
  seating?: HeistSeating;
  steps: HeistStep[];
}

/** A seat, counted from 0, or -1 for a spectator or for no seat. */
export type HeistSeat = number;

export interface HeistSeating {
  players: string[];
  table?: boolean;
}

export type HeistSeats = HeistSeat[];

export type HeistSet = number[];

export interface HeistSpace {
  id: string;
  kind: string;
  name?: string;
  layer: number;
  x: number;
  y: number;
  next?: string[];
  walls?: string[];
}

export interface HeistStatus {
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
}

export interface HeistStep {
  seat: HeistSeat;
  move: string;
  draws?: number[];
  sum: string;
}

/** Lists the games. */
export interface HelloRequest {
  call: "hello";
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface HelloResult<G extends GameName = GameName> {
  /** The newest version of the protocol that the engine speaks. */
  protocol: number;
  games: WireGameOffer<G>[];
}

/** Gives a match's game, config and board. */
export interface InfoRequest {
  call: "info";
  /** The number of an open match. */
  match: number;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface InfoResult<G extends GameName = GameName> {
  name: string;
  title: string;
  rules: number;
  seats: number;
  cooperative: boolean;
  base?: string;
  /** The config, with every default filled in. */
  config: Games[G]["config"];
  board?: HeistBoard;
}

/** Works something out from a seat's view. */
export interface InsightRequest {
  call: "insight";
  /** The number of an open match. */
  match: number;
  /** The name of an insight. */
  name: string;
  /** A seat, from 0, or -1 for a spectator. */
  seat?: number | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface InsightResult<G extends GameName = GameName> {
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  text: string;
  json: {[Name in G]: Games[Name]["insights"][keyof Games[Name]["insights"]]}[G];
}

export type LegocityBrick = "none" | "1" | "2" | "3" | "4" | "5" | "6" | "train";

export type LegocityBricks = LegocityBrick[];

export type LegocityEventKind =
  | "place"
  | "shuffle"
  | "brick"
  | "stuck"
  | "move"
  | "train"
  | "ride"
  | "roll"
  | "steal"
  | "alarm"
  | "helicopter"
  | "helicopter-leaves"
  | "raid"
  | "arrest"
  | "free"
  | "pass"
  | "game-over";

export type LegocityFace = "none" | "green" | "green-blue" | "blue";

export type LegocityFigure = "none" | "t1" | "t2" | "t3" | "t4" | "o1" | "o2";

export type LegocityMoveKind = "place" | "go" | "ride" | "steal" | "take" | "free" | "helicopter" | "raid" | "pass";

export type LegocityPath = GridCell[];

export type LegocityPhase = "not-started" | "place" | "move" | "ride" | "steal" | "take" | "alarm" | "over";

export interface LegocityThief {
  at: GridCell;
  waiting?: boolean;
  jailed?: boolean;
}

/** The game's options. A key that is left out takes its default. */
export interface LegocityConfig {
  /** The number of players: 2 to 6. P1, P3 and P5 play the thieves, and the others the police. */
  players?: number;
  /** A thief that lands at the jail door may free a caught thief: true or false. */
  jail_break?: boolean;
  /** On an alarm an officer may drop beside the helicopter's building: true or false. */
  helicopter_raid?: boolean;
  /** A figure that lands on a station may ride on to an empty one: true or false. */
  ride_the_train?: boolean;
  /** Each of ten buildings holds one stack, and there is no common pile: true or false. */
  money_on_buildings?: boolean;
  /** The police win after this many turns, counting both sides: 1 to 10000. */
  max_turns?: number;
  /** The city as text art of up to 10 by 10 cells: . is a street, S a station, P an officer's start, J the jail door, # a gap, and a lower-case word a building. */
  map?: string;
  /** The rules version: 2, or 1 for the older rules. */
  rules?: number;
}

/** One thing that happened. */
export type LegocityEvent =
  | {
      kind: "place";
      seat: HeistSeat;
      figure?: LegocityFigure;
      at: GridCell;
    }
  | {
      kind: "shuffle";
    }
  | {
      kind: "brick";
      seat: HeistSeat;
      brick?: LegocityBrick;
    }
  | {
      kind: "stuck";
      seat: HeistSeat;
    }
  | {
      kind: "move";
      seat: HeistSeat;
      figure?: LegocityFigure;
      from: GridCell;
      at: GridCell;
      brick?: LegocityBrick;
      path?: LegocityPath;
    }
  | {
      kind: "train";
      seat: HeistSeat;
      figure?: LegocityFigure;
      from: GridCell;
      at: GridCell;
      brick?: LegocityBrick;
    }
  | {
      kind: "ride";
      seat: HeistSeat;
      figure?: LegocityFigure;
      from: GridCell;
      at: GridCell;
    }
  | {
      kind: "roll";
      seat: HeistSeat;
      figure?: LegocityFigure;
      at: GridCell;
      building?: string;
      face?: LegocityFace;
    }
  | {
      kind: "steal";
      seat: HeistSeat;
      at: GridCell;
      building?: string;
      stacks?: number;
      stolen?: number;
    }
  | {
      kind: "alarm";
      seat: HeistSeat;
    }
  | {
      kind: "helicopter";
      seat: HeistSeat;
      at: GridCell;
      building?: string;
    }
  | {
      kind: "helicopter-leaves";
      at: GridCell;
      building?: string;
    }
  | {
      kind: "raid";
      seat: HeistSeat;
      figure?: LegocityFigure;
      from: GridCell;
      at: GridCell;
    }
  | {
      kind: "arrest";
      seat: HeistSeat;
      figure?: LegocityFigure;
      at: GridCell;
    }
  | {
      kind: "free";
      seat: HeistSeat;
      figure?: LegocityFigure;
      at: GridCell;
    }
  | {
      kind: "pass";
      seat: HeistSeat;
      figure?: LegocityFigure;
      phase?: LegocityPhase;
    }
  | {
      kind: "game-over";
      seat: HeistSeat;
      ending?: string;
    };

/** One move. */
export type LegocityMove =
  | {
      kind: "place";
      at: GridCell;
    }
  | {
      kind: "go";
      figure?: LegocityFigure;
      at: GridCell;
    }
  | {
      kind: "ride";
      at: GridCell;
    }
  | {
      kind: "steal";
      at: GridCell;
    }
  | {
      kind: "take";
      at: GridCell;
    }
  | {
      kind: "free";
      at: GridCell;
    }
  | {
      kind: "helicopter";
      at: GridCell;
    }
  | {
      kind: "raid";
      figure?: LegocityFigure;
      at: GridCell;
    }
  | {
      kind: "pass";
    };

/** A match at one moment, with every secret. One written by hand may leave keys out. */
export interface LegocityPosition {
  format?: number;
  phase?: LegocityPhase;
  turn?: number;
  brick?: LegocityBrick;
  face_down?: LegocityBricks;
  /**
   * @minItems 4
   * @maxItems 4
   */
  thieves?: [
    {
      at?: GridCell;
      waiting?: boolean;
      jailed?: boolean;
    },
    {
      at?: GridCell;
      waiting?: boolean;
      jailed?: boolean;
    },
    {
      at?: GridCell;
      waiting?: boolean;
      jailed?: boolean;
    },
    {
      at?: GridCell;
      waiting?: boolean;
      jailed?: boolean;
    }
  ];
  /**
   * @minItems 2
   * @maxItems 2
   */
  officers?: [GridCell, GridCell];
  actor?: LegocityFigure;
  stolen?: number;
  money?: GridCell[];
  helicopter?: string;
  freed?: boolean;
}

/** What one seat knows. */
export interface LegocityView {
  seat: HeistSeat;
  status: HeistStatus;
  phase: LegocityPhase;
  turn: number;
  last_turn: number;
  brick: LegocityBrick;
  face_down: LegocityBricks;
  /**
   * @minItems 4
   * @maxItems 4
   */
  thieves: [LegocityThief, LegocityThief, LegocityThief, LegocityThief];
  /**
   * @minItems 2
   * @maxItems 2
   */
  officers: [GridCell, GridCell];
  actor: LegocityFigure;
  freed?: boolean;
  stolen: number;
  left: number;
  money: GridSet;
  helicopter: string;
  jail_door: GridSet;
  map: string;
}

/** Opens a match at the end of a record. */
export interface LoadRequest {
  call: "load";
  /** A record, as save gives it. */
  record: HeistRecord;
  /** Decides the draws, or a bot's choice. Over 2^53, give its digits in a string. */
  seed?: (number | string) | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface LoadResult {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
}

/** Lists a seat's legal moves. */
export interface MovesRequest {
  call: "moves";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat: number;
  /** Whether to add prompts, picks, costs, warnings, items and sentences in parts. */
  explain?: boolean | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface MovesResult<G extends GameName = GameName> {
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  moves: WireMove<G>[];
  prompt?: ExplainPrompt;
  /** The text of the move to make for a player who has run out of time. */
  default?: string;
}

/** Starts a match. */
export interface NewRequest<G extends GameName = GameName> {
  call: "new";
  /** The name of a game. */
  game: "burglebros" | "legocity" | "quake" | "rabbit" | "robnrun";
  /** The game's options. What is left out takes its default. */
  config?: Games[G]["config"] | null;
  /** Decides the draws, or a bot's choice. Over 2^53, give its digits in a string. */
  seed?: (number | string) | null;
  /** The outcomes of the draws, in place of the match's own dice. */
  draws?: number[] | null;
  /** The position at which the match begins. */
  position?: Games[G]["position"] | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface NewResult {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
}

/** Lists every way that a move can turn out, with its odds. */
export interface OutcomesRequest<G extends GameName = GameName> {
  call: "outcomes";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat: number;
  /** A move, as its text or its JSON. */
  move: string | Games[G]["move"];
  /** The most outcomes to list: 1 to 10000. */
  limit?: number | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface OutcomesResult<G extends GameName = GameName> {
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  outcomes: WireOutcome<G>[];
}

/** Makes a move. */
export interface PlayRequest<G extends GameName = GameName> {
  call: "play";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat: number;
  /** A move, as its text or its JSON. */
  move: string | Games[G]["move"];
  /** A turn: the number of moves made by all seats. */
  turn?: number | null;
  /** The revision of the match that the client last saw. */
  revision?: number | null;
  /** The outcomes of the draws, in place of the match's own dice. */
  draws?: number[] | null;
  /** Whether to add prompts, picks, costs, warnings, items and sentences in parts. */
  explain?: boolean | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface PlayResult<G extends GameName = GameName> {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
  /** The events of this move that its seat may see. */
  events: WireEvent<G>[];
}

/** Gives a match's position, with every secret. */
export interface PositionRequest {
  call: "position";
  /** The number of an open match. */
  match: number;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface PositionResult<G extends GameName = GameName> {
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  position: Games[G]["position"];
}

export interface QuakeActivation {
  thief?: QuakeFigure;
  moved: boolean;
  acted: boolean;
  steps: number;
  cards: string[] | null;
}

export interface QuakeCard {
  item: number;
  name: string;
  text: string;
  debt?: number;
}

export interface QuakeChest {
  at: QuakeSpace;
  treasure: string;
}

export type QuakeEventKind =
  | "chest"
  | "mission"
  | "draw"
  | "shuffle"
  | "equip"
  | "decline"
  | "deploy"
  | "seismic"
  | "level"
  | "rubble"
  | "fire"
  | "skip"
  | "portcullis"
  | "tremor"
  | "burn"
  | "stun"
  | "death"
  | "drop"
  | "lose"
  | "patrol"
  | "stay"
  | "activate"
  | "move"
  | "gas"
  | "halt"
  | "escape"
  | "stand"
  | "pick"
  | "fumble"
  | "break"
  | "bash"
  | "loot"
  | "sell"
  | "play"
  | "collect"
  | "clear"
  | "attack"
  | "no-card"
  | "fight-roll"
  | "win"
  | "take"
  | "rob"
  | "fine"
  | "flee"
  | "retreat"
  | "gamble"
  | "leave-den"
  | "study"
  | "search"
  | "prize"
  | "emerge"
  | "end-turn"
  | "score"
  | "game-over"
  | "no-run";

export type QuakeFate = "inside" | "waiting" | "escaped" | "dead";

export interface QuakeFight {
  attacker: QuakeFigure;
  defender: QuakeFigure;
  from: QuakeSpace;
  card?: string;
  winner?: QuakeFigure;
}

export type QuakeFigure =
  | ""
  | "P1a"
  | "P1b"
  | "P1c"
  | "P1d"
  | "P2a"
  | "P2b"
  | "P2c"
  | "P2d"
  | "P3a"
  | "P3b"
  | "P3c"
  | "P3d"
  | "P4a"
  | "P4b"
  | "P4c"
  | "P4d"
  | "M1"
  | "M2";

export interface QuakeGang {
  ducats: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  thieves: [QuakeThief, QuakeThief, QuakeThief, QuakeThief];
  gear: QuakeGear[] | null;
}

export interface QuakeGear {
  name: string;
  holder: QuakeFigure;
  broken: boolean;
}

export type QuakeMoveKind =
  | "equip"
  | "deploy"
  | "rubble"
  | "fire"
  | "portcullis"
  | "drop"
  | "activate"
  | "go"
  | "attack"
  | "escape"
  | "stand"
  | "pick"
  | "bash"
  | "gamble"
  | "study"
  | "search"
  | "reroll"
  | "emerge"
  | "sell"
  | "play"
  | "take"
  | "rob"
  | "push"
  | "pass"
  | "end";

export type QuakePhase =
  | "over"
  | "draft"
  | "deploy"
  | "rubble"
  | "fire"
  | "portcullis"
  | "drop"
  | "militia"
  | "patrol"
  | "act"
  | "gamble"
  | "reroll"
  | "emerge"
  | "attack"
  | "defend"
  | "spoils"
  | "push"
  | "gas"
  | "excess";

export interface QuakeProfile {
  skill: string;
  combat: number;
  move: number;
  mind: number;
}

export type QuakeSpace =
  | ""
  | "A1"
  | "B1"
  | "C1"
  | "D1"
  | "E1"
  | "F1"
  | "G1"
  | "H1"
  | "I1"
  | "J1"
  | "K1"
  | "A2"
  | "B2"
  | "C2"
  | "D2"
  | "E2"
  | "F2"
  | "G2"
  | "H2"
  | "I2"
  | "J2"
  | "K2"
  | "A3"
  | "B3"
  | "C3"
  | "D3"
  | "E3"
  | "F3"
  | "G3"
  | "H3"
  | "I3"
  | "J3"
  | "K3"
  | "A4"
  | "B4"
  | "C4"
  | "D4"
  | "E4"
  | "F4"
  | "G4"
  | "H4"
  | "I4"
  | "J4"
  | "K4"
  | "A5"
  | "B5"
  | "C5"
  | "D5"
  | "E5"
  | "F5"
  | "G5"
  | "H5"
  | "I5"
  | "J5"
  | "K5"
  | "A6"
  | "B6"
  | "C6"
  | "D6"
  | "E6"
  | "F6"
  | "G6"
  | "H6"
  | "I6"
  | "J6"
  | "K6"
  | "A7"
  | "B7"
  | "C7"
  | "D7"
  | "E7"
  | "F7"
  | "G7"
  | "H7"
  | "I7"
  | "J7"
  | "K7"
  | "A8"
  | "B8"
  | "C8"
  | "D8"
  | "E8"
  | "F8"
  | "G8"
  | "H8"
  | "I8"
  | "J8"
  | "K8"
  | "A9"
  | "B9"
  | "C9"
  | "D9"
  | "E9"
  | "F9"
  | "G9"
  | "H9"
  | "I9"
  | "J9"
  | "K9"
  | "A10"
  | "B10"
  | "C10"
  | "D10"
  | "E10"
  | "F10"
  | "G10"
  | "H10"
  | "I10"
  | "J10"
  | "K10"
  | "A11"
  | "B11"
  | "C11"
  | "D11"
  | "E11"
  | "F11"
  | "G11"
  | "H11"
  | "I11"
  | "J11"
  | "K11"
  | "inn"
  | "den"
  | "scriptorium"
  | "ritual"
  | "secret";

export interface QuakeStanding {
  score: number;
  debt: number;
  cards: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  thieves: [QuakeProfile, QuakeProfile, QuakeProfile, QuakeProfile];
}

export interface QuakeThief {
  fate: QuakeFate;
  at?: QuakeSpace;
  stunned: boolean;
  spent: boolean;
  carries: string[] | null;
}

export interface QuakeTreasure {
  /** The name, which no other treasure has. */
  name: string;
  /** The worth of one in ducats: 0 to 50. */
  value: number;
  /** How many there are: 1 to 32. */
  count: number;
  /** How many missions name it: 0 to 32, and 3 to 32 over all types. */
  missions: number;
  /** Whether it gives a second roll in the Secret Chamber. */
  scroll: boolean;
}

/** The game's options. A key that is left out takes its default. */
export interface QuakeConfig {
  /** The number of gangs: 2 to 4. */
  players?: number;
  /** Switches off The Inn, so that no equipment is drafted. */
  no_inn?: boolean;
  /** Switches off Cry Havoc, so that sums break no ties and fights stun nobody. */
  no_havoc?: boolean;
  /** Switches off Gamble in the Dark, so that there is no Gambling Den, Scriptorium or gas. */
  no_dark?: boolean;
  /** Makes a dead thief cost nothing in the score, instead of 3. */
  no_death_penalty?: boolean;
  /** How many exits close at level 56: from 1 to one less than the map's exits. */
  portcullises?: number;
  /** A gang with this many Arcana cards draws no more: 5 to 15. */
  hand_limit?: number;
  /** The ducats that each gang starts with: 0 to 50. */
  starting_ducats?: number;
  /** The extra ducats for selling one, two, and three or more treasures: three numbers from 0 to 50. */
  mission_bonus?: number[] | null;
  /** The district as text art of up to 11 by 11 cells, marked R room, E exit, D and S pentacle, M militiaman and I door of the Inn. */
  map?: string;
  /** The 1 to 8 types of treasure, whose counts add up to the map's rooms. */
  treasures?:
    | {
        /** The name, which no other treasure has. */
        name?: string;
        /** The worth of one in ducats: 0 to 50. */
        value?: number;
        /** How many there are: 1 to 32. */
        count?: number;
        /** How many missions name it: 0 to 32, and 3 to 32 over all types. */
        missions?: number;
        /** Whether it gives a second roll in the Secret Chamber. */
        scroll?: boolean;
      }[]
    | null;
  /** The thieves' skills: 4 that every gang shares, or 16 in the order of the seats. */
  skills?:
    | {
        /** The name of the skill. */
        name?: string;
        /** An effect that suits skills and equipment, such as extra-dice. The rules page has the table. */
        effect?:
          | "extra-dice"
          | "fight-reroll"
          | "mind"
          | "lock-reroll"
          | "cheap-bash"
          | "extra-spaces"
          | "pass-through"
          | "ignore-rubble"
          | "ignore-gas"
          | "fire-bonus"
          | "extra-points"
          | "move-militia"
          | "take-ducats"
          | "clear-rubble"
          | "attack-dice"
          | "hazard-bonus"
          | "search-bonus"
          | "tax-richest";
        /** The size of the effect: 1 to 3 for one that is counted, such as extra-dice, and else 1. */
        amount?: number;
      }[]
    | null;
  /** The 1 to 32 pieces that are drafted at the Inn. */
  equipment?:
    | {
        /** The name, which no other piece has. */
        name?: string;
        /** An effect that suits skills and equipment, such as extra-dice. The rules page has the table. */
        effect?:
          | "extra-dice"
          | "fight-reroll"
          | "mind"
          | "lock-reroll"
          | "cheap-bash"
          | "extra-spaces"
          | "pass-through"
          | "ignore-rubble"
          | "ignore-gas"
          | "fire-bonus"
          | "extra-points"
          | "move-militia"
          | "take-ducats"
          | "clear-rubble"
          | "attack-dice"
          | "hazard-bonus"
          | "search-bonus"
          | "tax-richest";
        /** The size of the effect: 1 to 3 for one that is counted, such as extra-dice, and else 1. */
        amount?: number;
        /** What it takes from the score: 0 to 50. */
        debt?: number;
        /** Whether it breaks when its thief rolls a 6 at a lock. */
        fragile?: boolean;
      }[]
    | null;
  /** The 1 to 32 kinds of Arcana card, which make a deck of 20 to 64. */
  arcana?:
    | {
        /** The name, which no other kind of card has. */
        name?: string;
        /** An effect that suits cards, such as extra-points. The rules page has the table. */
        effect?:
          | "extra-dice"
          | "fight-reroll"
          | "mind"
          | "lock-reroll"
          | "cheap-bash"
          | "extra-spaces"
          | "pass-through"
          | "ignore-rubble"
          | "ignore-gas"
          | "fire-bonus"
          | "extra-points"
          | "move-militia"
          | "take-ducats"
          | "clear-rubble"
          | "attack-dice"
          | "hazard-bonus"
          | "search-bonus"
          | "tax-richest";
        /** The size of the effect: 1 to 3 for one that is counted, such as extra-dice, and else 1. */
        amount?: number;
        /** How many copies the deck has: 1 to 64. */
        count?: number;
      }[]
    | null;
  /** The rules version: 2, or 1 for the older rules. */
  rules?: number;
}

/** One thing that happened. */
export type QuakeEvent =
  | {
      kind: "chest";
      at?: QuakeSpace;
      name?: string;
    }
  | {
      kind: "mission";
      name?: string;
    }
  | {
      kind: "draw";
      seat: HeistSeat;
      name?: string;
    }
  | {
      kind: "shuffle";
      name?: string;
    }
  | {
      kind: "equip";
      seat: HeistSeat;
      figure?: QuakeFigure;
      name?: string;
      amount: number;
    }
  | {
      kind: "decline";
      seat: HeistSeat;
    }
  | {
      kind: "deploy";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "seismic";
      seat: HeistSeat;
      roll?: DiceRoll;
      amount: number;
    }
  | {
      kind: "level";
      seat: HeistSeat;
      amount: number;
    }
  | {
      kind: "rubble";
      seat: HeistSeat;
      at?: QuakeSpace;
    }
  | {
      kind: "fire";
      seat: HeistSeat;
      at?: QuakeSpace;
    }
  | {
      kind: "skip";
      seat: HeistSeat;
      name?: string;
    }
  | {
      kind: "portcullis";
      seat: HeistSeat;
      at?: QuakeSpace;
    }
  | {
      kind: "tremor";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "burn";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "stun";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "death";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "drop";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      name?: string;
    }
  | {
      kind: "lose";
      seat: HeistSeat;
      figure?: QuakeFigure;
      name?: string;
    }
  | {
      kind: "patrol";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "stay";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "activate";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "move";
      seat: HeistSeat;
      figure?: QuakeFigure;
      from?: QuakeSpace;
      at?: QuakeSpace;
      amount: number;
    }
  | {
      kind: "gas";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "halt";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "escape";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "stand";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "pick";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "fumble";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "break";
      seat: HeistSeat;
      figure?: QuakeFigure;
      name?: string;
    }
  | {
      kind: "bash";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "loot";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      name?: string;
    }
  | {
      kind: "sell";
      seat: HeistSeat;
      name?: string;
      count?: number;
      amount: number;
    }
  | {
      kind: "play";
      seat: HeistSeat;
      name?: string;
      at?: QuakeSpace;
    }
  | {
      kind: "collect";
      seat: HeistSeat;
      amount: number;
    }
  | {
      kind: "clear";
      seat: HeistSeat;
      at?: QuakeSpace;
    }
  | {
      kind: "attack";
      seat: HeistSeat;
      figure?: QuakeFigure;
      other?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "no-card";
      seat: HeistSeat;
    }
  | {
      kind: "fight-roll";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "win";
      seat: HeistSeat;
      figure?: QuakeFigure;
      other?: QuakeFigure;
      at?: QuakeSpace;
      amount: number;
    }
  | {
      kind: "take";
      seat: HeistSeat;
      figure?: QuakeFigure;
      other?: QuakeFigure;
      name?: string;
    }
  | {
      kind: "rob";
      seat: HeistSeat;
      figure?: QuakeFigure;
      other?: QuakeFigure;
      amount: number;
    }
  | {
      kind: "fine";
      seat: HeistSeat;
      figure?: QuakeFigure;
      other?: QuakeFigure;
      amount: number;
    }
  | {
      kind: "flee";
      seat: HeistSeat;
      figure?: QuakeFigure;
      from?: QuakeSpace;
      at?: QuakeSpace;
    }
  | {
      kind: "retreat";
      seat: HeistSeat;
      figure?: QuakeFigure;
      from?: QuakeSpace;
      at?: QuakeSpace;
    }
  | {
      kind: "gamble";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "leave-den";
      seat: HeistSeat;
      figure?: QuakeFigure;
      from?: QuakeSpace;
      at?: QuakeSpace;
      amount: number;
    }
  | {
      kind: "study";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "search";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      roll?: DiceRoll;
    }
  | {
      kind: "prize";
      seat: HeistSeat;
      figure?: QuakeFigure;
      at?: QuakeSpace;
      amount: number;
    }
  | {
      kind: "emerge";
      seat: HeistSeat;
      figure?: QuakeFigure;
      from?: QuakeSpace;
      at?: QuakeSpace;
    }
  | {
      kind: "end-turn";
      seat: HeistSeat;
    }
  | {
      kind: "score";
      seat: HeistSeat;
      amount: number;
    }
  | {
      kind: "game-over";
      seat: HeistSeat;
      name?: string;
      count?: number;
    }
  | {
      kind: "no-run";
      seat: HeistSeat;
      figure?: QuakeFigure;
    };

/** One move. */
export type QuakeMove =
  | {
      kind: "equip";
      figure?: QuakeFigure;
      item: number;
    }
  | {
      kind: "deploy";
      figure?: QuakeFigure;
      at?: QuakeSpace;
    }
  | {
      kind: "rubble";
      at?: QuakeSpace;
    }
  | {
      kind: "fire";
      at?: QuakeSpace;
    }
  | {
      kind: "portcullis";
      at?: QuakeSpace;
    }
  | {
      kind: "drop";
      item: number;
      at?: QuakeSpace;
    }
  | {
      kind: "activate";
      figure?: QuakeFigure;
    }
  | {
      kind: "go";
      at?: QuakeSpace;
    }
  | {
      kind: "attack";
      at?: QuakeSpace;
    }
  | {
      kind: "escape";
    }
  | {
      kind: "stand";
    }
  | {
      kind: "pick";
    }
  | {
      kind: "bash";
    }
  | {
      kind: "gamble";
    }
  | {
      kind: "study";
    }
  | {
      kind: "search";
    }
  | {
      kind: "reroll";
    }
  | {
      kind: "emerge";
      at?: QuakeSpace;
    }
  | {
      kind: "sell";
      item: number;
    }
  | {
      kind: "play";
      item: number;
      at?: QuakeSpace;
    }
  | {
      kind: "take";
      item: number;
    }
  | {
      kind: "rob";
    }
  | {
      kind: "push";
      at?: QuakeSpace;
    }
  | {
      kind: "pass";
    }
  | {
      kind: "end";
    };

/** A match at one moment, with every secret. One written by hand may leave keys out. */
export interface QuakePosition {
  format?: number;
  phase?: QuakePhase;
  turn?: HeistSeat;
  scale?: number;
  step?: number;
  points?: number;
  fulfilled?: boolean;
  active?: {
    thief?: QuakeFigure;
    moved?: boolean;
    acted?: boolean;
    steps?: number;
    cards?: string[] | null;
  };
  patrol?: QuakeFigure;
  die?: number;
  pot?: number;
  fight?: {
    attacker?: QuakeFigure;
    defender?: QuakeFigure;
    from?: QuakeSpace;
    card?: string;
    winner?: QuakeFigure;
  };
  gangs?:
    | {
        ducats?: number;
        /**
         * @minItems 4
         * @maxItems 4
         */
        thieves?: [
          {
            fate?: QuakeFate;
            at?: QuakeSpace;
            stunned?: boolean;
            spent?: boolean;
            carries?: string[] | null;
          },
          {
            fate?: QuakeFate;
            at?: QuakeSpace;
            stunned?: boolean;
            spent?: boolean;
            carries?: string[] | null;
          },
          {
            fate?: QuakeFate;
            at?: QuakeSpace;
            stunned?: boolean;
            spent?: boolean;
            carries?: string[] | null;
          },
          {
            fate?: QuakeFate;
            at?: QuakeSpace;
            stunned?: boolean;
            spent?: boolean;
            carries?: string[] | null;
          }
        ];
        gear?:
          | {
              name?: string;
              holder?: QuakeFigure;
              broken?: boolean;
            }[]
          | null;
      }[]
    | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  militia?: [QuakeSpace, QuakeSpace];
  chests?:
    | {
        at?: QuakeSpace;
        treasure?: string;
      }[]
    | null;
  rubble?: QuakeSpace[] | null;
  fire?: QuakeSpace[] | null;
  portcullises?: QuakeSpace[] | null;
  missions?: string[] | null;
  mission_discards?: string[] | null;
  discards?: string[] | null;
  sold?: string[] | null;
  lost?: string[] | null;
  hands?: (string[] | null)[] | null;
}

/** What one seat knows. */
export interface QuakeView {
  seat: HeistSeat;
  status: HeistStatus;
  phase: QuakePhase;
  turn: HeistSeat;
  scale: number;
  step: number;
  points: number;
  fulfilled: boolean;
  active: QuakeActivation;
  patrol?: QuakeFigure;
  die: number;
  pot: number;
  fight?: QuakeFight;
  gangs: QuakeGang[] | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  militia: [QuakeSpace, QuakeSpace];
  chests: QuakeChest[] | null;
  rubble: QuakeSpace[] | null;
  fire: QuakeSpace[] | null;
  portcullises: QuakeSpace[] | null;
  missions: string[] | null;
  mission_discards: string[] | null;
  discards: string[] | null;
  sold: string[] | null;
  lost: string[] | null;
  hand: QuakeCard[] | null;
  offer: QuakeCard[] | null;
  standings: QuakeStanding[] | null;
  stock: number;
  next_level: number;
  next_event: string;
  open: boolean;
  treasures: QuakeTreasure[] | null;
  map: string;
}

export type RabbitAgain = "none" | "owed" | "used";

export interface RabbitAlliance {
  proposer: HeistSeat;
  partner: HeistSeat;
}

export interface RabbitCard {
  /** What it does, such as gain, pay, move or go-to. The rules page lists the effects that each deck may hold. */
  effect: RabbitEffect;
  /** Dollars (1 to 1000) or spaces (1 to 12, and for move also below 0 to go back), if the effect takes any. */
  amount?: number;
  /** For go-to, the map's word for a named location. */
  to?: string;
  /** For an effect that moves its drawer, whether the new space counts as a full landing: true or false. */
  land?: boolean;
  /** A line of story, which changes nothing: up to 60 characters. */
  text?: string;
}

export interface RabbitDecks {
  locations: RabbitPiles[] | null;
  hunter_stash: RabbitPile;
  blank: RabbitPile;
  stash: HeistSet;
}

export interface RabbitDigit {
  value: number;
  matched: boolean;
  missed: HeistSet;
}

export type RabbitEffect =
  | "gain"
  | "pay"
  | "pay-vault"
  | "move"
  | "go-to"
  | "lose-turn"
  | "roll-again"
  | "token"
  | "visit"
  | "captured"
  | "slip"
  | "bribe"
  | "ride";

export type RabbitEventKind =
  | "rabbit"
  | "start"
  | "fill"
  | "digit"
  | "round"
  | "roll"
  | "fork"
  | "straight"
  | "alley"
  | "move"
  | "bridge"
  | "card"
  | "gain"
  | "pay"
  | "pay-vault"
  | "debt"
  | "back"
  | "lose-turn"
  | "skip"
  | "again"
  | "token"
  | "match"
  | "miss"
  | "key"
  | "offer"
  | "sale"
  | "vault"
  | "propose"
  | "alliance"
  | "alliance-ends"
  | "refuse"
  | "safe"
  | "capture-roll"
  | "token-spent"
  | "escape"
  | "bribe"
  | "pass"
  | "game-over"
  | "vote"
  | "share"
  | "getaway"
  | "no-effect"
  | "no-card";

export type RabbitMoveKind =
  | "digit"
  | "roll"
  | "straight"
  | "alley"
  | "visit"
  | "generate"
  | "retry"
  | "key"
  | "take"
  | "back"
  | "wait"
  | "ally"
  | "offer"
  | "accept"
  | "refuse"
  | "pass";

export type RabbitOption = "vault" | "survival" | "fortune";

export type RabbitPhase =
  | "not-started"
  | "code"
  | "roll"
  | "fork"
  | "visit"
  | "generate"
  | "retry"
  | "key"
  | "vault"
  | "debt"
  | "propose"
  | "alliance"
  | "offer"
  | "sale"
  | "over";

export type RabbitPile = number[];

export interface RabbitPiles {
  rabbit: RabbitPile;
  hunter: RabbitPile;
}

export interface RabbitPlayer {
  cash: number;
  at: GridCell;
  key: boolean;
  waits: boolean;
  parted: boolean;
}

export interface RabbitQuestion {
  picked: number;
  steps: number;
  then: RabbitThen;
  amount: number;
  asked: HeistSeat;
  buyer: HeistSeat;
  captor: HeistSeat;
}

export type RabbitThen = "land" | "capture" | "nothing" | "resume";

export interface RabbitTurn {
  seat: HeistSeat;
  again: RabbitAgain;
  drawn: number;
  retried: boolean;
  allied: boolean;
  cornered?: number;
  getaway?: boolean;
}

/** The game's options. A key that is left out takes its default. */
export interface RabbitConfig {
  /** The number of players, the Rabbit included: 2 to 6. */
  players?: number;
  /** How the Rabbit wins: vault, survival or fortune. */
  option?: "vault" | "survival" | "fortune";
  /** The Rabbit's seat, counted from 0, or null to draw one. */
  rabbit_seat?: number | null;
  /** The rounds that the Rabbit must last under survival: 1 to 1000. */
  survival_rounds?: number;
  /** The cash that the Rabbit must reach under fortune: 1 to 100000, and more than it starts with. */
  fortune?: number;
  /** A Rabbit that is free after this many rounds wins under any option: 1 to 1000. */
  max_rounds?: number;
  /** How many values a digit of the code can have: 2 to 9 count from 1, and 10 means 0 to 9. */
  digits?: number;
  /** The Rabbit's cash at the start: 0 to 1000. */
  rabbit_cash?: number | null;
  /** Each hunter's cash at the start: 0 to 1000. */
  hunter_cash?: number | null;
  /** The vault's cash at the start and after a refill: 1 to 1000. */
  vault_cash?: number;
  /** The whole rounds that the vault stays empty before the bank refills it: 1 to 100. */
  refill_rounds?: number;
  /** The lowest roll that captures the Rabbit at a named location: 1 to 6. */
  capture_roll?: number;
  /** How far the Rabbit runs after a failed capture: 1 to 12. */
  escape_steps?: number;
  /** The board as text art of up to 12 by 12 cells and 64 spaces: each space is an arrow (> < ^ v), with any word and start mark (R, H) before it and colons between, and # is a gap. */
  map?: string;
  /** The locations that have cards, each of them once on the map: 1 to 10. */
  locations?:
    | {
        /** Its word on the map and on cards: 2 to 16 lower-case letters and digits, a letter first. */
        key?: string;
        /** Its name for people: 1 to 60 characters. */
        name?: string;
        /** The cards that the Rabbit draws here: 1 to 15. */
        rabbit_deck?:
          | {
              /** What it does, such as gain, pay, move or go-to. The rules page lists the effects that each deck may hold. */
              effect?:
                | "gain"
                | "pay"
                | "pay-vault"
                | "move"
                | "go-to"
                | "lose-turn"
                | "roll-again"
                | "token"
                | "visit"
                | "captured"
                | "slip"
                | "bribe"
                | "ride";
              /** Dollars (1 to 1000) or spaces (1 to 12, and for move also below 0 to go back), if the effect takes any. */
              amount?: number;
              /** For go-to, the map's word for a named location. */
              to?: string;
              /** For an effect that moves its drawer, whether the new space counts as a full landing: true or false. */
              land?: boolean;
              /** A line of story, which changes nothing: up to 60 characters. */
              text?: string;
            }[]
          | null;
        /** The cards that a hunter draws here: 1 to 15. */
        hunter_deck?:
          | {
              /** What it does, such as gain, pay, move or go-to. The rules page lists the effects that each deck may hold. */
              effect?:
                | "gain"
                | "pay"
                | "pay-vault"
                | "move"
                | "go-to"
                | "lose-turn"
                | "roll-again"
                | "token"
                | "visit"
                | "captured"
                | "slip"
                | "bribe"
                | "ride";
              /** Dollars (1 to 1000) or spaces (1 to 12, and for move also below 0 to go back), if the effect takes any. */
              amount?: number;
              /** For go-to, the map's word for a named location. */
              to?: string;
              /** For an effect that moves its drawer, whether the new space counts as a full landing: true or false. */
              land?: boolean;
              /** A line of story, which changes nothing: up to 60 characters. */
              text?: string;
            }[]
          | null;
      }[]
    | null;
  /** The Rabbit's cards at the Stash Houses, each drawn once: 1 to 32, and none that moves. */
  stash_deck?:
    | {
        /** What it does, such as gain, pay, move or go-to. The rules page lists the effects that each deck may hold. */
        effect?:
          | "gain"
          | "pay"
          | "pay-vault"
          | "move"
          | "go-to"
          | "lose-turn"
          | "roll-again"
          | "token"
          | "visit"
          | "captured"
          | "slip"
          | "bribe"
          | "ride";
        /** Dollars (1 to 1000) or spaces (1 to 12, and for move also below 0 to go back), if the effect takes any. */
        amount?: number;
        /** For go-to, the map's word for a named location. */
        to?: string;
        /** For an effect that moves its drawer, whether the new space counts as a full landing: true or false. */
        land?: boolean;
        /** A line of story, which changes nothing: up to 60 characters. */
        text?: string;
      }[]
    | null;
  /** The hunters' cards at the Stash Houses: 1 to 15. */
  hunter_stash_deck?:
    | {
        /** What it does, such as gain, pay, move or go-to. The rules page lists the effects that each deck may hold. */
        effect?:
          | "gain"
          | "pay"
          | "pay-vault"
          | "move"
          | "go-to"
          | "lose-turn"
          | "roll-again"
          | "token"
          | "visit"
          | "captured"
          | "slip"
          | "bribe"
          | "ride";
        /** Dollars (1 to 1000) or spaces (1 to 12, and for move also below 0 to go back), if the effect takes any. */
        amount?: number;
        /** For go-to, the map's word for a named location. */
        to?: string;
        /** For an effect that moves its drawer, whether the new space counts as a full landing: true or false. */
        land?: boolean;
        /** A line of story, which changes nothing: up to 60 characters. */
        text?: string;
      }[]
    | null;
  /** The cards for a meeting on a blank space: 1 to 15, each captured, slip or bribe. */
  blank_deck?:
    | {
        /** What it does, such as gain, pay, move or go-to. The rules page lists the effects that each deck may hold. */
        effect?:
          | "gain"
          | "pay"
          | "pay-vault"
          | "move"
          | "go-to"
          | "lose-turn"
          | "roll-again"
          | "token"
          | "visit"
          | "captured"
          | "slip"
          | "bribe"
          | "ride";
        /** Dollars (1 to 1000) or spaces (1 to 12, and for move also below 0 to go back), if the effect takes any. */
        amount?: number;
        /** For go-to, the map's word for a named location. */
        to?: string;
        /** For an effect that moves its drawer, whether the new space counts as a full landing: true or false. */
        land?: boolean;
        /** A line of story, which changes nothing: up to 60 characters. */
        text?: string;
      }[]
    | null;
  /** The rules version: 2, or 1 for the older rules. */
  rules?: number;
}

/** One thing that happened. */
export type RabbitEvent =
  | {
      kind: "rabbit";
      seat: HeistSeat;
    }
  | {
      kind: "start";
      seat: HeistSeat;
      at: GridCell;
      place?: string;
      amount?: number;
    }
  | {
      kind: "fill";
      amount?: number;
    }
  | {
      kind: "digit";
      seat: HeistSeat;
      house?: number;
      digit: number;
    }
  | {
      kind: "round";
      amount?: number;
    }
  | {
      kind: "roll";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "fork";
      seat: HeistSeat;
      from: GridCell;
      at: GridCell;
      place?: string;
      steps?: number;
      amount?: number;
    }
  | {
      kind: "straight";
      seat: HeistSeat;
    }
  | {
      kind: "alley";
      seat: HeistSeat;
    }
  | {
      kind: "move";
      seat: HeistSeat;
      from: GridCell;
      at: GridCell;
      place?: string;
      steps?: number;
    }
  | {
      kind: "bridge";
      seat: HeistSeat;
      from: GridCell;
      at: GridCell;
      place?: string;
      steps?: number;
    }
  | {
      kind: "card";
      seat: HeistSeat;
      at: GridCell;
      place?: string;
      deck?: string;
      card?: RabbitCard;
      destination?: string;
    }
  | {
      kind: "gain";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "pay";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "pay-vault";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "debt";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "back";
      seat: HeistSeat;
      from: GridCell;
      at: GridCell;
      place?: string;
      steps?: number;
    }
  | {
      kind: "lose-turn";
      seat: HeistSeat;
    }
  | {
      kind: "skip";
      seat: HeistSeat;
    }
  | {
      kind: "again";
      seat: HeistSeat;
    }
  | {
      kind: "token";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "match";
      seat: HeistSeat;
      at: GridCell;
      place?: string;
      house?: number;
      digit: number;
    }
  | {
      kind: "miss";
      seat: HeistSeat;
      at: GridCell;
      place?: string;
      house?: number;
      digit: number;
    }
  | {
      kind: "key";
      seat: HeistSeat;
    }
  | {
      kind: "offer";
      seat: HeistSeat;
      other: HeistSeat;
      amount?: number;
    }
  | {
      kind: "sale";
      seat: HeistSeat;
      other: HeistSeat;
      amount?: number;
    }
  | {
      kind: "vault";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "propose";
      seat: HeistSeat;
      other: HeistSeat;
    }
  | {
      kind: "alliance";
      seat: HeistSeat;
      other: HeistSeat;
    }
  | {
      kind: "alliance-ends";
      seat: HeistSeat;
      other: HeistSeat;
    }
  | {
      kind: "refuse";
      seat: HeistSeat;
      other: HeistSeat;
    }
  | {
      kind: "safe";
      seat: HeistSeat;
    }
  | {
      kind: "capture-roll";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "token-spent";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "escape";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "bribe";
      seat: HeistSeat;
      other: HeistSeat;
      amount?: number;
    }
  | {
      kind: "pass";
      seat: HeistSeat;
      phase?: RabbitPhase;
    }
  | {
      kind: "game-over";
      seat: HeistSeat;
      other: HeistSeat;
      ending?: string;
    }
  | {
      kind: "vote";
      seat: HeistSeat;
      house?: number;
      digit: number;
    }
  | {
      kind: "share";
      seat: HeistSeat;
      other: HeistSeat;
      amount?: number;
    }
  | {
      kind: "getaway";
      seat: HeistSeat;
    }
  | {
      kind: "no-effect";
      seat: HeistSeat;
      card?: RabbitCard;
    }
  | {
      kind: "no-card";
      seat: HeistSeat;
      at: GridCell;
      place?: string;
      amount?: number;
    };

/** One move. */
export type RabbitMove =
  | {
      kind: "digit";
      digit: number;
    }
  | {
      kind: "roll";
    }
  | {
      kind: "straight";
    }
  | {
      kind: "alley";
    }
  | {
      kind: "visit";
      at: GridCell;
    }
  | {
      kind: "generate";
    }
  | {
      kind: "retry";
    }
  | {
      kind: "key";
    }
  | {
      kind: "take";
    }
  | {
      kind: "back";
    }
  | {
      kind: "wait";
    }
  | {
      kind: "ally";
      seat: HeistSeat;
    }
  | {
      kind: "offer";
      seat: HeistSeat;
      amount?: number;
    }
  | {
      kind: "accept";
    }
  | {
      kind: "refuse";
    }
  | {
      kind: "pass";
    };

/** A match at one moment, with every secret. One written by hand may leave keys out. */
export interface RabbitPosition {
  format?: number;
  phase?: RabbitPhase;
  question?: {
    picked?: number;
    steps?: number;
    then?: RabbitThen;
    amount?: number;
    asked?: HeistSeat;
    buyer?: HeistSeat;
    captor?: HeistSeat;
  };
  ending?: string;
  round?: number;
  rabbit?: HeistSeat;
  turn?: {
    seat?: HeistSeat;
    again?: RabbitAgain;
    drawn?: number;
    retried?: boolean;
    allied?: boolean;
    cornered?: number;
    getaway?: boolean;
  };
  players?:
    | {
        cash?: number;
        at?: GridCell;
        key?: boolean;
        waits?: boolean;
        parted?: boolean;
      }[]
    | null;
  alliances?:
    | {
        proposer?: HeistSeat;
        partner?: HeistSeat;
      }[]
    | null;
  tokens?: number;
  vault?: number;
  refill_in?: number;
  votes?: number[] | null;
  /**
   * @minItems 4
   * @maxItems 4
   */
  code?: [
    {
      value?: number;
      matched?: boolean;
      missed?: number[];
    },
    {
      value?: number;
      matched?: boolean;
      missed?: number[];
    },
    {
      value?: number;
      matched?: boolean;
      missed?: number[];
    },
    {
      value?: number;
      matched?: boolean;
      missed?: number[];
    }
  ];
  decks?: {
    locations?:
      | {
          rabbit?: RabbitPile;
          hunter?: RabbitPile;
        }[]
      | null;
    hunter_stash?: RabbitPile;
    blank?: RabbitPile;
    stash?: number[];
  };
}

/** What one seat knows. */
export interface RabbitView {
  seat: HeistSeat;
  status: HeistStatus;
  phase: RabbitPhase;
  question: RabbitQuestion;
  option: RabbitOption;
  fortune: number;
  round: number;
  last_round: number;
  rabbit: HeistSeat;
  turn: RabbitTurn;
  safe: boolean;
  players: RabbitPlayer[] | null;
  alliances?: RabbitAlliance[] | null;
  tokens: number;
  vault: number;
  refill_in: number;
  votes?: number[] | null;
  /**
   * @minItems 4
   * @maxItems 4
   */
  code: [RabbitDigit, RabbitDigit, RabbitDigit, RabbitDigit];
  /**
   * @minItems 4
   * @maxItems 4
   */
  houses: [GridCell, GridCell, GridCell, GridCell];
  decks: RabbitDecks;
  map: string;
}

/** One request. */
export type EngineRequest<G extends GameName = GameName> =
  | HelloRequest
  | NewRequest<G>
  | LoadRequest
  | CopyRequest
  | CloseRequest
  | InfoRequest
  | StatusRequest
  | ViewRequest
  | MovesRequest
  | CheckRequest<G>
  | PlayRequest<G>
  | EventsRequest
  | UndoRequest
  | SaveRequest
  | SuggestRequest
  | InsightRequest
  | StepRequest<G>
  | SampleRequest
  | PositionRequest
  | OutcomesRequest<G>
  | GuideRequest<G>
  | BatchRequest<G>;

/** One response. */
export type EngineResponse<G extends GameName = GameName> =
  | {
      id?: number | string;
      result:
        | HelloResult<G>
        | NewResult
        | LoadResult
        | CopyResult
        | CloseResult
        | InfoResult<G>
        | StatusResult
        | ViewResult<G>
        | MovesResult<G>
        | CheckResult
        | PlayResult<G>
        | EventsResult<G>
        | UndoResult
        | SaveResult
        | SuggestResult<G>
        | InsightResult<G>
        | StepResult<G>
        | SampleResult
        | PositionResult<G>
        | OutcomesResult<G>
        | GuideResult
        | BatchResult<G>;
    }
  | {
      id?: number | string;
      error: Failure<G>;
    };

export type RobnrunAct = "none" | "played" | "played-turned" | "exchanged" | "passed";

export interface RobnrunBuilding {
  /** A name that no other building has: 1 to 60 characters. */
  name: string;
  /** Where it stands: north-west, north-east, south-west or south-east. */
  quarter: RobnrunQuarter;
  /** The face-down safes in it: 1 or 2 at the start. */
  safes: number;
}

export type RobnrunClue = number;

export interface RobnrunClueCard {
  clue: RobnrunClue;
  title: string;
  face_up: boolean;
  spent: boolean;
}

export type RobnrunClues = RobnrunClue[];

export type RobnrunColour = "none" | "yellow" | "green" | "red" | "blue";

export interface RobnrunDealer {
  quarter: RobnrunQuarter;
  used: boolean;
}

export type RobnrunEventKind =
  | "boss"
  | "clues-drawn"
  | "rob"
  | "peek"
  | "shelve"
  | "draw"
  | "reshuffle"
  | "round"
  | "clue-begun"
  | "choose"
  | "show"
  | "hand"
  | "turn"
  | "receive"
  | "say"
  | "clue"
  | "play"
  | "play-turned"
  | "exchange"
  | "pass"
  | "face-up"
  | "wrong"
  | "idle"
  | "success"
  | "failure"
  | "safe"
  | "restock"
  | "car"
  | "cube"
  | "dealer"
  | "drive"
  | "police"
  | "escaped"
  | "caught"
  | "no-safes";

export type RobnrunGroup = "none" | "heavy" | "chemicals" | "fine";

export interface RobnrunHandView {
  count: number;
  cards: RobnrunTools;
  turned: RobnrunTool;
  known: RobnrunTools;
  gift: RobnrunTool;
  act: RobnrunAct;
  played: RobnrunTool;
  duds: RobnrunTools;
}

export interface RobnrunLastRobbery {
  building: number;
  safes: number;
  succeeded: boolean;
  needed: RobnrunTools;
  face_up: RobnrunTools;
  wrong: number;
  gold: number;
  given: RobnrunClues;
  shelved: RobnrunClues;
}

export interface RobnrunMark {
  square: number;
  cube: RobnrunColour;
}

export type RobnrunMoveKind =
  | "rob"
  | "rob-extra"
  | "shelve"
  | "clue"
  | "done"
  | "show"
  | "point"
  | "order-exchange"
  | "order-keep"
  | "ask-needed"
  | "ask-at-least"
  | "ask-group"
  | "ask-more"
  | "turn"
  | "give-play"
  | "give-dont-play"
  | "say"
  | "play"
  | "play-turned"
  | "exchange"
  | "pass"
  | "clear-scale"
  | "clear-route"
  | "drive";

export interface RobnrunNote {
  clue: RobnrunClue;
  seat: HeistSeat;
  question?: RobnrunQuestion;
  tool?: RobnrunTool;
  group?: RobnrunGroup;
  number: number;
  yes: boolean;
  /**
   * @minItems 5
   * @maxItems 5
   */
  shown?: [RobnrunTool, RobnrunTool, RobnrunTool, RobnrunTool, RobnrunTool];
  /**
   * @minItems 5
   * @maxItems 5
   */
  words?: [RobnrunWord, RobnrunWord, RobnrunWord, RobnrunWord, RobnrunWord];
  advice?: HeistSeats;
  cards?: RobnrunTools;
  face_up: RobnrunTools;
  dont_play?: HeistSeats;
  round?: number;
}

export interface RobnrunPass {
  from: HeistSeat;
  to: HeistSeat;
  card: RobnrunTool;
  play: boolean;
}

export type RobnrunPhase =
  | "target"
  | "layout"
  | "clues"
  | "show"
  | "point"
  | "order"
  | "ask"
  | "turn"
  | "give"
  | "talk"
  | "play"
  | "getaway"
  | "over";

export type RobnrunQuarter = "none" | "north-west" | "north-east" | "south-west" | "south-east";

export type RobnrunQuestion = "none" | "needed" | "at-least" | "group" | "more";

export interface RobnrunSafeCard {
  number: number;
  needs: RobnrunTools;
  gold: number;
}

export interface RobnrunScale {
  colour: RobnrunColour;
  cubes: number;
  value: number;
}

export type RobnrunTool =
  "none" | "dynamite" | "ram" | "jackhammer" | "flashlight" | "id-card" | "stethoscope" | "acid" | "bag";

export interface RobnrunToolOdds {
  tool: RobnrunTool;
  needed: number;
  expected: number;
}

export type RobnrunTools = RobnrunTool[];

export type RobnrunWord =
  | "silent"
  | "dynamite"
  | "ram"
  | "jackhammer"
  | "flashlight"
  | "id-card"
  | "stethoscope"
  | "acid"
  | "heavy"
  | "chemicals"
  | "fine"
  | "0"
  | "1"
  | "2"
  | "3"
  | "4"
  | "5"
  | "6"
  | "7"
  | "8"
  | "9"
  | "yes"
  | "no"
  | "none"
  | "play"
  | "exchange"
  | "pass";

/** The game's options. A key that is left out takes its default. */
export interface RobnrunConfig {
  /** The rules version: 2, or 1 for the older rules and their defaults. */
  rules?: number;
  /** The number of players: 2 to 5. */
  players?: number;
  /** The scenario: 1 (Training) to 6 (Red alert), or 7 for your own, which starts from Training. */
  scenario?: number;
  /** Six different clue cards from 1 to 16, within what the scenario allows; empty is auto. */
  clues?: number[] | null;
  /** Whether each boss draws six clues at random, in place of a fixed set: true or false. */
  random_clues?: boolean;
  /** The cubes that start on the alarm scales; null is auto. */
  station?: {
    /** The cubes on the scale of clues: 0 to 6. */
    yellow?: number;
    /** The cubes on the scale of hand size: 0 to 6. */
    green?: number;
    /** The cubes on the scale of wrong tools: 0 to 6. */
    red?: number;
    /** The cubes on the scale of police speed: 0 to 6. */
    blue?: number;
  } | null;
  /** The cubes 1, 3, 5, 6 and 7 squares ahead of the car: five of none, yellow, green, red and blue; empty is auto. */
  route_cubes?: ("none" | "yellow" | "green" | "red" | "blue")[] | null;
  /** The quarter of each dealer: four of north-west, north-east, south-west and south-east; empty is auto. */
  dealers?: ("none" | "north-west" | "north-east" | "south-west" | "south-east")[] | null;
  /** What each alarm scale gives with 0, 1, 2, and 3 or more cubes. */
  scales?: {
    /** The clue cards face up: four values from 0 to 6. */
    yellow?: number[] | null;
    /** The cards in a crew hand: four values from 2 to 10, or to 8 with 5 players; empty is auto. */
    green?: number[] | null;
    /** The wrong tools tolerated: four values from 0 to 9; empty is auto. */
    red?: number[] | null;
    /** The extra squares for the police after a failure: four values from 0 to 9. */
    blue?: number[] | null;
  };
  /** The squares of the route, from the police station to the airport: 10 to 24. */
  route_length?: number;
  /** How far ahead of the police the car starts: from 1, with at least 8 squares to go. */
  police_lead?: number;
  /** The squares that the police move after a success: 0 to 9. */
  police_on_success?: number | null;
  /** The squares that the police move after a failure, before the blue scale adds to them: 1 to 9. */
  police_on_failure?: number;
  /** The gold that a dealer takes to remove a cube: 1 to 20. */
  dealer_price?: number;
  /** Whether gold may buy squares of the route, as it always may under rules version 1: true or false. */
  buy_squares?: boolean;
  /** The gold that moves the car one square, with buy_squares: 1 to 20. */
  drive_price?: number;
  /** The gold that a played bag yields after a success: 0 to 3. */
  bag_gold?: number | null;
  /** The buildings, numbered from 1, with 11 safes in all. */
  buildings?:
    | {
        /** A name that no other building has: 1 to 60 characters. */
        name?: string;
        /** Where it stands: north-west, north-east, south-west or south-east. */
        quarter?: "none" | "north-west" | "north-east" | "south-west" | "south-east";
        /** The face-down safes in it: 1 or 2 at the start. */
        safes?: number;
      }[]
    | null;
  /** The cards of dynamite, ram, jackhammer, flashlight, id-card, stethoscope and acid: 1 to 15 of each, and 56 in all. */
  tool_copies?: number[] | null;
  /** The tools in each group. */
  groups?: {
    /** The heavy equipment: 1 to 7 different tools. */
    heavy?: ("none" | "dynamite" | "ram" | "jackhammer" | "flashlight" | "id-card" | "stethoscope" | "acid" | "bag")[];
    /** The chemicals: 1 to 7 different tools. */
    chemicals?: (
      "none" | "dynamite" | "ram" | "jackhammer" | "flashlight" | "id-card" | "stethoscope" | "acid" | "bag"
    )[];
    /** The fine tools: 1 to 7 different tools. */
    fine?: ("none" | "dynamite" | "ram" | "jackhammer" | "flashlight" | "id-card" | "stethoscope" | "acid" | "bag")[];
  };
  /** The faces of the safe cards, numbered from 1: 16 to 100 of them. */
  safes?:
    | {
        /** The tools that open it: 3 to 5, and no bag. */
        needs?: (
          "none" | "dynamite" | "ram" | "jackhammer" | "flashlight" | "id-card" | "stethoscope" | "acid" | "bag"
        )[];
        /** The gold in it: 1 to 3. */
        gold?: number;
      }[]
    | null;
}

/** One thing that happened. */
export type RobnrunEvent =
  | {
      kind: "boss";
      seat: HeistSeat;
      count?: number;
    }
  | {
      kind: "clues-drawn";
      seat: HeistSeat;
      clues?: RobnrunClues;
    }
  | {
      kind: "rob";
      seat: HeistSeat;
      building?: number;
      name?: string;
      count?: number;
    }
  | {
      kind: "peek";
      seat: HeistSeat;
      safe?: number;
      tools?: RobnrunTools;
      gold?: number;
      hidden?: boolean;
    }
  | {
      kind: "shelve";
      seat: HeistSeat;
      clue?: RobnrunClue;
    }
  | {
      kind: "draw";
      seat: HeistSeat;
      tools?: RobnrunTools;
      count?: number;
      hidden?: boolean;
    }
  | {
      kind: "reshuffle";
      seat: HeistSeat;
      count?: number;
    }
  | {
      kind: "round";
      seat: HeistSeat;
      count?: number;
    }
  | {
      kind: "clue-begun";
      seat: HeistSeat;
      clue?: RobnrunClue;
    }
  | {
      kind: "choose";
      seat: HeistSeat;
      tool?: RobnrunTool;
      hidden?: boolean;
    }
  | {
      kind: "show";
      seat: HeistSeat;
      tool?: RobnrunTool;
    }
  | {
      kind: "hand";
      seat: HeistSeat;
      tools?: RobnrunTools;
    }
  | {
      kind: "turn";
      seat: HeistSeat;
      tool?: RobnrunTool;
    }
  | {
      kind: "receive";
      seat: HeistSeat;
      tool?: RobnrunTool;
      hidden?: boolean;
    }
  | {
      kind: "say";
      seat: HeistSeat;
      word?: RobnrunWord;
    }
  | {
      kind: "clue";
      seat: HeistSeat;
      clue?: RobnrunClue;
      note?: RobnrunNote;
    }
  | {
      kind: "play";
      seat: HeistSeat;
      tool?: RobnrunTool;
      hidden?: boolean;
    }
  | {
      kind: "play-turned";
      seat: HeistSeat;
      tool?: RobnrunTool;
    }
  | {
      kind: "exchange";
      seat: HeistSeat;
      tools?: RobnrunTools;
      count?: number;
      hidden?: boolean;
    }
  | {
      kind: "pass";
      seat: HeistSeat;
    }
  | {
      kind: "face-up";
      seat: HeistSeat;
      tools?: RobnrunTools;
      count?: number;
    }
  | {
      kind: "wrong";
      seat: HeistSeat;
      tools?: RobnrunTools;
      count?: number;
      hidden?: boolean;
    }
  | {
      kind: "idle";
      seat: HeistSeat;
    }
  | {
      kind: "success";
      seat: HeistSeat;
      count?: number;
      gold?: number;
    }
  | {
      kind: "failure";
      seat: HeistSeat;
      count?: number;
    }
  | {
      kind: "safe";
      seat: HeistSeat;
      safe?: number;
      tools?: RobnrunTools;
      gold?: number;
    }
  | {
      kind: "restock";
      seat: HeistSeat;
      building?: number;
      name?: string;
    }
  | {
      kind: "car";
      seat: HeistSeat;
      square?: number;
    }
  | {
      kind: "cube";
      seat: HeistSeat;
      square?: number;
      colour?: RobnrunColour;
    }
  | {
      kind: "dealer";
      seat: HeistSeat;
      gold?: number;
      colour?: RobnrunColour;
      square?: number;
    }
  | {
      kind: "drive";
      seat: HeistSeat;
      gold?: number;
    }
  | {
      kind: "police";
      seat: HeistSeat;
      count?: number;
      square?: number;
    }
  | {
      kind: "escaped";
      seat: HeistSeat;
    }
  | {
      kind: "caught";
      seat: HeistSeat;
    }
  | {
      kind: "no-safes";
      seat: HeistSeat;
    };

/** One move. */
export type RobnrunMove =
  | {
      kind: "rob";
      number?: number;
    }
  | {
      kind: "rob-extra";
      number?: number;
    }
  | {
      kind: "shelve";
      clue?: RobnrunClue;
    }
  | {
      kind: "clue";
      clue?: RobnrunClue;
      tool?: RobnrunTool;
      number?: number;
      group?: RobnrunGroup;
      seat: HeistSeat;
    }
  | {
      kind: "done";
    }
  | {
      kind: "show";
      tool?: RobnrunTool;
    }
  | {
      kind: "point";
      seat: HeistSeat;
    }
  | {
      kind: "order-exchange";
    }
  | {
      kind: "order-keep";
    }
  | {
      kind: "ask-needed";
      tool?: RobnrunTool;
    }
  | {
      kind: "ask-at-least";
      number?: number;
      tool?: RobnrunTool;
    }
  | {
      kind: "ask-group";
      group?: RobnrunGroup;
    }
  | {
      kind: "ask-more";
    }
  | {
      kind: "turn";
      tool?: RobnrunTool;
    }
  | {
      kind: "give-play";
      tool?: RobnrunTool;
    }
  | {
      kind: "give-dont-play";
      tool?: RobnrunTool;
    }
  | {
      kind: "say";
      word?: RobnrunWord;
    }
  | {
      kind: "play";
      tool?: RobnrunTool;
    }
  | {
      kind: "play-turned";
    }
  | {
      kind: "exchange";
    }
  | {
      kind: "pass";
    }
  | {
      kind: "clear-scale";
      colour?: RobnrunColour;
    }
  | {
      kind: "clear-route";
      number?: number;
    }
  | {
      kind: "drive";
    };

/** The chance that each tool is still needed. */
export interface RobnrunOdds {
  sets: number;
  tools: RobnrunToolOdds[] | null;
}

/** A match at one moment, with every secret. One written by hand may leave keys out. */
export interface RobnrunPosition {
  format?: number;
  rules?: number;
  phase?: RobnrunPhase;
  robbery?: number;
  boss?: HeistSeat;
  car?: number;
  police?: number;
  gold?: number;
  cubes?: {
    /** The cubes on the scale of clues: 0 to 6. */
    yellow?: number;
    /** The cubes on the scale of hand size: 0 to 6. */
    green?: number;
    /** The cubes on the scale of wrong tools: 0 to 6. */
    red?: number;
    /** The cubes on the scale of police speed: 0 to 6. */
    blue?: number;
  };
  /**
   * @minItems 5
   * @maxItems 5
   */
  route?: [RobnrunColour, RobnrunColour, RobnrunColour, RobnrunColour, RobnrunColour];
  /**
   * @minItems 4
   * @maxItems 4
   */
  dealers_used?: [boolean, boolean, boolean, boolean];
  buildings?: number[] | null;
  safe_stack?: number;
  used_safes?: number[];
  clues?: RobnrunClues;
  building?: number;
  succeeded?: boolean;
  safes?: number[] | null;
  shelved?: RobnrunClues;
  round?: number;
  face_up?: RobnrunTools;
  alarm?: RobnrunTools;
  exposed?: RobnrunTools;
  idle?: number;
  bin?: RobnrunTools;
  hands?:
    | {
        cards?: RobnrunTools;
        turned?: RobnrunTool;
        known?: RobnrunTools;
        gift?: RobnrunTool;
        act?: RobnrunAct;
        played?: RobnrunTool;
        duds?: RobnrunTools;
      }[]
    | null;
  notes?:
    | {
        clue?: RobnrunClue;
        seat?: HeistSeat;
        question?: RobnrunQuestion;
        tool?: RobnrunTool;
        group?: RobnrunGroup;
        number?: number;
        yes?: boolean;
        /**
         * @minItems 5
         * @maxItems 5
         */
        shown?: [RobnrunTool, RobnrunTool, RobnrunTool, RobnrunTool, RobnrunTool];
        /**
         * @minItems 5
         * @maxItems 5
         */
        words?: [RobnrunWord, RobnrunWord, RobnrunWord, RobnrunWord, RobnrunWord];
        advice?: HeistSeats;
        cards?: RobnrunTools;
        face_up?: RobnrunTools;
        dont_play?: HeistSeats;
        round?: number;
      }[]
    | null;
  pending?: {
    clue?: RobnrunClue;
    seat?: HeistSeat;
    question?: RobnrunQuestion;
    tool?: RobnrunTool;
    group?: RobnrunGroup;
    number?: number;
    yes?: boolean;
    /**
     * @minItems 5
     * @maxItems 5
     */
    shown?: [RobnrunTool, RobnrunTool, RobnrunTool, RobnrunTool, RobnrunTool];
    /**
     * @minItems 5
     * @maxItems 5
     */
    words?: [RobnrunWord, RobnrunWord, RobnrunWord, RobnrunWord, RobnrunWord];
    advice?: HeistSeats;
    cards?: RobnrunTools;
    face_up?: RobnrunTools;
    dont_play?: HeistSeats;
    round?: number;
  };
  last?: {
    building?: number;
    safes?: number;
    succeeded?: boolean;
    needed?: RobnrunTools;
    face_up?: RobnrunTools;
    wrong?: number;
    gold?: number;
    given?: RobnrunClues;
    shelved?: RobnrunClues;
  } | null;
}

/** What one seat knows. */
export interface RobnrunView {
  seat: HeistSeat;
  status: HeistStatus;
  phase: RobnrunPhase;
  scenario: string;
  robbery: number;
  boss: HeistSeat;
  car: number;
  police: number;
  airport: number;
  /**
   * @minItems 5
   * @maxItems 5
   */
  route: [RobnrunMark, RobnrunMark, RobnrunMark, RobnrunMark, RobnrunMark];
  /**
   * @minItems 4
   * @maxItems 4
   */
  scales: [RobnrunScale, RobnrunScale, RobnrunScale, RobnrunScale];
  gold: number;
  dealer_price: number;
  drive_price: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  dealers: [RobnrunDealer, RobnrunDealer, RobnrunDealer, RobnrunDealer];
  buildings: RobnrunBuilding[] | null;
  safe_stack: number;
  used_safes: HeistSet;
  /**
   * @minItems 6
   * @maxItems 6
   */
  clues: [RobnrunClueCard, RobnrunClueCard, RobnrunClueCard, RobnrunClueCard, RobnrunClueCard, RobnrunClueCard];
  building: number;
  succeeded: boolean;
  pursuit: number;
  safe_count: number;
  safes?: RobnrunSafeCard[] | null;
  missing?: RobnrunTools;
  round: number;
  face_up: RobnrunTools;
  wrong: number;
  alarm_count: number;
  alarm?: RobnrunTools;
  exposed: RobnrunTools;
  stack_count: number;
  bin_count: number;
  hands: RobnrunHandView[] | null;
  notes: RobnrunNote[] | null;
  pending?: RobnrunNote;
  first_defaults?: boolean;
  passes?: RobnrunPass[] | null;
  last?: RobnrunLastRobbery | null;
}

/** Opens a match that fits what a seat knows, with its secrets drawn anew. */
export interface SampleRequest {
  call: "sample";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat: number;
  /** Decides the draws, or a bot's choice. Over 2^53, give its digits in a string. */
  seed?: (number | string) | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface SampleResult {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
}

/** Gives a match's record, with every secret. */
export interface SaveRequest {
  call: "save";
  /** The number of an open match. */
  match: number;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface SaveResult {
  record: HeistRecord;
}

/** Says who may move, or how the game ended. */
export interface StatusRequest {
  call: "status";
  /** The number of an open match. */
  match: number;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface StatusResult {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
}

/** Makes a move, and gives all that the next one needs. */
export interface StepRequest<G extends GameName = GameName> {
  call: "step";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat?: number | null;
  /** A move, as its text or its JSON. */
  move?: (string | Games[G]["move"]) | null;
  /** A turn: the number of moves made by all seats. */
  turn?: number | null;
  /** The revision of the match that the client last saw. */
  revision?: number | null;
  /** The outcomes of the draws, in place of the match's own dice. */
  draws?: number[] | null;
  /** What to leave out of each event, view and move: "text" or "json". */
  omit?: ("text" | "json") | null;
  /** Whether to add prompts, picks, costs, warnings, items and sentences in parts. */
  explain?: boolean | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface StepResult<G extends GameName = GameName> {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
  /** The events of this move that its seat may see. */
  events: WireStepEvent<G>[];
  /** The seat whose view and moves these are: the request's if it is due or the game is over, and otherwise the first that is due. */
  seat: HeistSeat;
  view: WireStepView<G>;
  moves: WireStepMove<G>[];
  prompt?: ExplainPrompt;
  /** The text of the move to make for a player who has run out of time. */
  default?: string;
}

/** Asks a bot for a seat's move. */
export interface SuggestRequest {
  call: "suggest";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat: number;
  /** The name of a bot. */
  bot?: string | null;
  /** Decides the draws, or a bot's choice. Over 2^53, give its digits in a string. */
  seed?: (number | string) | null;
  /** How long the bot may think: 1 to 600000. */
  timeout_ms?: number | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface SuggestResult<G extends GameName = GameName> {
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  move: WireMove<G>;
}

/** Takes back the last move, unless it showed something new. */
export interface UndoRequest {
  call: "undo";
  /** The number of an open match. */
  match: number;
  /** The revision of the match that the client last saw. */
  revision?: number | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface UndoResult {
  match: number;
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  over: boolean;
  /** Each seat's side or character, where seats differ. */
  roles?: string[];
  /** Each seat's score, once a game with points is over. */
  scores?: number[];
}

/** Gives what a seat knows. */
export interface ViewRequest {
  call: "view";
  /** The number of an open match. */
  match: number;
  /** A seat, from 0, or -1 for a spectator. */
  seat?: number | null;
  /** Whether to add prompts, picks, costs, warnings, items and sentences in parts. */
  explain?: boolean | null;
  /** A number or a string, which the response repeats. */
  id?: (number | string) | null;
  /** The version of the protocol that the client was written for. */
  protocol?: number | null;
}

export interface ViewResult<G extends GameName = GameName> {
  /** The number of moves made by all seats. An undo lowers it. */
  turn: number;
  /** The number of moves and undos since the match was opened. It only rises. */
  revision: number;
  /** The view as a text board. */
  text: string;
  json: Games[G]["view"];
  /** The view in under 2,000 characters. */
  summary?: string;
  items?: ExplainItem[];
  /** How the game came out, once it is over. */
  result?: ExplainResult;
}

export interface WireEvent<G extends GameName = GameName> {
  turn: number;
  text: string;
  json: Games[G]["event"];
  explained?: ExplainEvent;
}

export interface WireInsightInfo {
  name: string;
  about: string;
}

export interface WireMove<G extends GameName = GameName> {
  text: string;
  label: string;
  json: Games[G]["move"];
  explained?: ExplainMove;
}

export interface WireOutcome<G extends GameName = GameName> {
  /** The exact probability, as a fraction: 1/6. */
  odds: string;
  /** The same as a number. */
  chance: number;
  /** The draws that lead to it, which play takes. */
  draws: number[];
  due: HeistSeats;
  winners: HeistSeats;
  ending?: string;
  /** What the seat that moves would see. */
  events: WireEvent<G>[];
}

export interface WireDrawDue<G extends GameName = GameName> {
  what: string;
  seen: HeistSeat[];
  outcomes: WireDrawOutcome[];
  events: WireEvent<G>[];
}

export interface WireDrawOutcome {
  value: number;
  name: string;
}

export interface WireGameOffer<G extends GameName = GameName> {
  name: string;
  title: string;
  rules: number;
  seats: number;
  cooperative: boolean;
  base?: string;
  /** The default config. */
  defaults: Games[G]["config"];
  /** The names of its bots, the default first. */
  bots: string[];
  insights: WireInsightInfo[];
}

export interface WireStepEvent<G extends GameName = GameName> {
  turn: number;
  text?: string;
  json?: Games[G]["event"];
  explained?: ExplainEvent;
}

export interface WireStepMove<G extends GameName = GameName> {
  text?: string;
  label?: string;
  json?: Games[G]["move"];
  explained?: ExplainMove;
}

export interface WireStepView<G extends GameName = GameName> {
  text?: string;
  json?: Games[G]["view"];
  /** The view in under 2,000 characters. */
  summary?: string;
  items?: ExplainItem[];
  /** How the game came out, once it is over. */
  result?: ExplainResult;
}
