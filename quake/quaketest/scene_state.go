package quaketest

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
	"example.com/heist/heist/words"
	"example.com/heist/quake"
)

// State returns the scene as a state of g, or a *position.Error that lists all
// that is wrong with it.
func (sc Scene) State(g *quake.Game) (quake.State, error) {
	b := builder{sc: &sc, config: g.Config(), board: g.Board()}
	start, err := g.Start(heist.Seeded(0), nil)
	if err != nil {
		return quake.State{}, err
	}
	b.placeGangs()
	b.setTurn()
	b.placeMilitia(g.View(start, heist.Spectator).Militia)
	b.placeTokens()
	b.placeChests()
	b.setPiles()
	s, err := g.FromPosition(b.p)
	if invalid, ok := errors.AsType[*position.Error](err); ok {
		for _, fault := range invalid.Faults {
			b.Require(false, sceneField(fault.Field), fault.Reason)
		}
	}
	if b.Failed() {
		return quake.State{}, b.Err()
	}
	return s, nil
}

var thiefInPosition = regexp.MustCompile(`^gangs\[(\d)\]\.thieves\[(\d)\]`)

// sceneField calls a thief what the scene calls it.
func sceneField(field string) string {
	match := thiefInPosition.FindStringSubmatch(field)
	if match == nil {
		return field
	}
	f := quake.ThiefOf(heist.Seat(match[1][0]-'0'), int(match[2][0]-'0'))
	return "thieves." + f.String() + strings.TrimPrefix(field, match[0])
}

// builder turns a scene into a position. Where a word is wrong it notes the
// fault and goes on, so that the rest of the scene is still checked.
type builder struct {
	position.Checker
	sc     *Scene
	config quake.Config
	board  heist.Board
	p      quake.Position
}

func (b *builder) space(field, text string) (at quake.Space) {
	b.Check(field, at.UnmarshalText([]byte(text)))
	return at
}

func (b *builder) spaces(field string, texts []string) (list []quake.Space) {
	for _, text := range texts {
		if at, err := quake.ParseSpace(text); b.Check(field, err) {
			list = append(list, at)
		}
	}
	return list
}

func (b *builder) figure(field, text string) (f quake.Figure) {
	b.Check(field, f.UnmarshalText([]byte(text)))
	return f
}

// thief returns false, and notes a fault, unless the text names a thief of this game.
func (b *builder) thief(field, text string) (quake.Figure, bool) {
	f, err := quake.ParseFigure(text)
	if err != nil || f.Seat() == heist.Spectator || int(f.Seat()) >= b.config.Players {
		b.Failf(field, "%.40q is not a thief of this game: write P1a to P%dd", text, b.config.Players)
		return f, false
	}
	return f, true
}

// ofKind returns the board's spaces of one kind, in reading order.
func (b *builder) ofKind(kind string) (list []quake.Space) {
	for _, space := range b.board.Spaces {
		if space.Kind == kind {
			list = append(list, b.space("board", space.ID))
		}
	}
	return list
}

// locate reads a Thief.At. For one that is empty or wrong, it returns the fallback.
func (b *builder) locate(field, text string, fallback quake.Thief) quake.Thief {
	var fate quake.Fate
	if text == "" {
		return fallback
	}
	if fate.UnmarshalText([]byte(text)) == nil && fate != quake.FateInside {
		return quake.Thief{Fate: fate}
	}
	if at, err := quake.ParseSpace(text); b.Check(field, err) {
		return quake.Thief{At: at}
	}
	return fallback
}

func (b *builder) placeGangs() {
	sc := b.sc
	others := quake.Thief{At: append(b.ofKind("inn"), quake.RitualChamber)[0]}
	if sc.Phase == quake.PhaseDraft || sc.Phase == quake.PhaseDeploy {
		others = quake.Thief{Fate: quake.FateWaiting}
	}
	others = b.locate("others", sc.Others, others)
	b.p.Gangs = make([]quake.Gang, b.config.Players)
	b.p.Hands = make([][]string, b.config.Players)
	b.Require(len(sc.Ducats) <= b.config.Players, "ducats", "the list is longer than the number of players")
	b.Require(copy(b.p.Hands, sc.Hands) == len(sc.Hands), "hands", "the list is longer than the number of players")
	for seat := range b.p.Gangs {
		b.p.Gangs[seat].Thieves = [4]quake.Thief{others, others, others, others}
		if seat < len(sc.Ducats) {
			b.p.Gangs[seat].Ducats = sc.Ducats[seat]
		}
	}
	for _, name := range slices.Sorted(maps.Keys(sc.Thieves)) {
		if f, ok := b.thief("thieves", name); ok {
			named := sc.Thieves[name]
			thief := b.locate("thieves."+f.String()+".at", named.At, others)
			thief.Stunned, thief.Spent, thief.Carries = named.Stunned, named.Spent, named.Carries
			b.p.Gangs[f.Seat()].Thieves[f.Index()] = thief
		}
	}
	for _, held := range sc.Gear {
		if f, ok := b.thief("gear", held.Holder); ok {
			gang := &b.p.Gangs[f.Seat()]
			gang.Gear = append(gang.Gear, quake.Gear{Name: held.Name, Holder: f, Broken: held.Broken})
		}
	}
}

