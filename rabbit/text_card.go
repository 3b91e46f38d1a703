package rabbit

import (
	"strconv"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// String names the card by what it does, as it is typed at a real table:
// "gain 10", "go-to motel and land".
func (c Card) String() string {
	text := c.Effect.String()
	if c.Amount != 0 {
		text += " " + strconv.Itoa(c.Amount)
	}
	if c.To != "" {
		text += " " + c.To
	}
	if c.Land {
		text += " and land"
	}
	return text
}

// instruction says what a card does, in words for a player: "take $10 from the
// bank". Destination is the name of the place that it sends the player to.
func (c Card) instruction(destination string) string {
	if !effects.Valid(c.Effect) {
		return "nothing"
	}
	row := &effectRows[c.Effect]
	text := explain.Fill(row.text, func(field string) explain.Sentence {
		switch {
		case field == "cash":
			return explain.Words(money(c.Amount))
		case field == "destination":
			return explain.Words(destination)
		case c.Amount < 0:
			return explain.Words("back " + words.Count(-c.Amount, "space"))
		}
		return explain.Words("on " + words.Count(c.Amount, "space"))
	}).String()
	if c.Land {
		text += ", for a full landing"
	}
	return text
}

// destinationOf names the place that a card sends its drawer to, if it names one.
func (b *board) destinationOf(c *Card) string {
	if c.To == "" {
		return ""
	}
	return b.spaces[b.find(c.To)].name
}

func money(dollars int) string { return "$" + strconv.Itoa(dollars) }
