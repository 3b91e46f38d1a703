// Package quake is Run for Your Life!, an adventure for Cadwallon: City of
// Thieves. Rival gangs rob a town where an earthquake is coming, and
// must be out before it strikes. It is unofficial, and its map and cards are
// our own.
//
// README.md in this folder has every rule, under the id that refusals cite.
package quake

import (
	"encoding/json"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// Game is the rules under one config. It is immutable, so goroutines can share it.
type Game struct {
	district
	stamp   uint32
	players heist.Seat
	thieves crowd
	scrolls load // both bits of each type that counts as a scroll
	config  Config
	info    heist.Info

	treasures, missions pack[uint32]
	arcana              pack[uint64]
	equipment           catalog

	// These are piles of the Arcana cards that have an effect, or one of a sort.
	cardsWith                        [EffectClearRubble + 1]uint64
	fightCards, moveCards, lockCards uint64

	skills                [firstMilitiaman]perks
	profiles              [maxPlayers][gangSize]Profile // with the skill alone
	pieces, cards         [maxKinds]perks
	pieceTexts, cardTexts [maxKinds]string

	// These name draws, so that a person at a real table knows which is meant.
	chestDraws             [maxRooms]string
	cardDraws              [maxPlayers]string
	tremorDraws, fireDraws [firstMilitiaman]string
}

// Match is a game in progress, with its history.
type Match = heist.Match[State, Move, View, Event]

var (
	_ heist.Game[State, Move, View, Event] = (*Game)(nil)
	_ heist.Notation[State, Move]          = (*Game)(nil)
	_ heist.InPlace[State, Move]           = (*Game)(nil)
	_ heist.Reusing[State, View]           = (*Game)(nil)
	_ heist.Labeler[Move, View]            = (*Game)(nil)
	_ heist.Scored[State]                  = (*Game)(nil)
	_ heist.Measured[State, Event]         = (*Game)(nil)
	_ heist.Mapped[Event]                  = (*Game)(nil)
)

// New returns the game for a config. Its errors are *heist.ConfigError.
func New(c Config) (*Game, error) {
	g := &Game{config: c.filled()}
	if err := g.config.check(); err != nil {
		return nil, err
	}
	if err := g.read(&g.config); err != nil {
		return nil, err
	}
	text, _ := json.Marshal(g.config) // only an unknown effect could fail, and check refuses that
	g.info = heist.Info{Name: "quake", Title: "Run for Your Life!", Rules: 1, Seats: g.config.Players, Config: string(text)}
	g.stamp, g.players = g.info.Stamp(), heist.Seat(g.config.Players)
	g.thieves = crowd(1)<<(gangSize*g.config.Players) - 1
	g.index()
	return g, nil
}

// index builds the tables that play reads in place of the config.
func (g *Game) index() {
	g.treasures.what, g.missions.what, g.arcana.what, g.equipment.what = "treasure", "mission", "Arcana card", "equipment"
	for i, t := range g.config.Treasures {
		g.treasures.define(t.Name, t.Count)
		g.missions.define(t.Name, t.Missions)
		if t.Scroll {
			g.scrolls |= 3 * one(i)
		}
	}
	for f := NoFigure + 1; f.isThief(); f++ {
		g.skills[f] = g.skillOf(f).Effect.perks(g.skillOf(f).Amount)
		g.profiles[f.Seat()][f.Index()] = g.profile(f, g.skills[f])
		g.tremorDraws[f], g.fireDraws[f] = "tremor die for "+f.String(), "fire die for "+f.String()
		g.cardDraws[f.Seat()] = g.arcana.what + " for " + f.Seat().String()
	}
	for i, room := range g.roomList {
		g.chestDraws[i] = g.treasures.what + " in " + room.String()
	}
	for i, e := range g.config.Equipment {
		g.equipment.names = append(g.equipment.names, e.Name)
		g.pieces[i], g.pieceTexts[i] = e.Effect.perks(e.Amount), e.Effect.text(e.Amount)
		if e.Fragile {
			g.pieceTexts[i] += ", breaks on a 6"
		}
	}
	for i, a := range g.config.Arcana {
		g.arcana.define(a.Name, a.Count)
		g.cards[i], g.cardTexts[i] = a.Effect.perks(a.Amount), a.Effect.text(a.Amount)
		g.cardsWith[a.Effect] |= g.arcana.runs[i]
		switch {
		case a.Effect.helpsFight():
			g.fightCards |= g.arcana.runs[i]
		case a.Effect.helpsMove():
			g.moveCards |= g.arcana.runs[i]
		case a.Effect.helpsLock():
			g.lockCards |= g.arcana.runs[i]
		}
	}
}

func (g *Game) skillOf(f Figure) *Skill { return &g.config.Skills[int(f-1)%len(g.config.Skills)] }

// Config returns a copy of the config, with the defaults filled in.
func (g *Game) Config() Config { return g.config.filled() }

// Info names the game and its config.
func (g *Game) Info() heist.Info { return g.info }

// Status says which seat is due, or who has won. A game ends as "earthquake"
// or as "district empty".
func (g *Game) Status(s State) heist.Status { return g.status(&s) }

func (g *Game) status(s *State) heist.Status {
	if s.stamp == g.stamp && s.phase != PhaseOver {
		return heist.Status{Due: 1 << (s.due & 3)}
	}
	return g.result(s)
}

// Moves appends the seat's legal moves to buf.
func (g *Game) Moves(s State, seat heist.Seat, buf []Move) []Move {
	if g.acts(&s, seat) {
		return g.turnMoves(&s, buf)
	}
	return g.moves(&s, seat, buf)
}

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game) Check(s State, seat heist.Seat, m Move) error {
	if _, refusal := g.judge(&s, seat, m); refusal != nil {
		return refusal
	}
	return nil
}

