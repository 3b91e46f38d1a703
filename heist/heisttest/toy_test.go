package heisttest_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// toy is a small game with secrets, and a switch for each bug that the kit
// must find. Two seats each hold a hidden card. A seat may roll towards the
// goal, swap its card, show it, or pay the other seat some coins.
type toy struct {
	bug   string
	calls *int // state outside the state, for the bugs that need it
}

const (
	roll = iota
	swap
	show
	pay

	goal     = 25
	allCoins = 6
)

type state struct {
	Count int
	Turn  heist.Seat
	Cards [2]int
	Shown [2]bool
	Coins [2]int
}

type move struct{ Kind, Coins int }

type view struct {
	Known state // a card that is not known is -1
	Extra int
	lost  int
}

type event struct{ Kind, Value int }

var (
	refusedMove = heist.Refuse(heist.ErrUnknownMove, "", "No such move.")
	refusedPoor = heist.Refuse(heist.ErrCannotPay, "", "Too few coins.")
)

func newToy(bug string) toy { return toy{bug, new(int)} }

func (g toy) has(bug string) bool { return g.bug == bug }

func (g toy) Info() heist.Info {
	if g.has("no name") {
		return heist.Info{Rules: 1, Seats: 2}
	}
	return heist.Info{Name: "toy", Rules: 1, Seats: 2}
}

func card(c heist.Chance, seat heist.Seat) int {
	return c.Draw(heist.Draw{What: "card", From: heist.Below(4), Seen: heist.To(seat.Only())})
}

func (g toy) Start(c heist.Chance, _ *heist.Log[event]) (state, error) {
	if c == nil {
		return state{}, heist.ErrNoChance
	}
	s := state{Cards: [2]int{card(c, 0), card(c, 1)}, Coins: [2]int{3, 3}}
	if c.Err() != nil {
		return state{}, c.Err()
	}
	return s, nil
}

func (g toy) Status(s state) heist.Status {
	switch {
	case g.has("early winner") && s.Count > 7 && s.Count < goal:
		return heist.Status{Due: s.Turn.Only(), Winners: 1}
	case s.Count < goal || g.has("never ends"):
		return heist.Status{Due: s.Turn.Only()}
	}
	return heist.Status{Winners: (1 - s.Turn).Only(), Ending: "goal"}
}

func (g toy) refuse(s state, seat heist.Seat, m move) *heist.Refusal {
	if g.has("panics on a stranger") {
		_ = s.Coins[seat]
	}
	if r := g.Status(s).Admit(seat, 2); r != nil {
		return r
	}
	switch {
	case m.Kind < roll || m.Kind > pay || m.Coins < 0 || m.Kind == pay && m.Coins == 0:
		return refusedMove
	case m.Kind != pay && m.Coins != 0 && !g.has("accepts junk"):
		return refusedMove
	case m.Kind == pay && m.Coins > s.Coins[seat] && g.has("refusal tells") && s.Cards[1-seat] == 0:
		return refusedMove
	case m.Kind == pay && m.Coins > s.Coins[seat]:
		return refusedPoor
	case m.Kind == swap && g.has("moves tell") && s.Cards[1-seat] == 0:
		return refusedMove
	}
	return nil
}

func (g toy) Moves(s state, seat heist.Seat, buf []move) []move {
	if g.has("drops the buffer") || g.has("drops a roomy buffer") && cap(buf) > 64 {
		buf = nil
	}
	if g.has("stuck") && s.Count > 9 {
		return buf
	}
	for i := range pay + allCoins {
		m := move{min(i, pay), max(i-show, 0)}
		legal := g.refuse(s, seat, m) == nil
		if g.has("lists too few") && m.Coins == 4 {
			continue
		}
		if legal || g.has("lists too many") && m.Coins == 4 && seat == s.Turn && s.Count < goal {
			buf = append(buf, m)
		}
		if legal && g.has("lists twice") && m.Kind == show {
			buf = append(buf, m)
		}
	}
	return buf
}

func (g toy) Check(s state, seat heist.Seat, m move) error {
	r := g.refuse(s, seat, m)
	switch {
	case r == nil:
		return nil
	case g.has("bare error"):
		return errors.New("no")
	}
	return r
}

func (g toy) Apply(before state, seat heist.Seat, m move, c heist.Chance, log *heist.Log[event]) (state, error) {
	s, mark := before, log.Len()
	if c == nil {
		return s, heist.ErrNoChance
	}
	if err := g.Check(s, seat, m); err != nil {
		if g.has("refusal draws") {
			dice.D6(c, "die")
		}
		if g.has("refusal changes") {
			s.Count++
		}
		return s, err
	}
	g.play(&s, seat, m, c, log)
	if c.Err() != nil && !g.has("ignores a failed source") {
		if !g.has("keeps events after a failure") {
			log.Truncate(mark)
		}
		return before, c.Err()
	}
	return s, nil
}

