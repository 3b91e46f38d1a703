package burglebros_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

func TestSafeOddsByHand(t *testing.T) {
	for _, c := range []struct {
		dice   int
		digits []int
		rolls  int
		want   string
	}{
		{1, []int{4}, 1, "1/6"},
		{1, []int{4, 4}, 2, "11/36"},
		{2, []int{1, 2}, 1, "1/18"},
		{3, []int{1, 2, 3, 4, 5, 6}, 2, "5/324"},
		{2, []int{1, 2, 3}, 1, "0"},
		{0, []int{1}, 5, "0"},
		{1, nil, 0, "0"},
		{1, nil, 1, "1"},
	} {
		odds, err := bb.SafeOdds(c.dice, c.digits, c.rolls)
		require.NoError(t, err)
		assert.Equal(t, c.want, odds.RatString(), c)
	}
}

func TestSafeOddsMatchListedOutcomes(t *testing.T) {
	g, s := stage(t, "P1 2A1 peterman; ready 2A1; 2C1 digit=2 !marked; 2D1 digit=5 !marked")
	opened := new(big.Rat)
	for o, err := range heist.Enumerate(10_000, func(c heist.Chance) (opens bool, err error) {
		now, dice := s, onlyDice{c}
		for roll := 0; roll < 2 && err == nil && !opens; roll++ {
			now, err = g.Apply(now, 0, bb.Move{Kind: bb.MoveCrack, At: room("2A1")}, dice, nil)
			opens = g.View(now, 0).SafesLeft < 3
		}
		return opens, err
	}) {
		require.NoError(t, err)
		if o.Value {
			opened.Add(opened, o.Odds)
		}
	}
	odds, err := bb.SafeOdds(2, []int{1, 2, 5}, 2)
	require.NoError(t, err)
	assert.Equal(t, opened.String(), odds.String())

	outlooks, err := g.Odds(g.View(s, 0))
	require.NoError(t, err)
	chance, _ := opened.Float64()
	require.Len(t, outlooks, 1)
	assert.Equal(t, []float64{0, chance}, outlooks[0].Within[:2])
}

// onlyDice keeps the cards of an opened Safe out of a listing.
type onlyDice struct{ heist.Chance }

func (c onlyDice) Draw(d heist.Draw) int {
	if d.What != "safe die" {
		return d.From.First()
	}
	return c.Chance.Draw(d)
}

func TestOddsOfAView(t *testing.T) {
	g, s := stage(t, "1A1 safe dice=2; 1B1 laser digit=3; 1A2 motion digit=3; 1A3 foyer digit=1; 1D1 foyer marked; 2A1 safe open")
	v := g.View(s, 0)
	outlooks, err := g.Odds(v)
	require.NoError(t, err)
	require.Len(t, outlooks, 1)
	assert.Len(t, outlooks[0].Within, 8)
	outlooks[0].Within = nil
	assert.Equal(t, bb.SafeOutlook{At: room("1A1"), Dice: 2, Digits: []int{1, 3}, Hidden: 2}, outlooks[0])
	assert.Equal(t, []bb.Room{room("1B1"), room("1C1"), room("1D1"), room("1A2"), room("1A3"), room("1A4")}, v.Combination(room("1A1")))
}

func TestOddsRefuseBadInput(t *testing.T) {
	_, err := bb.SafeOdds(8, nil, 1)
	assert.ErrorContains(t, err, "use 0 to 7")
	_, err = bb.SafeOdds(1, []int{7}, 1)
	assert.ErrorContains(t, err, "use 1 to 6")
	_, err = bb.SafeOdds(1, nil, 1001)
	assert.ErrorContains(t, err, "use 0 to 1000")
	_, err = newGame(t, bb.Config{}).Odds(bb.View{})
	assert.ErrorContains(t, err, "the view is not valid")
}
