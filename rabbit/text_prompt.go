package rabbit

import (
	"slices"

	"example.com/heist/heist/explain"
)

// prompt says what the seat that is due is asked, and why.
func (v *View) prompt() explain.Prompt {
	q, row := v.Question, &phaseRows[min(v.Phase, PhaseOver)]
	p := explain.Prompt{ID: row.name, Rule: row.rule}
	byHunter, amount := !v.Status.Due.Has(v.Rabbit), explain.Words(money(q.Amount))
	switch v.Phase {
	case PhaseCode:
		p.Text = explain.Say("Choose a value for digit {} of the code, which the Rabbit must match.", explain.Number(q.Picked+1))
	case PhaseRoll:
		p.Text = explain.Words("Roll the die, and move that far.")
	case PhaseFork:
		p.Text = explain.Say("You are at Alley Way Road with {} left. Go straight on, or turn into the alley.", explain.Count(q.Steps, "step"))
	case PhaseVisit:
		p.Text = explain.Words("Your card offers a visit. Choose a place to go to, or stay.")
		if byHunter {
			p = explain.Prompt{ID: "ride", Rule: "CARD-8", Text: explain.Say("Your card offers a ride for {}. Choose a named location, or stay.", amount)}
		}
	case PhaseGenerate:
		p.Text = explain.Say("You may generate a digit here, to match digit {} of the code.", explain.Number(v.house()))
	case PhaseRetry:
		p.Text = explain.Say("That missed. You may pay {} to generate once more.", explain.Words(money(retryFee)))
	case PhaseKey:
		p.Text = explain.Words("You may get a key, which opens the vault once.")
	case PhaseVault:
		p.Text = explain.Say("You may take {} from the vault, and move on 3 spaces.", explain.Words(money(v.Vault)))
		if byHunter {
			p.Rule = "VAULT-2"
		}
	case PhaseDebt:
		p.Text = explain.Say("You cannot pay {}. Go back 1 space, or lose a turn.", amount)
	case PhasePropose:
		p.Text = explain.Words("Another hunter is here. You may propose an alliance, and share a win for one round.")
	case PhaseAlliance:
		p.Text = explain.Say("{} proposes an alliance, to share a win for one round.", explain.Seat(v.Turn.Seat))
	case PhaseOffer:
		p.Text = explain.Words("A hunter here has a key. You may make one offer for it.")
	case PhaseSale:
		p.Text = explain.Say("{} offers {} for your key.", explain.Seat(q.Buyer), amount)
	}
	return p
}

// house returns the number of the Stash House that the Rabbit is at, or 0.
func (v *View) house() int { return 1 + slices.Index(v.Houses[:], v.player(v.Rabbit).At) }