// Apply returns the state after a move, and after all that follows from it up
// to the next choice. So ending a turn makes the next gang's seismic roll.
func (g *Game) Apply(s State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) (next State, err error) {
	next = s
	mark := log.Len()
	if err = (&referee{g, c, log}).hurry(&next, seat, m); err != nil {
		log.Truncate(mark)
		next = s
	}
	return next, err
}

func (r *referee) apply(s *State, seat heist.Seat, m Move) error {
	cost, refusal := r.judge(s, seat, m)
	if refusal != nil {
		return refusal
	}
	if r.chance == nil {
		return heist.ErrNoChance
	}
	s.points -= uint8(cost)
	r.perform(s, m, cost)
	return r.conclude(s)
}

func (r *referee) conclude(s *State) error {
	if s.due = s.turn; askOthers>>(s.phase&31)&1 != 0 {
		s.due = r.mover(s)
	}
	return r.chance.Err()
}

// Stepper returns the game's in-place form, for playouts.
func (g *Game) Stepper() heist.Stepper[State, Move] { return stepper{g} }

type stepper struct{ g *Game }

func (p stepper) Status(s *State) heist.Status { return p.g.status(s) }

func (p stepper) Moves(s *State, seat heist.Seat, buf []Move) []Move { return p.g.moves(s, seat, buf) }

func (p stepper) Apply(s *State, seat heist.Seat, m Move, c heist.Chance) error {
	return (&referee{p.g, c, nil}).hurry(s, seat, m)
}

// referee carries out legal moves. The state is not a field, because a
// pointer stored beside an interface would move the state to the heap.
type referee struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

func (r *referee) roll(what string) int { return dice.D6(r.chance, what) }

func (r *referee) tell(e Event) { r.log.Add(heist.Public, e) }

// tellOf tells what a thief did or suffered where it stands.
func (r *referee) tellOf(s *State, f Figure, kind EventKind, die int) {
	if r.log != nil {
		r.tell(Event{Kind: kind, Seat: f.Seat(), Figure: f, At: s.at[f], Roll: dice.Of(die)})
	}
}
