// Package robnruntest helps to test programs that are built on Rob 'n Run. A
// [Scene] sets up a state in a few lines, [Configs] generates valid configs, and
// [Laws] holds any step of a game to the rules page.
package robnruntest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/position"
	"example.com/heist/robnrun"
)

// Scene is a state in which only what matters is named. A zero field is as at
// the start of the game, or else the least that makes the rest valid. Cards are
// their names with spaces between them: "ram ram id-card".
type Scene struct {
	// Phase is PhaseClues by default if there are Safes, and else PhaseTarget.
	Phase   robnrun.Phase
	Robbery int
	Boss    heist.Seat
	Car     int
	Police  int
	Gold    *int
	Cubes   *robnrun.Cubes
	// Route has the five marked squares. By default it is the config's, less the
	// cubes that the car has reached, which are not added to the scales.
	Route []robnrun.Colour
	// DealersUsed holds numbers from 1, in the order of Config.Dealers.
	DealersUsed []int
	// Buildings counts the safes in each.
	Buildings []int
	SafeStack *int
	// UsedSafes holds safe numbers. If Robbery needs more, the last ones are used.
	UsedSafes []int
	// Clues is the six cards, for a game that draws them at random.
	Clues []robnrun.Clue

	// Building is the one that is being robbed, or just was. By default it is B1.
	Building  int
	Succeeded bool
	// Safes names each safe of the robbery by all that it needs, or by its number
	// in the config, as in "#12".
	Safes []string
	// Shelved is by default the highest clues that Notes and Pending do not use.
	Shelved []robnrun.Clue
	Round   int
	FaceUp  string
	Alarm   string
	Exposed string
	Bin     string
	Idle    int
	// Crew goes clockwise from the boss. A member without Cards gets a full hand
	// of the cards that are left.
	Crew    []Member
	Notes   []robnrun.Note
	Pending robnrun.Note
	Last    *robnrun.LastRobbery
	// FirstDefaults is View.FirstDefaults.
	FirstDefaults bool

	// Then holds moves to make once all that is set up, each by the first seat
	// that is due. It is the easy way to give clues: "clue 3", "done".
	Then []string
}

// Member is one crew member's cards. Its fields are those of a robnrun.Hand.
type Member struct {
	Cards, Known, Duds   string
	Turned, Gift, Played robnrun.Tool
	Act                  robnrun.Act
}

// State returns the scene as a state of g, or one error that lists what is wrong.
func (sc Scene) State(g *robnrun.Game) (robnrun.State, error) {
	chance := heist.Seeded(1)
	first, err := g.Start(chance, nil)
	if err != nil {
		return first, err
	}
	b := builder{Scene: sc, config: g.Config(), p: g.Position(first)}
	b.setChase()
	b.setCity()
	if b.p.Phase >= robnrun.PhaseLayout && b.p.Phase <= robnrun.PhasePlay || len(sc.Safes) > 0 {
		b.setSafes()
	}
	b.setTools()

	s, err := g.FromPosition(b.p)
	if loading, ok := errors.AsType[*position.Error](err); ok {
		for _, fault := range loading.Faults {
			b.Failf(fault.Field, "%s", fault.Reason)
		}
	}
	for i := 0; i < len(sc.Then) && !b.Failed(); i++ {
		s, err = play(g, s, sc.Then[i], chance)
		b.Check(fmt.Sprintf("then[%d]", i), err)
	}
	if b.Failed() {
		return robnrun.State{}, fmt.Errorf("the scene is not valid: %w", b.Err())
	}
	return s, nil
}

func play(g *robnrun.Game, s robnrun.State, text string, chance heist.Chance) (robnrun.State, error) {
	m, err := g.ParseMove(text)
	if err != nil {
		return s, err
	}
	return g.Apply(s, max(g.Status(s).Due.First(), 0), m, chance, nil)
}

// builder turns the first position of a game into a scene's.
type builder struct {
	Scene
	position.Checker
	config robnrun.Config
	p      robnrun.Position
}

// marks are the route squares that may hold a cube, counted from the car's start.
var marks = [...]int{1, 3, 5, 6, 7}

func (b *builder) setChase() {
	p := &b.p
	p.Phase = b.Phase
	if p.Phase == robnrun.PhaseTarget && len(b.Safes) > 0 {
		p.Phase = robnrun.PhaseClues
	}
	p.Robbery = cmp.Or(b.Robbery, 1)
	p.Boss, p.Police, p.Succeeded, p.Last = b.Boss, b.Police, b.Succeeded, b.Last
	p.Car = cmp.Or(b.Car, p.Car)
	p.Gold = *cmp.Or(b.Gold, &p.Gold)
	p.Cubes = *cmp.Or(b.Cubes, &p.Cubes)
	p.Clues = cmp.Or(b.clues("clues", b.Clues), p.Clues)
	if b.FirstDefaults {
		p.Rules = 0
	}
	for i, mark := range marks {
		if b.config.PoliceLead+mark <= p.Car {
			p.Route[i] = robnrun.NoColour
		}
	}
	if b.Route != nil && b.Length("route", len(b.Route), len(marks)) {
		copy(p.Route[:], b.Route)
	}
}

