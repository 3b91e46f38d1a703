package quake

import (
	"slices"

	"example.com/heist/heist/explain"
)

// prompt is what a phase asks. Its text is a template for promptField.
type prompt struct{ id, rule, text string }

var prompts = [len(phaseRows)]prompt{
	PhaseOver:       {"over", "SCORE-1", "The game is over."},
	PhaseDraft:      {"draft", "INN-1", "Draft a piece of equipment for one of your thieves, or pass. Its debt comes off your score."},
	PhaseDeploy:     {"deploy", "BASE-2", "Put one of your thieves on a free exit."},
	PhaseRubble:     {"place-rubble", "SCALE-3", "The scale has reached {level}. Place one rubble on an empty street."},
	PhaseFire:       {"place-fire", "SCALE-3", "The scale has reached {level}. Place one fire in a room with nobody in it."},
	PhasePortcullis: {"close-exit", "GATE-1", "The scale has reached {level}. Close one exit with a portcullis: {gates} to go."},
	PhaseDrop:       {"drop-spilled", "FIRE-2", "Your thief has died in the fire. Put one of its treasures in an empty room."},
	PhaseMilitia:    {"choose-militiaman", "MIL-1", "Choose a militiaman, and roll for how far he may walk."},
	PhasePatrol:     {"patrol", "MIL-1", "Walk {mover} up to {die}, to a free space or to attack a rival, or leave him."},
	PhaseAct:        {"act", "TURN-1", "You have {points}. {choices}"},
	PhaseGamble:     {"gamble", "DARK-2", "The pot is {pot}. Roll again for more, or stop and keep it."},
	PhaseReroll:     {"reroll", "SECRET-3", "You rolled {face} in the Secret Chamber. Keep it, or use the scroll to roll once more."},
	PhaseEmerge:     {"emerge", "SECRET-2", "It was the wrong way. Choose where {mover} comes up."},
	PhaseAttack:     {"attack-card", "CARD-2", "{mover} attacks {defender}. Play a fight card, or pass."},
	PhaseDefend:     {"defence-card", "CARD-2", "{mover} attacks {defender}{with}. Play a fight card, or pass."},
	PhaseSpoils:     {"spoils", "FIGHT-2", "You have won the fight. Take your spoils from {loser}."},
	PhasePush:       {"push", "FIGHT-3", "Choose where {loser} flees to."},
	PhaseGas:        {"gas", "DARK-6", "Gas halts {mover}. Play a Run card to roll again, or pass."},
	PhaseExcess:     {"drop-excess", "LOOT-2", "{taker} carries four treasures. Drop one of them in an empty room."},
}

// Prompt says what the view's seat is asked, and why.
func (g *Game) Prompt(v View, _ []Move) explain.Prompt {
	s, ok := g.stateOf(&v)
	if !ok {
		return explain.Prompt{ID: "move", Text: explain.Words("Choose a move.")}
	}
	p := prompts[s.phase]
	text := explain.Fill(p.text, func(field string) explain.Sentence { return g.promptField(&s, field) })
	return explain.Prompt{ID: p.id, Rule: p.rule, Text: text}
}

func (g *Game) promptField(s *State, field string) explain.Sentence {
	_, loser := s.outcome()
	switch field {
	case "level":
		return levelName(s.level().at)
	case "gates":
		return explain.Number(g.config.Portcullises - s.gates.Len())
	case "die":
		return explain.Count(int(s.die), "space")
	case "face":
		return explain.Number(int(s.die))
	case "points":
		return explain.Count(int(s.points), "action point")
	case "pot":
		return explain.Count(int(s.pot), "ducat")
	case "mover":
		return g.figureName(s.mover())
	case "defender":
		return g.figureName(s.fight.defender)
	case "loser":
		return g.figureName(loser)
	case "taker":
		return g.figureName(s.taker())
	case "with":
		if s.fight.card != nothing {
			name := g.arcana.names[s.fight.card.kind()]
			return explain.Say(" with {}", explain.Thing(entryID("card", name), name))
		}
	case "choices":
		return g.gangChoices(s)
	}
	return nil
}

func (g *Game) gangChoices(s *State) explain.Sentence {
	var choices []explain.Sentence
	if a := &s.activation; a.thief != NoFigure && s.points+a.steps > 0 && (s.setOutRefusal() == nil || !a.acted) {
		choices = append(choices, explain.Say("go on with {}", g.figureName(a.thief)))
	}
	if s.unspent() != 0 {
		choices = append(choices, explain.Words("activate a thief"))
	}
	for kind := range g.treasures.kindsIn(s.goods()) {
		if g.sellRefusal(s, kind) == nil {
			choices = append(choices, explain.Words("fulfil a mission"))
			break
		}
	}
	if playable, _ := g.playable(s, s.hands[s.due]); playable != 0 {
		choices = append(choices, explain.Words("play a card"))
	}
	return explain.List(append(choices, explain.Words("end your turn.")), "or").Capital()
}

// Default returns the move for a player who has run out of time. It passes or
// ends the turn where it can, but never keeps a roll that crushes the thief.
// Of treasures it takes the dearest, and drops the cheapest.
func (g *Game) Default(v View, moves []Move) Move {
	if len(moves) == 0 {
		return Move{}
	}
	s, ok := g.stateOf(&v)
	crushing := ok && s.phase == PhaseReroll && g.searchResult(&s, int(s.die)) == searchCrushes
	preference := func(m Move) int {
		switch {
		case !g.wellFormed(m):
			return -2 * maxPrice
		case m.Kind == MovePass && !crushing, m.Kind == MoveReroll && crushing, m.Kind == MoveEnd:
			return 1
		case m.Kind == MoveTake:
			return g.config.Treasures[m.Item].Value
		case m.Kind == MoveDrop:
			return -g.config.Treasures[m.Item].Value
		}
		return 0
	}
	return slices.MaxFunc(moves, func(a, b Move) int { return preference(a) - preference(b) })
}