func (g toy) play(s *state, seat heist.Seat, m move, c heist.Chance, log *heist.Log[event]) {
	s.Turn = 1 - seat
	switch m.Kind {
	case roll:
		face := dice.D6(c, "die")
		s.Count += face
		if *g.calls++; g.has("hidden counter") && *g.calls%2 == 0 || g.has("log matters") && log != nil {
			s.Count++
		}
		if g.has("event tells") {
			face += 10 * s.Cards[seat]
		}
		log.Add(heist.Public, event{roll, face})
	case swap:
		s.Cards[seat], s.Shown[seat] = card(c, seat), false
		log.Add(heist.To(seat.Only()), event{swap, s.Cards[seat]})
		if g.has("event tells a draw") {
			log.Add(heist.AllBut(seat.Only()), event{swap, s.Cards[seat]})
		}
	case show:
		if s.Shown[seat] = true; g.has("unmarked reveal") {
			log.Add(heist.Public, event{show, s.Cards[seat]})
		} else {
			log.Reveal(heist.Public, event{show, s.Cards[seat]})
		}
		if g.has("event tells beside a reveal") {
			log.Add(heist.Public, event{show, s.Cards[1-seat]})
		}
	case pay:
		s.Coins[seat] -= m.Coins
		if !g.has("loses coins") || s.Count < 10 {
			s.Coins[1-seat] += m.Coins
		}
	}
}

func (g toy) View(s state, seat heist.Seat) view {
	v := view{Known: s}
	for holder := range heist.AllSeats(2).All() {
		if holder != seat && !s.Shown[holder] {
			v.Known.Cards[holder] = -1
		}
	}
	switch {
	case g.has("view tells"):
		v.Extra = (s.Cards[0] + s.Cards[1]) % 2
	case g.has("view loses a field"):
		v.lost = s.Count
	case g.has("stranger sees") && seat > 1:
		v.Known = s
	}
	return v
}

func (g toy) Sample(v view, c heist.Chance) (state, error) {
	s := v.Known
	for holder := range heist.AllSeats(2).All() {
		if s.Cards[holder] == -1 && g.has("one sample") {
			s.Cards[holder] = 0
		} else if s.Cards[holder] == -1 {
			s.Cards[holder] = card(c, holder)
		}
	}
	if g.has("wrong sample") {
		s.Count /= 2
	}
	return s, errors.Join(c.Err(), g.validate(s))
}

func (g toy) validate(s state) error {
	if g.has("trusts input") || g.has("loses coins") {
		return nil
	}
	if s.Turn < 0 || s.Turn > 1 {
		return errors.New("no such seat")
	}
	return conserved(s)
}

func conserved(s state) error {
	if s.Coins[0]+s.Coins[1] != allCoins || min(s.Coins[0], s.Coins[1]) < 0 {
		return fmt.Errorf("the coins are %v", s.Coins)
	}
	return nil
}

func disguise(s state, seat heist.Seat, r *heist.Rand) state {
	for holder := range heist.AllSeats(2).All() {
		if holder != seat && !s.Shown[holder] {
			s.Cards[holder] = r.IntN(4)
		}
	}
	return s
}

func (g toy) FormatMove(m move) string {
	if g.has("move text") {
		m.Coins = min(m.Coins, 3)
	}
	return fmt.Sprint(m.Kind, m.Coins)
}

func (g toy) ParseMove(text string) (m move, err error) {
	_, err = fmt.Sscan(text, &m.Kind, &m.Coins)
	return m, err
}

func (g toy) MarshalState(s state) ([]byte, error) {
	if g.has("position loses a field") {
		s.Shown[1] = false
	}
	return json.Marshal(s)
}

func (g toy) UnmarshalState(data []byte) (state, error) {
	s, err := heist.DecodeJSON[state](data)
	return s, errors.Join(err, g.validate(s))
}

func (g toy) Digest(s state) string {
	if g.has("digest drifts") {
		*g.calls++
		return fmt.Sprint(*g.calls)
	}
	return fmt.Sprint(s)
}

func (g toy) Stepper() heist.Stepper[state, move] { return toyStepper{g} }

type toyStepper struct{ g toy }

func (p toyStepper) Status(s *state) heist.Status { return p.g.Status(*s) }

func (p toyStepper) Moves(s *state, seat heist.Seat, buf []move) []move {
	return p.g.Moves(*s, seat, buf)
}

func (p toyStepper) Apply(s *state, seat heist.Seat, m move, c heist.Chance) (err error) {
	if *s, err = p.g.Apply(*s, seat, m, c, nil); err == nil && p.g.has("stepper differs") && m.Kind == show {
		s.Count++
	}
	return err
}

func (g toy) NewViewer() heist.Viewer[state, view] { return &toyViewer{g: g} }

type toyViewer struct {
	g    toy
	last view
}

func (p *toyViewer) View(s *state, seat heist.Seat) view {
	if p.last == (view{}) || !p.g.has("stale viewer") {
		p.last = p.g.View(*s, seat)
	}
	return p.last
}

// roller always rolls, and a cheat pays coins that it does not have.
type roller struct{ cheats bool }

func (b roller) Choose(view, heist.Seat, []move, *heist.Rand) (move, error) {
	if b.cheats {
		return move{pay, 99}, nil
	}
	return move{Kind: roll}, nil
}