func (b *builder) setCity() {
	p := &b.p
	for _, dealer := range b.DealersUsed {
		p.DealersUsed[b.Range("dealers_used", dealer, 1, len(p.DealersUsed))-1] = true
	}
	p.SafeStack = *cmp.Or(b.SafeStack, &p.SafeStack)
	p.Building = b.Building
	if p.Phase != robnrun.PhaseTarget && p.Phase != robnrun.PhaseOver {
		p.Building = cmp.Or(b.Building, 1)
	}
	if p.Building >= 1 && p.Building <= len(p.Buildings) {
		p.Buildings[p.Building-1] = 0
	}
	if b.Buildings != nil {
		p.Buildings = b.Buildings
	}
	for _, number := range b.UsedSafes {
		p.UsedSafes = p.UsedSafes.With(b.Range("used_safes", number, 1, len(b.config.Safes)))
	}
	for i, name := range b.Safes {
		p.Safes = append(p.Safes, b.safe(fmt.Sprintf("safes[%d]", i), name))
	}
	ended := p.Robbery - 1
	if p.Phase == robnrun.PhaseGetaway {
		ended++
	}
	for number := len(b.config.Safes); number > 0 && p.UsedSafes.Len() < ended; number-- {
		if !slices.Contains(p.Safes, number) {
			p.UsedSafes = p.UsedSafes.With(number)
		}
	}
}

// safe returns the number of a named safe. After a fault it returns that of any
// free safe, so that the other faults can still be found.
func (b *builder) safe(field, name string) int {
	if digits, numbered := strings.CutPrefix(name, "#"); numbered {
		number, _ := strconv.Atoi(digits) // 0 is out of range too
		return b.Range(field, number, 1, len(b.config.Safes))
	}
	needs, spare := b.cards(field, name), 0
	for i, safe := range b.config.Safes {
		if number := i + 1; !b.p.UsedSafes.Has(number) && !slices.Contains(b.p.Safes, number) {
			if safe.Needs == needs {
				return number
			}
			spare = cmp.Or(spare, number)
		}
	}
	b.Failf(field, "no unused safe of the config needs just %v: put one in Config.Safes, or give a number such as \"#1\"", needs)
	return spare
}

func (b *builder) setSafes() {
	p := &b.p
	if len(p.Safes) == 0 {
		p.Safes = []int{heist.Below(len(b.config.Safes) + 1).Without(0).AndNot(p.UsedSafes).First()}
	}
	p.Shelved = b.clues("shelved", b.Shelved)
	if b.Shelved != nil || p.Phase == robnrun.PhaseLayout {
		return
	}
	unused := p.Clues &^ robnrun.CluesOf(b.Pending.Clue)
	for _, n := range b.Notes {
		unused &^= robnrun.CluesOf(n.Clue)
	}
	for _, clue := range slices.Backward(slices.Collect(unused.All())) {
		if (p.Clues &^ p.Shelved).Len() > scaleValue(b.config.Scales.Yellow, p.Cubes.Yellow) {
			p.Shelved |= robnrun.CluesOf(clue)
		}
	}
}

func scaleValue(scale []int, cubes int) int { return scale[min(max(cubes, 0), len(scale)-1)] }

func (b *builder) setTools() {
	p := &b.p
	p.Round, p.Idle, p.Notes, p.Pending = b.Round, b.Idle, b.Notes, b.Pending
	p.FaceUp = b.cards("face_up", b.FaceUp)
	p.Alarm = b.cards("alarm", b.Alarm)
	p.Exposed = b.cards("exposed", b.Exposed)
	p.Bin = b.cards("bin", b.Bin)
	dealt := p.Phase >= robnrun.PhaseClues && p.Phase <= robnrun.PhasePlay
	if !dealt && len(b.Crew) == 0 {
		return
	}
	p.Round = cmp.Or(p.Round, 1)
	p.Hands = make([]robnrun.Hand, b.config.Players)
	if len(b.Crew) >= len(p.Hands) {
		b.Failf("crew", "the list has %d, and this game has a crew of %d", len(b.Crew), len(p.Hands)-1)
	}
	crew := crewOf(b.Boss, len(p.Hands))
	for i, member := range b.Crew[:min(len(b.Crew), len(crew))] {
		b.Enter("crew", i)
		p.Hands[crew[i]] = robnrun.Hand{
			Cards: b.cards("cards", member.Cards), Known: b.cards("known", member.Known), Duds: b.cards("duds", member.Duds),
			Turned: member.Turned, Gift: member.Gift, Played: member.Played, Act: member.Act,
		}
		b.Leave()
	}
	for i, seat := range crew {
		if i >= len(b.Crew) || b.Crew[i].Cards == "" {
			b.fill(&p.Hands[seat])
		}
	}
}

// fill gives a hand the tools of which most are left.
func (b *builder) fill(hand *robnrun.Hand) {
	hand.Cards = hand.Known.With(hand.Gift)
	for hand.Cards.With(hand.Turned).With(hand.Played).Len() < scaleValue(b.config.Scales.Green, b.p.Cubes.Green) {
		placed := placedCards(b.p)
		left := func(t robnrun.Tool) int { return b.config.ToolCopies[t-robnrun.Dynamite] - placed[t] }
		hand.Cards = hand.Cards.With(slices.MaxFunc(tools, func(x, y robnrun.Tool) int { return left(x) - left(y) }))
	}
}

// crewOf returns the crew's seats, clockwise from the boss.
func crewOf(boss heist.Seat, players int) (crew []heist.Seat) {
	for i := 1; i < players; i++ {
		crew = append(crew, heist.Seat((max(int(boss), 0)+i)%players))
	}
	return crew
}

func (b *builder) cards(field, names string) (heap robnrun.Tools) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(names, ",", " ")) {
		var t robnrun.Tool
		if b.Check(field, t.UnmarshalText([]byte(name))) {
			b.Require(heap.With(t) != heap, field, `cards cannot be "none", or more than 15 of one tool`)
			heap = heap.With(t)
		}
	}
	return heap
}

func (b *builder) clues(field string, list []robnrun.Clue) robnrun.Clues {
	set := robnrun.CluesOf(list...)
	b.Require(set.Len() == len(list), field, "clues are different numbers from 1 to 16")
	return set
}
