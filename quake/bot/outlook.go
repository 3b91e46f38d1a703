package bot

import (
	"math"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

const (
	gangSize = 4
	maxLoad  = 3
	// penalty is what a thief that does not get out costs, besides its load.
	penalty = 3
)

// outlook is a view, read into the form that weighing moves needs.
type outlook struct {
	*smart
	v    *quake.View
	seat heist.Seat
	// thieves holds every seat's gang in turn, and active indexes it.
	thieves [4 * gangSize]thief
	active  int
	// threat is how much a ducat lost by each rival is worth to us: the most
	// for the leader, and 1 over all of them.
	threat [4]float64
	// weights holds what it is worth to us to be in each thief's way, once weighed.
	weights [4 * gangSize]float64
	weighed bool
	// wealth is what each gang would score if all its thieves got out now.
	wealth [4]float64
	// loot is the worth of the chest in each room.
	loot [spaces]uint8
	// contenders counts the thieves near each room, while they are deployed.
	contenders   [spaces]uint8
	fire, rubble heist.Set
	// The first exitCount of openExits have no portcullis.
	openExits [spaces]quake.Space
	exitCount int
	// Closing is true from about a round before the portcullises fall, and
	// leaving once it is time to get out.
	closing, leaving bool
	// streetRisk is the chance that a thief left on a street dies there.
	streetRisk float64
	// lateRisk is the chance that the game ends before the gang's next turn.
	lateRisk float64
	// staying is the worth of leaving the militiaman or the active thief where it is.
	staying float64
}

type thief struct {
	at                 quake.Space // NoSpace unless it is inside
	stunned, fresh     bool
	combat, move, mind int
	// These are what its skill and equipment give, beyond its profile.
	attackDice, hazardBonus, searchBonus int
	gasProof, cheapBash, fireProof       bool
	// These describe its load.
	count              int
	value, best, worst float64
	scroll             bool
}

func (t *thief) carry(treasure *quake.Treasure) {
	value := float64(treasure.Value)
	if t.value == 0 || value < t.worst {
		t.worst = value
	}
	if value > t.best {
		t.best = value
	}
	t.value += value
	t.scroll = t.scroll || treasure.Scroll
}

func (t *thief) gain(effect quake.Effect, amount int) {
	switch effect {
	case quake.EffectAttackDice:
		t.attackDice += amount
	case quake.EffectHazardBonus:
		t.hazardBonus += amount
		t.fireProof = true
	case quake.EffectSearchBonus:
		t.searchBonus += amount
	case quake.EffectFireBonus:
		t.fireProof = true
	case quake.EffectCheapBash:
		t.cheapBash, t.mind = true, 6
	case quake.EffectIgnoreGas:
		t.gasProof = true
	}
}

// stake is what the gang loses if the thief does not get out.
func (t *thief) stake() float64 { return penalty + t.value }

func (o *outlook) read() {
	switch o.v.Phase {
	case quake.PhaseDraft, quake.PhaseGamble, quake.PhaseAttack, quake.PhaseDefend, quake.PhaseSpoils:
		return // these choices do not depend on the board
	}
	for seat := range o.v.Gangs {
		for i := range gangSize {
			from, profile, t := &o.v.Gangs[seat].Thieves[i], &o.v.Standings[seat].Thieves[i], &o.thieves[seat*gangSize+i]
			t.at = from.At
			if t.at == quake.NoSpace {
				continue
			}
			t.stunned, t.fresh, t.count = from.Stunned, !from.Spent, len(from.Carries)
			t.combat, t.move, t.mind = int(profile.Combat), int(profile.Move), int(profile.Mind)
			for _, name := range from.Carries {
				t.carry(o.treasure(name))
			}
			skill := &o.skills[seat*gangSize+i]
			t.gain(skill.Effect, skill.Amount)
		}
		for i := range o.v.Gangs[seat].Gear {
			held := &o.v.Gangs[seat].Gear[i]
			if piece := &o.config.Equipment[o.pieces.of(held.Name)]; !held.Broken {
				o.thieves[indexOf(held.Holder)].gain(piece.Effect, piece.Amount)
			}
		}
	}
	for i := range o.v.Chests {
		chest := &o.v.Chests[i]
		// Any treasure may earn a mission's bonus, which is worth about a ducat.
		o.loot[chest.At%spaces] = uint8(o.treasure(chest.Treasure).Value + 1)
	}
	if o.v.Phase == quake.PhaseDeploy {
		o.countContenders()
		return
	}
	o.rankRivals()
	o.active = indexOf(o.v.Active.Thief)
	o.fire, o.rubble = setOf(o.v.Fire), setOf(o.v.Rubble)
	o.readClock()
	if o.v.Phase == quake.PhasePatrol {
		o.staying = o.hindrance(o.v.Militia[o.v.Patrol.Index()%2])
	} else if o.v.Active.Thief != quake.NoFigure {
		o.staying = o.prospect(&o.thieves[o.active], o.thieves[o.active].at)
	}
}

func (o *outlook) readClock() {
	o.closing, o.leaving = o.roundsTo(56) < 1.3, o.v.Open && o.roundsTo(80) < 2
	if !o.closing {
		return
	}
	if o.v.Scale < 80 {
		// Level 80 kills two in three, if it comes before the gang's next turn.
		o.streetRisk = 2.0 / 3 * min(max((1.4-o.roundsTo(80))/0.7, 0), 1)
	}
	o.lateRisk = min(max((1.4-o.roundsTo(98))/0.7, 0), 1)
	gates := setOf(o.v.Portcullises)
	for _, exit := range o.exits {
		if !gates.Has(int(exit)) {
			o.openExits[o.exitCount] = exit
			o.exitCount++
		}
	}
}

func (o *outlook) rankRivals() {
	wealth := &o.wealth
	richest, total := math.Inf(-1), 0.0
	for seat := range o.v.Standings {
		wealth[seat] = float64(o.v.Standings[seat].Score)
		for i := range gangSize {
			t := &o.thieves[seat*gangSize+i]
			wealth[seat] += when(t.at != quake.NoSpace, t.stake(), 0)
		}
		if seat != int(o.seat) {
			richest = max(richest, wealth[seat])
		}
	}
	for seat := range o.v.Standings {
		if seat != int(o.seat) {
			behind := (richest - wealth[seat]) / 3
			o.threat[seat] = 1 / (1 + behind*behind)
			total += o.threat[seat]
		}
	}
	for seat := range o.threat {
		o.threat[seat] /= total
	}
}

// indexOf gives a thief's place in outlook.thieves, and 0 for any other figure.
func indexOf(f quake.Figure) int {
	if f.Seat() == heist.Spectator {
		return 0
	}
	return int(f.Seat())*gangSize + f.Index()
}

func setOf(list []quake.Space) (set heist.Set) {
	for _, at := range list {
		set = set.With(int(at))
	}
	return set
}

func (o *outlook) treasure(name string) *quake.Treasure {
	return &o.config.Treasures[o.treasures.of(name)]
}

func (o *outlook) valueOf(item uint8) float64 {
	if int(item) >= len(o.config.Treasures) {
		return never
	}
	return float64(o.config.Treasures[item].Value) + 0.5
}

func (o *outlook) own() []thief { return o.thieves[o.seat*gangSize:][:gangSize] }

func (o *outlook) isRival(i int) bool {
	return i/gangSize != int(o.seat) && o.thieves[i].at != quake.NoSpace
}

// rivalAt returns the index of the rival thief on a space, or 0.
func (o *outlook) rivalAt(at quake.Space) int {
	for i := range o.thieves {
		if o.thieves[i].at == at && o.isRival(i) {
			return i
		}
	}
	return 0
}

// purse is the ducats that beating thief i would take from its gang.
func (o *outlook) purse(i int) float64 {
	if i/gangSize >= len(o.v.Gangs) {
		return 0
	}
	return float64(min(2, o.v.Gangs[i/gangSize].Ducats))
}

// roundsTo estimates how many more turns the gang gets before a level.
func (o *outlook) roundsTo(level int) float64 {
	return float64(level-o.v.Scale) / (3.5 * float64(o.config.Players))
}

// wayOut returns the steps that it takes to leave from a space. The Secret
// Chamber counts as a longer way than it is, since most rolls there fail.
func (o *outlook) wayOut(from quake.Space) int {
	least := o.distance(from, quake.SecretChamber) + 5
	for _, exit := range o.openExits[:o.exitCount] {
		least = min(least, o.distance(from, exit)+1)
	}
	return least
}
