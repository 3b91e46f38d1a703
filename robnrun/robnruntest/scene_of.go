package robnruntest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/words"
	"example.com/heist/robnrun"
)

// SceneOf returns the scene whose State is s.
func SceneOf(g *robnrun.Game, s robnrun.State) Scene {
	p, config := g.Position(s), g.Config()
	sc := Scene{
		Phase: p.Phase, Robbery: p.Robbery, Boss: p.Boss, Car: p.Car, Police: p.Police, Gold: &p.Gold,
		UsedSafes: slices.Collect(p.UsedSafes.All()), Building: p.Building, Succeeded: p.Succeeded,
		Shelved: slices.Collect(p.Shelved.All()), Round: p.Round, Idle: p.Idle,
		FaceUp: names(p.FaceUp), Alarm: names(p.Alarm), Exposed: names(p.Exposed), Bin: names(p.Bin),
		Notes: p.Notes, Pending: p.Pending, Last: p.Last, FirstDefaults: g.View(s, heist.Spectator).FirstDefaults,
		Buildings: p.Buildings, SafeStack: &p.SafeStack,
	}
	if p.Cubes != *config.Station {
		sc.Cubes = &p.Cubes
	}
	if !slices.Equal(p.Route[:], config.RouteCubes) {
		sc.Route = p.Route[:]
	}
	if config.RandomClues {
		sc.Clues = slices.Collect(p.Clues.All())
	}
	for i, used := range p.DealersUsed {
		if used {
			sc.DealersUsed = append(sc.DealersUsed, i+1)
		}
	}
	for _, number := range p.Safes {
		needs := config.Safes[number-1].Needs
		firstSuch := slices.IndexFunc(config.Safes, func(safe robnrun.Safe) bool { return safe.Needs == needs }) + 1
		if firstSuch == number && !sc.FirstDefaults {
			sc.Safes = append(sc.Safes, names(needs))
		} else {
			sc.Safes = append(sc.Safes, fmt.Sprint("#", number))
		}
	}
	for _, seat := range crewOf(p.Boss, len(p.Hands)) {
		h := p.Hands[seat]
		sc.Crew = append(sc.Crew, Member{
			Cards: names(h.Cards), Known: names(h.Known), Duds: names(h.Duds), Turned: h.Turned, Gift: h.Gift, Played: h.Played, Act: h.Act,
		})
	}
	return sc
}

func names(cards robnrun.Tools) string {
	var list []string
	for t := range cards.All() {
		list = append(list, t.String())
	}
	return strings.Join(list, " ")
}

// GoString returns the scene as Go source, without its zero fields.
func (sc Scene) GoString() string {
	text := "robnruntest.Scene{\n"
	for _, field := range fields(reflect.ValueOf(sc)) {
		text += "\t" + field + ",\n"
	}
	return text + "}"
}

func fields(v reflect.Value) (list []string) {
	for field, value := range v.Fields() {
		if !value.IsZero() {
			list = append(list, field.Name+": "+source(value))
		}
	}
	return list
}

// constantPrefixes holds what each enum's constants begin with.
var constantPrefixes = map[string]string{
	"Phase": "Phase", "Act": "Act", "Question": "Question", "Word": "Word", "Tool": "", "Colour": "", "Group": "",
}

func source(v reflect.Value) string {
	if prefix, isEnum := constantPrefixes[v.Type().Name()]; isEnum && !v.IsZero() {
		name := "robnrun." + prefix
		for part := range strings.SplitSeq(fmt.Sprint(v), "-") {
			name += strings.Replace(words.Capital(part), "Id", "ID", 1)
		}
		return name
	}
	switch value := v.Interface().(type) {
	case robnrun.Tools:
		return "robnrun.ToolsOf(" + items(reflect.ValueOf(slices.Collect(value.All()))) + ")"
	case robnrun.Clues:
		return "robnrun.CluesOf(" + items(reflect.ValueOf(slices.Collect(value.All()))) + ")"
	case heist.Seats:
		return fmt.Sprintf("%#b", uint16(value))
	case *int:
		return fmt.Sprintf("new(%d)", *value)
	case string, bool:
		return fmt.Sprintf("%#v", value)
	}
	switch v.Kind() {
	case reflect.Pointer:
		return "&" + source(v.Elem())
	case reflect.Struct:
		return v.Type().String() + "{" + strings.Join(fields(v), ", ") + "}"
	case reflect.Slice, reflect.Array:
		return v.Type().String() + "{" + items(v) + "}"
	}
	return fmt.Sprintf("%d", v.Interface())
}

func items(list reflect.Value) string {
	var texts []string
	for _, item := range list.Seq2() {
		text := source(item)
		if item.Kind() == reflect.Struct { // the list has named the type
			text = strings.TrimPrefix(text, item.Type().String())
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}