// pointless holds the phases in which no gang has action points.
var pointless = []quake.Phase{quake.PhaseOver, quake.PhaseDraft, quake.PhaseDeploy, quake.PhaseRubble, quake.PhaseFire, quake.PhasePortcullis, quake.PhaseDrop}

func (b *builder) setTurn() {
	sc, p := b.sc, &b.p
	p.Format, p.Phase, p.Turn, p.Scale = 1, sc.Phase, sc.Turn, sc.Scale
	p.Fulfilled, p.Step, p.Die, p.Pot = sc.Fulfilled, sc.Step, sc.Die, sc.Pot
	if p.Phase == quake.PhaseOver && p.Scale < 98 && len(thievesInside(&p.Table)) > 0 {
		p.Phase = quake.PhaseAct
	}
	switch {
	case sc.Points == NoPoints:
	case sc.Points != 0 || slices.Contains(pointless, p.Phase):
		p.Points = sc.Points
	case p.Scale < 70:
		p.Points = 7
	default:
		p.Points = 6
	}
	p.Active = quake.Activation{Thief: b.figure("active", sc.Active), Moved: sc.Moved, Acted: sc.Acted, Steps: sc.Steps, Cards: sc.Cards}
	p.Patrol = b.figure("patrol", sc.Patrol)
	if f := sc.Fight; f != (Fight{}) {
		p.Fight = quake.Fight{
			Attacker: cmp.Or(p.Patrol, p.Active.Thief), Defender: b.figure("fight.defender", f.Defender),
			From: b.space("fight.from", f.From), Card: f.Card, Winner: b.figure("fight.winner", f.Winner),
		}
	}
}

// placeMilitia leaves out an unnamed militiaman whose post is taken.
func (b *builder) placeMilitia(posts [2]quake.Space) {
	b.Require(len(b.sc.Militia) <= len(posts), "militia", "there are two militiamen")
	taken := slices.Collect(maps.Values(thievesInside(&b.p.Table)))
	for i, post := range posts {
		switch {
		case i < len(b.sc.Militia):
			b.p.Militia[i] = b.space("militia", b.sc.Militia[i])
		case !b.sc.Bare && b.p.Scale < 70 && !slices.Contains(taken, post):
			b.p.Militia[i] = post
		}
		taken = append(taken, b.p.Militia[i])
	}
}

func (b *builder) placeTokens() {
	sc, p := b.sc, &b.p
	p.Rubble, p.Fire, p.Portcullises = b.spaces("rubble", sc.Rubble), b.spaces("fire", sc.Fire), b.spaces("portcullises", sc.Portcullises)
	if sc.Portcullises == nil && !sc.Bare && p.Scale >= 56 && p.Phase != quake.PhasePortcullis {
		p.Portcullises = b.ofKind("exit")[:b.config.Portcullises]
	}
}

func (b *builder) placeChests() {
	rooms := b.ofKind("room")
	for _, room := range slices.Sorted(maps.Keys(b.sc.Chests)) {
		at, err := quake.ParseSpace(room)
		rooms = slices.DeleteFunc(rooms, func(other quake.Space) bool { return other == at })
		if b.Check("chests", err) && b.sc.Chests[room] != "" {
			b.p.Chests = append(b.p.Chests, quake.Chest{At: at, Treasure: b.sc.Chests[room]})
		}
	}
	if b.sc.Bare {
		return
	}
	b.p.Sold = b.sc.Sold
	placed := map[string]int{}
	for _, name := range allTreasure(&b.p.Table) {
		placed[words.Fold(name)]++
	}
	for _, kind := range b.config.Treasures {
		for range min(kind.Count-placed[words.Fold(kind.Name)], len(rooms)) {
			b.p.Chests = append(b.p.Chests, quake.Chest{At: rooms[0], Treasure: kind.Name})
			rooms = rooms[1:]
		}
	}
}

func (b *builder) setPiles() {
	sc, p := b.sc, &b.p
	p.Missions, p.MissionDiscards, p.Discards, p.Sold = sc.Missions, sc.MissionDiscards, sc.Discards, sc.Sold
	if sc.Missions != nil {
		return
	}
	for copies := 0; len(p.Missions) < 3; copies++ { // a config has at least three
		for _, kind := range b.config.Treasures {
			if copies < kind.Missions && len(p.Missions) < 3 {
				p.Missions = append(p.Missions, kind.Name)
			}
		}
	}
}

// thievesInside gives the space of each thief that is on the board.
func thievesInside(t *quake.Table) map[quake.Figure]quake.Space {
	inside := map[quake.Figure]quake.Space{}
	for f, thief := range thieves(t) {
		if thief.Fate == quake.FateInside {
			inside[f] = thief.At
		}
	}
	return inside
}
