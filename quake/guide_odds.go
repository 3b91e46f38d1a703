package quake

import "example.com/heist/heist/dice"

// likelyRoll stands for all the rolls with its highest die and its sum, which
// are all that a fight looks at.
type likelyRoll struct {
	roll   dice.Roll
	chance float64
}

func likelyRolls(count int) []likelyRoll {
	rolls := []likelyRoll{{0, 1}}
	for n := range count {
		var longer []likelyRoll
		index := map[[2]int]int{}
		for _, r := range rolls {
			for face := 1; face <= 6; face++ {
				roll := r.roll.With(n, face)
				key := [2]int{roll.Highest(), roll.Sum()}
				if _, seen := index[key]; !seen {
					index[key] = len(longer)
					longer = append(longer, likelyRoll{roll: roll})
				}
				longer[index[key]].chance += r.chance / 6
			}
		}
		rolls = longer
	}
	return rolls
}

// fightOdds works out the chance that the attacker wins, from sides that may
// have yet to roll.
type fightOdds struct {
	*Game
	rolls [2][]likelyRoll // the attacker's, and the defender's
	known map[[2]side]float64
}

// attackOdds returns the attacker's chance in the state's fight, with these cards.
func (g *Game) attackOdds(s *State, attackCard, defenceCard optional) float64 {
	sides := [2]side{g.sideOf(s, s.mover(), attackCard, ""), g.sideOf(s, s.fight.defender, defenceCard, "")}
	odds := fightOdds{g, [2][]likelyRoll{likelyRolls(sides[0].dice), likelyRolls(sides[1].dice)}, map[[2]side]float64{}}
	return odds.of(sides)
}

func (o *fightOdds) of(sides [2]side) float64 {
	for i := range sides {
		if sides[i].roll == 0 {
			return o.afterRolling(sides, i)
		}
	}
	attackerWins := o.attackerWins(&sides[0], &sides[1])
	if loser := &sides[bit(attackerWins)]; loser.reroll {
		loser.roll, loser.reroll = 0, false
		return o.of(sides)
	}
	return float64(bit(attackerWins))
}

func (o *fightOdds) afterRolling(sides [2]side, i int) float64 {
	chance, known := o.known[sides]
	if !known {
		rolled := sides
		for _, r := range o.rolls[i] {
			rolled[i].roll = r.roll
			chance += r.chance * o.of(rolled)
		}
		o.known[sides] = chance
	}
	return chance
}
