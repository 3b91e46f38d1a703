package burglebros

import (
	"fmt"
	"math/big"
	"slices"

	"example.com/heist/heist"
)

const (
	dieFaces   = 6
	maxRolls   = 1000
	listedOdds = 8
)

// SafeOdds returns the exact chance that a Safe opens within so many rolls of
// so many dice, when these digits are still to be marked. A digit that is
// listed twice counts once, since one die marks both. It takes 0 to 7 dice and
// 0 to 1000 rolls, and knows nothing of the Stethoscope.
func SafeOdds(dice int, digits []int, rolls int) (*big.Rat, error) {
	switch {
	case dice < 0 || dice > maxSafeDice+1:
		return nil, fmt.Errorf("a Safe cannot be rolled with %d dice: use 0 to %d", dice, maxSafeDice+1)
	case rolls < 0 || rolls > maxRolls:
		return nil, fmt.Errorf("%d rolls is out of range: use 0 to %d", rolls, maxRolls)
	}
	var needed heist.Set
	for _, digit := range digits {
		if digit < 1 || digit > dieFaces {
			return nil, fmt.Errorf("no tile has the digit %d: use 1 to 6", digit)
		}
		needed = needed.With(digit)
	}
	if dice*rolls == 0 {
		return new(big.Rat), nil
	}
	// Marks stay, so all the dice are one throw. By inclusion and exclusion,
	// count the throws that miss none of the digits.
	thrown, n, hits := big.NewInt(int64(dice*rolls)), int64(needed.Len()), new(big.Int)
	for missed := range n + 1 {
		term := new(big.Int).Exp(big.NewInt(dieFaces-missed), thrown, nil)
		term.Mul(term, new(big.Int).Binomial(n, missed))
		if missed%2 == 1 {
			term.Neg(term)
		}
		hits.Add(hits, term)
	}
	return new(big.Rat).SetFrac(hits, new(big.Int).Exp(big.NewInt(dieFaces), thrown, nil)), nil
}

// Odds has an item for each face-up Safe that is still shut.
type Odds []SafeOutlook

// SafeOutlook is how near one Safe is to opening.
type SafeOutlook struct {
	At Room `json:"at"`
	// Dice is how many the active burglar would roll, the Peterman's own included.
	Dice int `json:"dice"`
	// Digits is the face-up digits that are not marked yet, each once and in order.
	Digits []int `json:"digits"`
	// Hidden counts the tiles of the combination that are face down. They must
	// be revealed and rolled too, and Within leaves them out.
	Hidden int `json:"hidden"`
	// Within is the chance of marking all the Digits within 1 roll, 2 rolls, and so on to 8.
	Within []float64 `json:"within"`
}

// Odds applies [SafeOdds] to each face-up Safe that is still shut.
func (g *Game) Odds(v View) (Odds, error) {
	s, err := g.stateOf(&v)
	if err != nil {
		return nil, err
	}
	outlooks := Odds{}
	for safe := range (s.find(g, TileSafe.only()) &^ s.opened).all() {
		outlooks = append(outlooks, s.outlook(g, safe))
	}
	return outlooks, nil
}

func (s *State) outlook(g *Game, safe cell) SafeOutlook {
	unmarked := s.unmarked(g, safe)
	o := SafeOutlook{At: g.roomOf[safe], Dice: s.crackDice(g, safe), Digits: []int{}, Hidden: (unmarked & s.hidden).len()}
	for c := range (unmarked &^ s.hidden).all() {
		o.Digits = append(o.Digits, int(s.spaces[c].digit()))
	}
	slices.Sort(o.Digits)
	o.Digits = slices.Compact(o.Digits)
	for rolls := 1; rolls <= listedOdds; rolls++ {
		odds, _ := SafeOdds(o.Dice, o.Digits, rolls) // a valid table is in range
		chance, _ := odds.Float64()
		o.Within = append(o.Within, chance)
	}
	return o
}
