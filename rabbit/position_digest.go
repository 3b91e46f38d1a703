package rabbit

import "fmt"

// Digest returns the frozen text that a record's checksums cover. It holds the code.
func (g *Game) Digest(s State) string {
	p := g.Position(s)
	q, t := p.Question, p.Turn
	flag := func(letter string, set bool) string {
		if set {
			return letter
		}
		return ""
	}
	text := fmt.Appendf(nil, "1 %v %d,%d,%v,%d,%d,%d,%d,%s r%d R%d t%d,%v,%d%s%s", p.Phase, q.Picked, q.Steps, q.Then, q.Amount,
		q.Asked, q.Buyer, q.Captor, p.Ending, p.Round, p.Rabbit, t.Seat, t.Again, t.Drawn, flag("r", t.Retried), flag("a", t.Allied))
	for _, player := range p.Players {
		text = fmt.Appendf(text, " %v$%d%s%s%s", player.At, player.Cash, flag("k", player.Key), flag("w", player.Waits), flag("p", player.Parted))
	}
	for _, a := range p.Alliances {
		text = fmt.Appendf(text, " %d+%d", a.Proposer, a.Partner)
	}
	text = fmt.Appendf(text, " T%d V%d,%d", p.Tokens, p.Vault, p.RefillIn)
	for _, digit := range p.Code {
		missed, _ := digit.Missed.Bits()
		text = fmt.Appendf(text, " %d%s/%x", digit.Value, flag("m", digit.Matched), missed)
	}
	stash, _ := p.Decks.Stash.Bits()
	text = fmt.Appendf(text, " S%x ", stash)
	piles := []Pile{p.Decks.Blank, p.Decks.HunterStash}
	for _, l := range p.Decks.Locations {
		piles = append(piles, l.Rabbit, l.Hunter)
	}
	for _, pile := range piles {
		for card := range pile.All() {
			text = append(text, byte('a'+card))
		}
		text = append(text, '.')
	}
	return string(text)
}
