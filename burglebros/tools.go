package burglebros

import (
	"slices"

	"example.com/heist/heist"
)

const (
	smokeTokens  = 3
	virusTokens  = 3
	skateActions = 2
)

// drawTool draws a tool for a burglar, or with a Rigger in the team two to
// choose from (CHAR-7a). It is left in a room unless leaveAt is nowhere.
func (s *State) drawTool(e *env, who heist.Seat, leaveAt cell) {
	card := s.takeTool(e)
	if s.cast&Rigger.bothSides() != 0 {
		if second := s.takeTool(e); second != NoCard {
			s.pose(PhaseKeep, who, leaveAt)
			s.ask.about = uint32(card.Only() | second.Only())
			e.tellCard(EventShow, who, card, nowhere)
			e.tellCard(EventShow, who, second, nowhere)
			return
		}
	}
	s.deal(e, who, card, leaveAt)
}

func (s *State) keepTool(e *env, card Card, asked question) {
	other := asked.cards() &^ card.Only()
	s.discards |= other
	e.tellCard(EventDiscard, asked.seat, other.First(), nowhere)
	s.deal(e, asked.seat, card, asked.room)
}

// deal gives a card just drawn to a burglar, or leaves it in a room.
func (s *State) deal(e *env, who heist.Seat, card Card, leaveAt cell) {
	switch {
	case card == NoCard:
	case leaveAt != nowhere:
		s.drop(e, card, leaveAt)
	default:
		s.burglar(who).gain(card.Only())
		e.tellCard(EventDraw, who, card, nowhere)
	}
}

// toolTargets returns the rooms that a tool can be used on, if it names one.
func (s *State) toolTargets(g *Game, tool Card) (to cells, why *heist.Refusal) {
	b := s.active()
	switch {
	case !b.holds(tool):
		return 0, refusedNoCard
	case b.holds(CardBust):
		return 0, refusedBust
	}
	switch tool {
	case CardBlueprints:
		to = s.hidden
	case CardCrowbar:
		to = s.near(g, b.at) &^ s.hidden
	case CardDonuts:
		for f := range s.guards {
			if !s.guards[f].donuts {
				to |= s.guards[f].at.only()
			}
		}
	case CardDynamite:
		to = s.neighbours(g, b.at) &^ s.adjacent(g, b.at)
	case CardStethoscope:
		why = refusedNoRoll
	case CardThermalBomb:
		to = 1<<g.up[b.at] | g.down[b.at].only()
	case CardVirus:
		to = s.find(g, computers)
	}
	return to, why
}

func (s *State) discardTool(e *env, tool Card, target cell) {
	s.active().lose(tool.Only())
	s.discards |= tool.Only()
	e.tellCard(EventUse, s.turn.seat, tool, target)
}

func (s *State) useTool(e *env, tool Card, target cell) {
	at := s.active().at
	s.discardTool(e, tool, target)
	switch tool {
	case CardBlueprints:
		s.reveal(e, target)
	case CardCrowbar:
		s.disabled |= target.only()
	case CardCrystalBall:
		s.gaze(e)
	case CardDonuts:
		s.guardOf(e.Game, target).donuts = true
	case CardDynamite:
		s.blast(e, at, target)
	case CardEMP:
		s.silence(e, s.alarms)
		s.startEffect(effectEMP)
	case CardInvisibleSuit:
		s.turn.invisible = true
		s.turn.actions = min(s.turn.actions+1, maxActions)
	case CardMakeupKit:
		for who := range s.within(at.only()).All() {
			s.addStealth(e, who, 1)
		}
	case CardRollerskates:
		s.turn.actions = min(s.turn.actions+skateActions, maxActions)
	case CardSmokeBomb:
		s.addTokens(e, at, smokeTokens)
	case CardThermalBomb:
		s.breach(e.Game, min(at, target))
		s.raise(e, at.only())
	case CardVirus:
		s.setHacks(e, target, *s.hacksOn(s.tile(target))+virusTokens)
	}
}

func (s *State) blast(e *env, at, beyond cell) {
	if first := min(at, beyond); max(at, beyond) == first+1 {
		s.open.east |= first.only()
	} else {
		s.open.south |= first.only()
	}
	s.rebuilt = s.open != e.blank.open
	if f := int(e.floorOf[at]); !s.raise(e, at.only()) && s.alarms&e.floor[f] != 0 {
		s.aim(e, f)
	}
}

// gaze shows the top events for the Crystal Ball.
func (s *State) gaze(e *env) {
	s.showEvents(e, len(s.top))
	for _, card := range s.top[:s.nextEvents().len()] {
		e.tellCard(EventShow, s.turn.seat, card, nowhere)
	}
	s.askToArrange(0)
}

func (s *State) askToArrange(placed uint8) {
	if s.nextEvents().len()-int(placed) > 1 {
		s.pose(PhaseArrange, s.turn.seat, nowhere)
		s.ask.placed = placed
	}
}

func (s *State) arrange(e *env, card Card, placed uint8) {
	i := slices.Index(s.top[:], card)
	s.top[placed], s.top[i] = card, s.top[placed]
	e.say(Event{Kind: EventArrange, Seat: s.turn.seat, Card: card, Count: int(placed) + 1})
	s.askToArrange(placed + 1)
}
