package wire

import (
	"encoding/json"
	"fmt"
	"reflect"

	"example.com/heist/heist/explain"
)

// InsightInfo describes something that a game can work out from one seat's
// view, such as a forecast or a table of odds.
type InsightInfo struct {
	// Name is one word in lower case: "forecast".
	Name string `json:"name"`
	// About is a sentence that says what it tells.
	About string `json:"about"`
	// Type is the Go type of its JSON.
	Type reflect.Type `json:"-"`
}

// Insight is the answer of [Match.Insight], for people and for programs.
type Insight struct {
	Text string          `json:"text"`
	JSON json.RawMessage `json:"json" game:"insight"`
}

// Analyst works out one insight of a game G from a view V. Get one from [Analyze].
type Analyst[G, V any] struct {
	info InsightInfo
	run  func(G, V) (Insight, error)
}

// Analyze makes an entry for [Definition.Insights]. The function is given a
// view alone, so it can tell no secret. Its result's String method, if there
// is one, gives the insight's text.
func Analyze[G, V, T any](name, about string, work func(g G, v V) (T, error)) Analyst[G, V] {
	return Analyst[G, V]{
		info: InsightInfo{Name: name, About: about, Type: reflect.TypeFor[T]()},
		run: func(g G, v V) (Insight, error) {
			result, err := work(g, v)
			if err != nil {
				return Insight{}, err
			}
			data, err := json.Marshal(result)
			if err != nil {
				return Insight{}, fmt.Errorf("the insight %s: %w", name, err)
			}
			return Insight{Text: explain.Text(result), JSON: data}, nil
		},
	}
}

func findInsight(offered []InsightInfo, name string) (index int, err error) {
	names := make([]string, len(offered))
	for i, info := range offered {
		if names[i] = info.Name; info.Name == name {
			return i, nil
		}
	}
	return 0, unknown("insight", name, names)
}
