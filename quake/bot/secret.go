package bot

import "example.com/heist/quake"

// secretPrize is the ducats that a 6 finds in the Secret Chamber.
const secretPrize = 5

// faceWorth is the worth of a die in the Secret Chamber, where getting out is 0.
func (o *outlook) faceWorth(t *thief, die int) float64 {
	switch result := die + t.searchBonus; {
	case result == 1:
		return -t.stake()
	case result <= 4:
		return max(o.prospect(t, o.pentacle), -t.stake())
	case result == 5:
		return 0
	}
	return secretPrize
}

func (o *outlook) rollWorth(t *thief) (mean float64) {
	for die := 1; die <= 6; die++ {
		mean += o.faceWorth(t, die) / 6
	}
	return mean
}

// searchWorth is what a roll in the Secret Chamber gains over waiting there.
func (o *outlook) searchWorth(t *thief) float64 {
	again := o.rollWorth(t)
	worth := again
	for die := 1; die <= 6 && t.scroll; die++ {
		worth += max(o.faceWorth(t, die)-again, 0) / 6
	}
	return worth - o.prospect(t, quake.SecretChamber) - pointPrice
}

func (o *outlook) shouldReroll() bool {
	t := &o.thieves[o.active]
	return o.rollWorth(t) > o.faceWorth(t, o.v.Die)
}
