package heisttest

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// explaining holds what a game's explanations may point to.
type explaining[M comparable, V, E any] struct {
	explain.Explainer[M, V, E]
	guide                  explain.Guide
	entries, rules, spaces map[string]bool
	// inFull is false for a game with no how-to-play, which may leave its
	// events, result and default move to explain.Plain.
	inFull bool
}

// explainingOf returns nil for a game that does not explain itself.
func explainingOf[S, M comparable, V, E any](g heist.Game[S, M, V, E]) *explaining[M, V, E] {
	own, ok := heist.As[explain.Explainer[M, V, E]](g)
	if !ok {
		return nil
	}
	x := &explaining[M, V, E]{Explainer: own, guide: own.Guide()}
	x.inFull = x.guide.HowToPlay != explain.HowToPlay{} || len(x.guide.Entries) > 0
	x.entries = setOf(x.guide.Entries, func(e explain.Entry) string { return e.ID })
	x.rules = setOf(x.guide.Rules, func(r explain.Rule) string { return r.ID })
	if mapped, ok := heist.As[heist.Mapped[E]](g); ok {
		x.spaces = setOf(mapped.Board().Spaces, func(s heist.Space) string { return s.ID })
	}
	return x
}

func setOf[T any](list []T, id func(T) string) map[string]bool {
	set := map[string]bool{}
	for _, item := range list {
		set[id(item)] = true
	}
	return set
}

func (k *kit[S, M, V, E]) checkGuide() {
	if k.x = explainingOf(k.g); k.x == nil {
		return
	}
	guide := k.x.guide
	if how := guide.HowToPlay; k.x.inFull && (how.Goal == "" || how.Turn == "" || how.End == "") {
		k.failf(checkExplain, "the how-to-play needs a goal, a turn and an end: %+v", how)
	}
	if len(k.x.entries) != len(guide.Entries) {
		k.failf(checkExplain, "two of the guide's entries have one ID")
	}
	for _, e := range guide.Entries {
		if e.ID == "" || e.Kind == "" || e.Name == "" || e.Text == "" {
			k.failf(checkExplain, "an entry needs an ID, a kind, a name and a text: %#v", e)
		}
		for _, rule := range e.Rules {
			k.resolve("the entry "+e.ID, "rule", rule, k.x.rules)
		}
	}
	for _, r := range guide.Rules {
		if r.Text == "" || len(r.Clauses) == 0 {
			k.failf(checkExplain, "the rule %s needs a text and a mark", r.ID)
		}
	}
}

// resolve holds that an ID is empty or known.
func (k *kit[S, M, V, E]) resolve(where, kind, id string, known map[string]bool) {
	if id != "" && !known[id] {
		k.failf(checkExplain, "%s points to the %s %q, and there is none", where, kind, id)
	}
}

var seatInText = regexp.MustCompile(`\bP[0-9]+\b`)

func (k *kit[S, M, V, E]) checkSentence(where string, s explain.Sentence) {
	if s.String() == "" {
		k.failf(checkExplain, "%s has no words", where)
	}
	for _, part := range s {
		k.resolve(where, "entry", part.Entry, k.x.entries)
		k.resolve(where, "space", part.Space, k.x.spaces)
		if part.Seat == nil && part.Space == "" && seatInText.MatchString(part.Text) {
			k.failf(checkExplain, "%s names a seat in plain words, where explain.Seat is needed: %q", where, s)
		}
	}
}

// explanation is all that a game tells one seat about a state.
type explanation[M comparable] struct {
	Prompt  explain.Prompt
	Moves   []explain.Move
	Default M
	Items   []explain.Item
	Summary string
	Result  explain.Result
}

func (k *kit[S, M, V, E]) explain(s S, seat heist.Seat) explanation[M] {
	v, legal := k.g.View(s, seat), k.g.Moves(s, seat, nil)
	all := explanation[M]{Items: k.x.Items(v), Summary: k.x.Summary(v), Result: k.x.Result(v)}
	if len(legal) > 0 {
		all.Prompt, all.Default = k.x.Prompt(v, legal), k.x.Default(v, legal)
	}
	for _, m := range legal {
		all.Moves = append(all.Moves, k.x.Describe(v, m))
	}
	return all
}

