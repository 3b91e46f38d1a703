package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/heist/words"
)

var errCancelled = errors.New("cancelled: the move is not made")

// referee is the asking for the draws of one setup or move.
type referee struct {
	*session
	answers
	run    action
	chance heist.Chance // for the draws that are left to the program
	ahead  []string     // answers typed on one line, not yet used
	rest   bool         // the program draws all that remain
}

// answers is the draws of a setup or move so far.
type answers struct {
	draws []int
	asked []int // where in draws each typed answer stands
}

// dropLast takes back the last typed answer, and the draws that followed it.
func (a *answers) dropLast() {
	last := len(a.asked) - 1
	a.draws, a.asked = a.draws[:a.asked[last]], a.asked[:last]
}

// referee runs a setup or move on draws that are typed in. Since a move is
// pure, it runs again from the start with each new answer.
func (s *session) referee(c heist.Chance, run action, given *answers) (wire.Match, error) {
	if s.match.Rules() != nil {
		if err := s.catchUp(); err != nil {
			return s.match, err
		}
	}
	r := &referee{session: s, run: run, chance: c}
	if given != nil {
		r.answers = *given
	}
	for {
		next, err := run(heist.Scripted(r.draws...))
		var need *wire.NeedDraw
		if !errors.As(err, &need) {
			if len(r.ahead) > 0 {
				s.say("No more draws are needed, so these are not used: %s.", strings.Join(r.ahead, ", "))
			}
			return next, err
		}
		events := need.Events(s.holder)
		s.tell(events[min(s.early, len(events)):])
		s.early = len(events)
		if err := r.answer(need.Draw); err != nil {
			s.early = 0
			return next, err
		}
	}
}

// answer adds the outcome of a draw, or takes back the one before.
func (r *referee) answer(d heist.Draw) error {
	p := pileOf(r.rules, d)
	if len(p.names) == 1 || r.rest {
		r.draws = append(r.draws, r.chance.Draw(d))
		return nil
	}
	for {
		typed, err := r.read(d, p)
		if err != nil {
			return err
		}
		outcome, ok := p.find(typed)
		switch word := strings.ToLower(typed); {
		case word == "auto" || word == "auto all":
			outcome, r.rest = r.chance.Draw(d), word == "auto all"
		case word == "back" || word == "undo":
			if len(r.asked) == 0 {
				return errCancelled
			}
			r.dropLast()
			r.ahead = nil
			return nil
		case word == "cancel":
			return errCancelled
		case word == "quit" && r.match.Rules() == nil:
			return errQuit
		case word == "quit":
			return errors.Join(errCancelled, r.quit(""))
		case !ok:
			if outcome, ok = r.beyond(p).find(typed); !ok {
				r.explain(p, typed)
				continue
			}
			r.ahead = slices.Insert(r.ahead, 0, typed)
		}
		// Whoever may not see this draw must not see the screen that it was typed on.
		r.hidden |= r.people() &^ heist.Seats(d.Seen)
		r.asked, r.draws = append(r.asked, len(r.draws)), append(r.draws, outcome)
		return nil
	}
}

// beyond returns the names that the very next draw can give after just one of
// this draw's outcomes, each with that outcome. A game may ask about one real
// card in two draws, its sort and then its face, and the person who holds the
// card should need to name it only once.
func (r *referee) beyond(p pile) (ahead pile) {
	var all pile
	ways := map[string]int{}
	for _, outcome := range p.outcomes {
		_, err := r.run(heist.Scripted(append(slices.Clip(r.draws), outcome)...))
		var need *wire.NeedDraw
		if !errors.As(err, &need) || len(need.Events(r.holder)) > r.early {
			continue
		}
		if next := pileOf(r.rules, need.Draw); len(next.names) > 1 {
			for _, name := range next.names {
				all.add(name, outcome)
				ways[name]++
			}
		}
	}
	for i, name := range all.names {
		if ways[name] == 1 && !slices.Contains(p.names, name) {
			ahead.add(name, all.outcomes[i])
		}
	}
	return ahead
}

// read returns the next answer. A line may hold several, as for a handful of dice.
func (r *referee) read(d heist.Draw, p pile) (string, error) {
	if len(r.ahead) == 0 {
		line, err := r.ask("%s%s? ", d.What, r.forWhom(d))
		if _, whole := p.find(line); err != nil || whole || line == "" || strings.EqualFold(line, "auto all") {
			return line, err
		}
		if _, whole := r.beyond(p).find(line); whole {
			return line, nil
		}
		if r.ahead = strings.Fields(line); strings.Contains(line, ",") {
			r.ahead = strings.Split(line, ",")
		}
	}
	typed := strings.TrimSpace(r.ahead[0])
	r.ahead = r.ahead[1:]
	return typed, nil
}

func (r *referee) forWhom(d heist.Draw) string {
	switch all := heist.AllSeats(len(r.players)); heist.Seats(d.Seen) & all {
	case all:
		return ""
	case 0:
		return " (face down: no player may look)"
	}
	return fmt.Sprintf(" (only %v may look)", heist.Seats(d.Seen)&heist.AllSeats(len(r.players)))
}

// explain lists the choices. They are shown only when asked for, or after a
// slip, because what is left in a deck can tell what is in a hand.
func (r *referee) explain(p pile, typed string) {
	r.ahead = nil
	if fitting := slices.Concat(p.starting(typed).names, r.beyond(p).starting(typed).names); len(fitting) > 1 {
		r.sayWrapped(fmt.Sprintf("%.40q could be %s. Type the whole name.", typed, words.List(fitting, "or")))
		return
	}
	if !slices.Contains([]string{"", "?", "help"}, typed) {
		r.say("%.40q cannot come up now, or is not a whole name.", typed)
	}
	r.sayWrapped("Type one of: " + strings.Join(p.names, ", ") + ".")
	if ahead := r.beyond(p); len(ahead.names) > 0 {
		r.sayWrapped("Or, to answer the next question too: " + strings.Join(ahead.names, ", ") + ".")
	}
	r.sayWrapped("Or: auto (draw it for me), auto all (and the rest of this move), back (the last answer was wrong), cancel.")
}
