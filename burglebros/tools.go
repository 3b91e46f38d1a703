package burglebros

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

var toolRows = [...]cardRow{
	CardBlueprints:    {name: "Blueprints", rule: "TOOL-1", target: faceDownTile},
	CardCrowbar:       {name: "Crowbar", rule: "TOOL-2", target: nearTile},
	CardCrystalBall:   {name: "Crystal Ball", rule: "TOOL-3"},
	CardDonuts:        {name: "Donuts", rule: "TOOL-4", target: hungryGuard},
	CardDynamite:      {name: "Dynamite", rule: "TOOL-5", target: roomBeyondWall},
	CardEMP:           {name: "EMP", rule: "TOOL-6", lastsRound: true},
	CardInvisibleSuit: {name: "Invisible Suit", rule: "TOOL-7"},
	CardMakeupKit:     {name: "Makeup Kit", rule: "TOOL-8"},
	CardRollerskates:  {name: "Rollerskates", rule: "TOOL-9"},
	CardSmokeBomb:     {name: "Smoke Bomb", rule: "TOOL-10"},
	CardStethoscope:   {name: "Stethoscope", rule: "TOOL-11", target: rolledDie},
	CardThermalBomb:   {name: "Thermal Bomb", rule: "TOOL-12", target: aboveOrBelow},
	CardVirus:         {name: "Virus", rule: "TOOL-13", target: faceUpComputer},
}

const (
	crystalBallCards = 3
	suitActions      = 1
	skateActions     = 2
	smokeTokens      = 3
	virusTokens      = 3
)

// useTool discards a tool of the active burglar's, and plays it (ACT-6).
func (s *State) useTool(e *env, tool Card, target cell) {
	s.spendTool(e, tool, target)
	switch tool {
	case CardBlueprints:
		s.useBlueprints(e, target)
	case CardCrowbar:
		s.useCrowbar(target)
	case CardCrystalBall:
		s.useCrystalBall(e)
	case CardDonuts:
		s.useDonuts(e, target)
	case CardDynamite:
		s.useDynamite(e, target)
	case CardEMP:
		s.useEMP(e)
	case CardInvisibleSuit:
		s.useInvisibleSuit()
	case CardMakeupKit:
		s.useMakeupKit(e)
	case CardRollerskates:
		s.useRollerskates()
	case CardSmokeBomb:
		s.useSmokeBomb(e)
	case CardThermalBomb:
		s.useThermalBomb(e, target)
	case CardVirus:
		s.useVirus(e, target, 0)
	}
}

func (s *State) spendTool(e *env, tool Card, target cell) {
	s.active().hand &^= tool.Only()
	s.discards.add(tool)
	e.tellCard(EventUse, s.turn.seat, tool, target)
	if cardRows[tool].lastsRound {
		s.setRoundOwner(tool, s.turn.seat)
	}
}

// drawTool draws a tool for a burglar. It is left in a room unless leaveAt is nowhere.
func (s *State) drawTool(e *env, who heist.Seat, leaveAt cell) {
	card := s.takeTool(e)
	if !s.riggerOffersSecondTool(e, who, card, leaveAt) {
		s.deal(e, who, card, leaveAt, byChance)
	}
}

// useBlueprints is TOOL-1.
func (s *State) useBlueprints(e *env, target cell) { s.reveal(e, target) }

// useCrowbar is TOOL-2.
func (s *State) useCrowbar(target cell) { s.disabled |= target.only() }

// useCrystalBall is TOOL-3.
func (s *State) useCrystalBall(e *env) {
	s.showEvents(e, crystalBallCards)
	for _, card := range s.nextEvents().cards() {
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

// arrange puts an event after those whose places are settled.
func (s *State) arrange(e *env, card Card, placed uint8) {
	rest := s.top[placed:]
	rest[slices.Index(rest, card)] = rest[0]
	rest[0] = card
	e.say(Event{Kind: EventArrange, Seat: s.turn.seat, Card: card, Count: int(placed) + 1})
	s.askToArrange(placed + 1)
}

// useDonuts is TOOL-4.
func (s *State) useDonuts(e *env, guard cell) { s.guardOf(e.Game, guard).donuts = true }

// eatDonuts reports whether a guard loses his phase to the Donuts, and uses them up.
func (s *State) eatDonuts(e *env, f int) bool {
	gd := &s.guards[f]
	if !gd.donuts {
		return false
	}
	gd.donuts = false
	e.tellGuard(EventDonuts, f, gd.at, 0)
	return true
}

// useDynamite is TOOL-5.
func (s *State) useDynamite(e *env, beyond cell) {
	at, f := s.active().at, s.activeFloor(e.Game)
	if first := min(at, beyond); max(at, beyond) == first+1 {
		s.open.east |= first.only()
	} else {
		s.open.south |= first.only()
	}
	rang := s.raise(e, at.only())
	if !rang && !s.calm(e.Game) {
		s.aim(e, f)
	}
}

// useEMP is TOOL-6. While its round lasts, quiet keeps new alarms off.
func (s *State) useEMP(e *env) { s.silence(e, inside) }

// useInvisibleSuit is TOOL-7.
func (s *State) useInvisibleSuit() {
	s.turn.invisible = true
	s.gainActions(suitActions)
}

// suitHides reports whether the Invisible Suit hides the Move under way from guards and Cameras.
func (s *State) suitHides() bool { return s.turn.invisible && !s.ordered() }

// useMakeupKit is TOOL-8.
func (s *State) useMakeupKit(e *env) {
	for who := range s.within(s.active().at.only()).All() {
		s.addStealth(e, who, 1)
	}
}

// useRollerskates is TOOL-9.
func (s *State) useRollerskates() { s.gainActions(skateActions) }

// useSmokeBomb is TOOL-10.
func (s *State) useSmokeBomb(e *env) { s.addTokens(e, s.active().at, smokeTokens) }

// useStethoscope is TOOL-11. It returns the roll with one die turned.
func (s *State) useStethoscope(e *env, safe cell, roll dice.Roll, from, to int) dice.Roll {
	s.spendTool(e, CardStethoscope, safe)
	die := 0
	for roll.Face(die) != from {
		die++
	}
	roll = roll.With(die, to)
	e.say(Event{Kind: EventTurnDie, Seat: s.turn.seat, At: e.roomOf[safe], Roll: roll})
	return roll
}

// useThermalBomb is TOOL-12 and CASE-5.
func (s *State) useThermalBomb(e *env, far cell) {
	at := s.active().at
	s.holes |= min(at, far).only()
	s.raise(e, at.only())
}

// useVirus is TOOL-13. It puts the next of its tokens on a Computer, and asks
// about the rest while more than one Computer could take them.
func (s *State) useVirus(e *env, computer cell, placed uint8) {
	hacks, left := s.spaces[computer].count(), virusTokens-placed
	if !e.rules.virusSplits || !s.virusTargets(e.Game).several() {
		s.setHacks(e, computer, hacks+left)
		return
	}
	s.setHacks(e, computer, hacks+1)
	switch others := s.virusTargets(e.Game); {
	case left == 1:
	case others.several():
		s.pose(PhaseVirus, s.turn.seat, nowhere)
		s.ask.placed = placed + 1
	default:
		s.useVirus(e, others.first(), placed+1)
	}
}

// virusTargets returns the Computers that a token of the Virus can go to.
func (s *State) virusTargets(g *Game) (rooms cells) {
	for c := range s.find(g, computers).all() {
		rooms |= c.only().when(s.spaces[c].count() < maxHacks || !g.rules.virusSplits)
	}
	return rooms
}