// checkExplanation holds that what a seat is told is whole, and tells no secret.
func (k *kit[S, M, V, E]) checkExplanation(s S, seat heist.Seat) {
	all := k.explain(s, seat)
	if length := utf8.RuneCountInString(all.Summary); length == 0 || length >= explain.MaxSummary {
		k.failf(checkExplain, "the summary for %v has %d characters: it needs 1 to %d", seat, length, explain.MaxSummary-1)
	}
	items := k.checkItems(all.Items)
	k.checkResult(s, all.Result)
	if legal := k.g.Moves(s, seat, nil); len(legal) > 0 {
		k.checkPrompt(all.Prompt)
		k.checkPicks(legal, all.Moves, items)
		if !slices.Contains(legal, all.Default) {
			k.failf(checkExplain, "the default, %s, is not legal", k.name(Action[M]{seat, all.Default}))
		}
	}
	if k.opts.Disguise == nil {
		return
	}
	if twin := k.opts.Disguise(s, seat, k.r); twin != s {
		if path := difference(all, k.explain(twin, seat)); path != "" {
			k.failf(checkSecrecy, "what is explained to %v changes with a secret: %s differs", seat, path)
		}
	}
}

func (k *kit[S, M, V, E]) checkPrompt(p explain.Prompt) {
	if p.ID == "" {
		k.failf(checkExplain, "the prompt %q has no ID", p.Text)
	}
	k.checkSentence("the prompt "+p.ID, p.Text)
	k.resolve("the prompt "+p.ID, "rule", p.Rule, k.x.rules)
}

// checkItems returns the items' IDs.
func (k *kit[S, M, V, E]) checkItems(items []explain.Item) map[string]bool {
	ids := map[string]bool{}
	for _, item := range items {
		if item.ID == "" || ids[item.ID] || item.Kind == "" || item.Name == "" {
			k.failf(checkExplain, "an item needs an ID of its own, a kind and a name: %+v", item)
		}
		ids[item.ID] = true
		k.resolve("the item "+item.ID, "entry", item.Entry, k.x.entries)
		k.resolve("the item "+item.ID, "space", item.Space, k.x.spaces)
	}
	return ids
}

func (k *kit[S, M, V, E]) checkResult(s S, result explain.Result) {
	if !k.g.Status(s).Over() {
		if len(result.Text) > 0 || len(result.Scores) > 0 {
			k.failf(checkExplain, "there is a result before the end")
		}
		return
	}
	if k.x.inFull {
		k.checkSentence("the result", result.Text)
	}
	if len(result.TieBreak) > 0 {
		k.checkSentence("the tie-break", result.TieBreak)
	}
	scored, hasPoints := heist.As[heist.Scored[S]](k.g)
	for _, score := range result.Scores {
		sum := 0
		for _, part := range score.Parts {
			sum += part.Points
			k.resolve("the score's part "+part.Label, "rule", part.Rule, k.x.rules)
		}
		if sum != score.Total || hasPoints && score.Total != scored.Score(s, max(score.Seat, 0)) {
			k.failf(checkExplain, "the score of %v does not add up to the game's: %+v", score.Seat, score)
		}
	}
}

func (k *kit[S, M, V, E]) checkTold(events []heist.Entry[E]) {
	for _, entry := range events {
		told := k.x.Tell(entry.Event)
		where := "the event " + told.Kind
		if told.Kind == "" {
			k.failf(checkExplain, "the event %q has no kind", told.Text)
		}
		if k.x.inFull {
			k.checkSentence(where, told.Text)
		}
		k.resolve(where, "entry", told.Entry, k.x.entries)
		for _, space := range told.Path {
			k.resolve(where, "space", space, k.x.spaces)
		}
	}
}

// checkDefaultsEnd holds that a game ends when every player is out of time.
func (k *kit[S, M, V, E]) checkDefaultsEnd(maxSteps int) {
	m, err := Play(k.g, defaultBot[M, V, E]{k.x}, k.opts.Seed, maxSteps)
	if err == nil && !m.Status().Over() {
		k.failf(checkExplain, "a game of default moves has not ended after %d steps", maxSteps)
	}
}

type defaultBot[M comparable, V, E any] struct{ x explain.Explainer[M, V, E] }

func (b defaultBot[M, V, E]) Choose(v V, _ heist.Seat, moves []M, _ *heist.Rand) (M, error) {
	return b.x.Default(v, moves), nil
}
