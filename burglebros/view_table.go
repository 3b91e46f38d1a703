package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// Table is all that the players can see, and what a [View] and a [Position]
// have in common. Cards that are nowhere in it are still in their decks.
type Table struct {
	Phase    Phase    `json:"phase"`
	Question Question `json:"question"`
	Turn     Turn     `json:"turn"`
	Walk     Walk     `json:"walk"`
	// Burglars has one for each seat, and Floors one for each floor from the lowest.
	Burglars []Burglar `json:"burglars"`
	Floors   []Floor   `json:"floors"`
	// Rooms has every room, the gap too, by floor and then in reading order.
	// A Position may give them in any order, and leave out those that are zero.
	// Rooms carry their walls, so a room that is left out has none.
	Rooms []RoomState `json:"rooms"`
	// Loose is the tools and loot that lie in rooms.
	Loose []LooseCard `json:"loose,omitempty"`
	// Entrance is where each burglar is placed as his first turn starts.
	Entrance Room `json:"entrance,omitempty"`
	Crow     Room `json:"crow,omitempty"`
	// Cursed is true while the Cursed Goblet waits for its first holder.
	Cursed bool `json:"cursed,omitempty"`
	// Discards is the used tools and events.
	Discards Cards `json:"discards"`
	// DiscardedTwice is those of them of which two copies are used. Only a [Box] gives two.
	DiscardedTwice Cards `json:"discarded_twice,omitempty"`
	// NextEvents is the known top of the event deck, and BuriedEvents its known
	// bottom, each in the order that they will be drawn.
	NextEvents   []Card `json:"next_events,omitempty"`
	BuriedEvents []Card `json:"buried_events,omitempty"`
}

// Question is the detail of the choice that the [Phase] asks for.
type Question struct {
	// Seat is who must choose.
	Seat heist.Seat `json:"seat"`
	// Other is the burglar who is to Move, in PhaseOrder.
	Other heist.Seat `json:"other,omitempty"`
	// At is the Deadbolt, the tile whose alarm threatens, the room to hide in,
	// or the Safe that was rolled for. In PhaseKeep it is where the tool will
	// lie, if not in hand.
	At Room `json:"at,omitempty"`
	// Cards is the two tools of PhaseKeep, or the one card of PhaseTrade. That
	// card is offered if the active burglar holds it, and otherwise asked for.
	Cards Cards `json:"cards,omitempty"`
	// Roll is what the Stethoscope may change.
	Roll dice.Roll `json:"roll,omitempty"`
	// Placed counts the NextEvents whose order is settled, in PhaseArrange,
	// and the tokens that the Virus has given, in PhaseVirus.
	Placed int `json:"placed,omitempty"`
}

// Turn is the turn under way.
type Turn struct {
	// Seat is the active burglar.
	Seat  heist.Seat `json:"seat"`
	Stage Stage      `json:"stage"`
	// Actions is how many he has left. Spent is how many count toward avoiding an event.
	Actions int `json:"actions"`
	Spent   int `json:"spent"`
	// Event is the event card drawn this turn.
	Event Card `json:"event,omitempty"`
	// Acted is true once he has done anything, free or not.
	Acted bool `json:"acted,omitempty"`
	// AbilityUsed is true once he has used a once-a-turn ability.
	AbilityUsed bool `json:"ability_used,omitempty"`
	// Invisible is true once he has used the Invisible Suit.
	Invisible bool `json:"invisible,omitempty"`
	// Entering is true if he has come in by the entrance, and taken no action yet.
	Entering bool `json:"entering,omitempty"`
	// Armed is true if he has entered, this turn, the Motion tile that he is on.
	Armed bool `json:"armed,omitempty"`
	// Debt is true if the Acrobat has moved in with a guard, and not left.
	Debt bool `json:"debt,omitempty"`
	// Declined is who has turned down a trade.
	Declined heist.Seats `json:"declined,omitempty"`
	// Hiding is who has been seen, and has yet to say how he pays (SEEN-5).
	Hiding heist.Seats `json:"hiding,omitempty"`
	// Trail is the rooms that he has left since anything else changed. A quiet
	// Move back to one sets Spent back to what it was there (TURN-4).
	Trail []Footstep `json:"trail,omitempty"`
}

// Footstep is one room of [Turn.Trail].
type Footstep struct {
	At    Room `json:"at"`
	Spent int  `json:"spent"`
}

