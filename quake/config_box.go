package quake

// box is the config's treasures, skills, equipment and cards, as the tables
// that play reads.
type box struct {
	treasures, missions pack[uint32]
	arcana              pack[uint64]
	equipment           catalog

	// These are piles: every scroll, and every card of a sort.
	scrolls         uint32
	cardsWithEffect [maxEffects]uint64
	cardsOfClass    [classCount]uint64
	cardsWithTarget [targetCount]uint64

	skills                [firstMilitiaman]*Skill       // by thief
	plainProfiles         [maxPlayers][gangSize]Profile // with the skill alone
	skillPerks            [firstMilitiaman]perks
	piecePerks, cardPerks [maxKinds]perks
	pieceTexts, cardTexts [maxKinds]string

	// These name draws, so that a person at a real table knows which is meant.
	chestDraws             [maxRooms]string
	cardDraws              [maxPlayers]string
	tremorDraws, fireDraws [firstMilitiaman]string
}

func (g *Game) fillBox() {
	g.treasures.what, g.missions.what = "treasure", "mission"
	g.arcana.what, g.equipment.what = "Arcana card", "equipment"
	for _, t := range g.config.Treasures {
		copies := g.treasures.define(t.Name, t.Count)
		g.missions.define(t.Name, t.Missions)
		if t.Scroll {
			g.scrolls |= copies
		}
	}
	for i, piece := range g.config.Equipment {
		g.equipment.list(piece.Name)
		g.piecePerks[i] = perksFrom(piece.Effect, piece.Amount)
		g.pieceTexts[i] = piece.Effect.label(piece.Amount) + when(piece.Fragile, ", breaks on a 6")
	}
	for i, card := range g.config.Arcana {
		copies := g.arcana.define(card.Name, card.Count)
		g.cardPerks[i] = perksFrom(card.Effect, card.Amount)
		g.cardTexts[i] = card.Effect.label(card.Amount)
		g.cardsWithEffect[card.Effect] |= copies
		g.cardsOfClass[effectRows[card.Effect].class] |= copies
		g.cardsWithTarget[effectRows[card.Effect].target] |= copies
	}
	for f := range g.thieves.all() {
		g.skills[f] = &g.config.Skills[int(f-1)%len(g.config.Skills)] // SKILL-1: 4 are shared, and 16 go by seat
		g.skillPerks[f] = perksFrom(g.skills[f].Effect, g.skills[f].Amount)
		g.writeProfile(&State{}, f, &g.plainProfiles[f.Seat()][f.Index()])
		g.tremorDraws[f] = "tremor die for " + f.String()
		g.fireDraws[f] = "fire die for " + f.String()
		g.cardDraws[f.Seat()] = g.arcana.what + " for " + f.Seat().String()
	}
	for i, room := range g.roomList {
		g.chestDraws[i] = g.treasures.what + " in " + room.String()
	}
}
