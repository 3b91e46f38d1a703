package legocity

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

const positionFormat = 1

// Position is a state as plain data, for saving a game or setting one up. Its
// fields mean what those of [View] do.
type Position struct {
	// Format is 1.
	Format     int          `json:"format"`
	Phase      Phase        `json:"phase"`
	Turn       int          `json:"turn"`
	Brick      Brick        `json:"brick"`
	FaceDown   Bricks       `json:"face_down"`
	Thieves    [4]Thief     `json:"thieves"`
	Officers   [2]grid.Cell `json:"officers"`
	Actor      Figure       `json:"actor"`
	Stolen     int          `json:"stolen"`
	Money      grid.Set     `json:"money"`
	Helicopter string       `json:"helicopter"`
}

// Position returns a state as plain data. For a state that the game did not
// make, its Phase is PhaseNotStarted.
func (g *Game) Position(s State) Position {
	v := g.View(s, heist.Spectator)
	return v.position()
}

// FromPosition returns the state for a position, or says what is wrong with it.
func (g *Game) FromPosition(p Position) (State, error) { return g.load(&p) }

func (g *Game) load(p *Position) (State, error) {
	s := State{stamp: g.stamp, phase: p.Phase, actor: p.Actor, brick: p.Brick, faceDown: p.FaceDown}
	err := g.loadClock(&s, p)
	if err == nil {
		err = g.loadFigures(&s, p)
	}
	if err == nil {
		err = g.loadMoney(&s, p)
	}
	if err == nil {
		err = g.loadPhase(&s)
	}
	if err != nil {
		return State{}, fmt.Errorf("not a City Alarm position: %w", err)
	}
	return s, nil
}

func (g *Game) loadClock(s *State, p *Position) error {
	if err := heist.CheckFormat(p.Format, positionFormat); err != nil {
		return err
	}
	switch {
	case p.Phase == PhaseNotStarted || p.Phase > PhaseOver:
		return fmt.Errorf("phase: %v is not a phase of a game that has started", p.Phase)
	case p.Phase == PhasePlace:
		if p.Turn != 0 || p.Brick != NoBrick || p.FaceDown != AllBricks || p.Stolen != 0 || p.Helicopter != "" {
			return errors.New("phase: in the setup the turn is 0, all bricks are face down, nothing is stolen and the helicopter is off the board")
		}
	case p.Turn < 1 || p.Turn > g.config.MaxTurns:
		return fmt.Errorf("turn: %d is outside 1 to %d", p.Turn, g.config.MaxTurns)
	case !AllBricks.Has(p.Brick):
		return fmt.Errorf("brick: %v is not one of %v", p.Brick, AllBricks)
	case p.FaceDown.Has(p.Brick) || p.FaceDown.Has(NoBrick):
		return fmt.Errorf("face_down: it can only hold bricks other than this turn's, which is the %v", p.Brick)
	}
	s.turn = uint16(p.Turn)
	return nil
}

func (g *Game) loadFigures(s *State, p *Position) error {
	setup := p.Phase == PhasePlace
	for i, t := range p.Thieves {
		at := g.street[t.At]
		switch {
		case t.Waiting && !setup || t.Jailed && setup:
			return fmt.Errorf("thieves[%d]: a thief waits only in the setup, and is jailed only after it", i)
		case !t.OnBoard() && t.At != 0:
			return fmt.Errorf("thieves[%d]: it is off the board, so leave out its cell", i)
		case !t.OnBoard():
			at = nowhere
		case at == nowhere:
			return fmt.Errorf("thieves[%d]: %v is not a street", i, t.At)
		}
		s.at[Thief1+Figure(i)] = at
	}
	for i, cell := range p.Officers {
		if s.at[Officer1+Figure(i)] = g.street[cell]; g.street[cell] == nowhere {
			return fmt.Errorf("officers[%d]: %v is not a street", i, cell)
		}
	}
	return nil
}

func (g *Game) loadMoney(s *State, p *Position) error {
	if p.Stolen < 0 || p.Stolen > Stacks {
		return fmt.Errorf("stolen: %d is outside 0 to %d", p.Stolen, Stacks)
	}
	s.stolen = uint8(p.Stolen)
	for cell := range p.Money.All() {
		if g.building[cell] == nowhere || !g.config.MoneyOnBuildings {
			return fmt.Errorf("money: %v is not the first cell of a building, under money_on_buildings", cell)
		}
		s.money |= 1 << g.building[cell]
	}
	if left := bits.OnesCount16(s.money); g.config.MoneyOnBuildings && left+p.Stolen != Stacks {
		return fmt.Errorf("money: %d stacks on buildings and %d stolen do not make %d", left, p.Stolen, Stacks)
	}
	if p.Helicopter == "" {
		return nil
	}
	building, err := g.named(p.Helicopter)
	if err != nil {
		return fmt.Errorf("helicopter: %w", err)
	}
	if s.covered = 1 << building; s.covered == s.money {
		return errors.New("helicopter: it cannot cover the only money left")
	}
	return nil
}