// Walk is a burglar's Move that a choice has interrupted, or else zero. One by
// any burglar but the active one is on the Rook's order.
type Walk struct {
	Next Leg        `json:"next"`
	Seat heist.Seat `json:"seat"`
	To   Room       `json:"to,omitempty"`
	// Bare is true if it cannot pay extra actions.
	Bare bool `json:"bare,omitempty"`
	// Descent is true if it is the way down from a Walkway.
	Descent bool `json:"descent,omitempty"`
	// Falls is true if it has revealed a Walkway, from which he will fall.
	Falls bool `json:"falls,omitempty"`
}

// Burglar is one player's piece and cards.
type Burglar struct {
	Character Character `json:"character"`
	// At is NoRoom before his first turn, and Roof once he has escaped.
	At      Room `json:"at"`
	Stealth int  `json:"stealth"`
	// Cards is his tools and loot.
	Cards Cards `json:"cards"`
	// Token is the advanced Hacker's hack token, or the advanced Juicer's alarm.
	Token bool `json:"token,omitempty"`
	// Effects is the cards in force until his next turn: E.M.P., Gymnastics,
	// Time Lock and Video Loop. They bind everyone.
	Effects Cards `json:"effects,omitempty"`
}

// Floor is one floor's guard and patrol deck.
type Floor struct {
	// Guard is NoRoom while he sleeps, and while he is Lost.
	Guard Room `json:"guard"`
	// Lost is true while a Lost Visual card keeps him off the board.
	Lost bool `json:"lost,omitempty"`
	// LostVisualSeen is true if that card has been seen since the last shuffle.
	LostVisualSeen bool `json:"lost_visual_seen,omitempty"`
	// Destination equals Guard while he waits for a choice between alarms.
	Destination Room `json:"destination"`
	Die         int  `json:"die"`
	// Donuts is true if he will lose his next phase.
	Donuts bool `json:"donuts,omitempty"`
	// Steps is the moves left in a phase that a choice has interrupted. Waiting
	// is true if his phase is still to come after that one.
	Steps   int  `json:"steps,omitempty"`
	Waiting bool `json:"waiting,omitempty"`
	// NextPatrol is the known top of the patrol deck, and BuriedPatrol its
	// known bottom, in the order that they will be drawn.
	NextPatrol   Room   `json:"next_patrol,omitempty"`
	BuriedPatrol []Room `json:"buried_patrol,omitempty"`
	// PatrolLeft counts the patrol deck, and Route is the guard's path, after
	// his room and up to his destination. Only a View fills these two.
	PatrolLeft int    `json:"patrol_left,omitempty"`
	Route      []Room `json:"route,omitempty"`
}

// RoomState is one room's tile, walls and tokens.
type RoomState struct {
	At Room `json:"at"`
	// Gap is true for the cell of Fort Knox that has no tile. It acts as an outer wall.
	Gap  bool `json:"gap,omitempty"`
	Tile Tile `json:"tile"`
	// Digit is a face-up tile's part in a combination.
	Digit uint8 `json:"digit,omitempty"`
	// WallEast and WallSouth are walls between two rooms. The outside and the gap have none.
	WallEast  bool `json:"wall_east,omitempty"`
	WallSouth bool `json:"wall_south,omitempty"`
	Alarm     bool `json:"alarm,omitempty"`
	// Marked is true once the digit has been rolled for a Safe.
	Marked bool `json:"marked,omitempty"`
	// Open is true for a cracked Safe, an unlocked Keypad, and a Laboratory whose tool is gone.
	Open bool `json:"open,omitempty"`
	// Disabled is true once the Crowbar has been used on it.
	Disabled bool `json:"disabled,omitempty"`
	// Hole is true if a Thermal Bomb has made stairs to the room above, or the roof.
	Hole bool `json:"hole,omitempty"`
	// Patrolled is true if the room's patrol card has been seen since the last
	// shuffle. So an unknown card is equally likely to be any of the others.
	Patrolled bool `json:"patrolled,omitempty"`
	// Dice is on a Safe, Hacks on a Computer, and Stealth the tokens to hide with.
	Dice    uint8 `json:"dice,omitempty"`
	Hacks   uint8 `json:"hacks,omitempty"`
	Stealth uint8 `json:"stealth,omitempty"`
	// Failures counts this turn's failed rolls at a Keypad. Each adds a die.
	Failures uint8 `json:"failures,omitempty"`
}

// LooseCard is a tool or loot that lies in a room, for anyone to pick up.
type LooseCard struct {
	Card Card `json:"card"`
	At   Room `json:"at"`
}