// loadPhase finds who is due, and checks that the phase could have come about.
func (g *Game) loadPhase(s *State) error {
	acting := s.phase == PhaseRide || s.phase == PhaseSteal
	if acting != (s.actor != NoFigure) || s.actor > Officer2 {
		return errors.New("actor: there is one in the ride and steal phases, and in no other")
	}
	robbed, caught := s.stolen == Stacks, s.thieves() == 0
	fits, need := !robbed && !caught, "a thief on the board, money left, and "
	thievesTurn := s.side() == Thieves
	switch s.phase {
	case PhasePlace:
		placed := bits.OnesCount64(s.thieves() & g.stations)
		fits = s.thiefAt(nowhere) == Thief1+Figure(placed) && s.at[Officer1] == g.starts[0] && s.at[Officer2] == g.starts[1]
		for f := Thief1 + Figure(placed); f <= Thief4; f++ {
			fits = fits && s.at[f] == nowhere
		}
		need = "the officers on their marks, the first thieves on a station each, and the rest waiting"
	case PhaseMove:
		s.due = s.side()
		fits = fits && g.canMove(s, s.due)
		return phaseError(fits, s.phase, need, "a figure that can play the brick")
	case PhaseRide:
		s.due = s.actor.Side()
		fits = fits && g.config.RideTheTrain && g.rides(s, s.actor) != 0 && (s.due == s.side() || thievesTurn && g.raids(s)&bit(s.at[s.actor]) != 0)
		return phaseError(fits, s.phase, need, "ride_the_train, with an actor that has just landed on a station and an empty one to go to")
	case PhaseSteal:
		fits = fits && thievesTurn && s.actor <= Thief4 && g.robbable(s, s.actor)|g.releases(s, s.actor) != 0
		return phaseError(fits, s.phase, need, "an odd turn, with an actor that is a thief and can steal or free")
	case PhaseTake:
		return phaseError(fits && thievesTurn && g.config.MoneyOnBuildings, s.phase, need, "an odd turn, under money_on_buildings")
	case PhaseAlarm:
		s.due = Police
		return phaseError(fits && thievesTurn, s.phase, need, "an odd turn")
	default:
		s.due = heist.Spectator
		fits = robbed != caught || !robbed && int(s.turn) == g.config.MaxTurns
		need = "either all the money stolen, or all the thieves in jail, or the last turn"
	}
	return phaseError(fits, s.phase, need, "")
}

func phaseError(fits bool, phase Phase, need, more string) error {
	if fits {
		return nil
	}
	return fmt.Errorf("phase: %v needs %s%s", phase, need, more)
}

// MarshalState writes a state's Position as JSON.
func (g *Game) MarshalState(s State) ([]byte, error) {
	if status := g.status(&s); status.Ending == heist.NotStarted {
		return nil, status.Admit(Thieves, seats)
	}
	return json.Marshal(g.Position(s))
}

// UnmarshalState reads a Position from JSON, and refuses one that is not valid.
func (g *Game) UnmarshalState(data []byte) (State, error) {
	p, err := heist.DecodePosition[Position](data, positionFormat)
	if err != nil {
		return State{}, err
	}
	return g.load(&p)
}

// Digest returns the frozen text that a record's checksums cover.
func (g *Game) Digest(s State) string {
	v := g.View(s, heist.Spectator)
	text := fmt.Appendf(nil, "1 %v %d %v [%v]", v.Phase, v.Turn, v.Brick, v.FaceDown)
	for _, t := range v.Thieves {
		if t.OnBoard() {
			text = fmt.Appendf(text, " %v", t.At)
		} else {
			text = append(text, " -"...)
		}
	}
	text = fmt.Appendf(text, " %v %v %v $%d", v.Officers[0], v.Officers[1], v.Actor, v.Stolen)
	for cell := range v.Money.All() {
		text = fmt.Appendf(text, " %v", cell)
	}
	return string(text) + " h:" + v.Helicopter
}
