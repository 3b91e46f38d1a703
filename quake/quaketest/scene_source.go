package quaketest

import (
	"fmt"
	"go/format"
	"maps"
	"reflect"
	"slices"
	"strings"

	"example.com/heist/heist/words"
	"example.com/heist/quake"
)

// SceneOf returns the scene whose State is s.
func SceneOf(g *quake.Game, s quake.State) Scene {
	p := g.Position(s)
	sc := Scene{
		Phase: p.Phase, Turn: p.Turn, Scale: p.Scale, Points: p.Points, Fulfilled: p.Fulfilled,
		Thieves: map[string]Thief{}, Hands: p.Hands,
		Active: p.Active.Thief.String(), Moved: p.Active.Moved, Acted: p.Active.Acted, Steps: p.Active.Steps, Cards: p.Active.Cards,
		Militia: texts(p.Militia[:]), Chests: map[string]string{},
		Rubble: texts(p.Rubble), Fire: texts(p.Fire), Portcullises: texts(p.Portcullises), Bare: true,
		Missions: p.Missions, MissionDiscards: p.MissionDiscards, Discards: p.Discards, Sold: p.Sold,
		Step: p.Step, Die: p.Die, Pot: p.Pot, Patrol: p.Patrol.String(),
		Fight: Fight{p.Fight.Defender.String(), p.Fight.From.String(), p.Fight.Card, p.Fight.Winner.String()},
	}
	if p.Points == 0 && !slices.Contains(pointless, p.Phase) {
		sc.Points = NoPoints
	}
	for f, thief := range thieves(&p.Table) {
		at := thief.At.String()
		if thief.Fate != quake.FateInside {
			at = thief.Fate.String()
		}
		sc.Thieves[f.String()] = Thief{at, thief.Stunned, thief.Spent, thief.Carries}
	}
	for _, gang := range p.Gangs {
		sc.Ducats = append(sc.Ducats, gang.Ducats)
		for _, held := range gang.Gear {
			sc.Gear = append(sc.Gear, Gear{held.Holder.String(), held.Name, held.Broken})
		}
	}
	for _, chest := range p.Chests {
		sc.Chests[chest.At.String()] = chest.Treasure
	}
	return sc
}

func texts(spaces []quake.Space) (list []string) {
	for _, at := range spaces {
		list = append(list, at.String())
	}
	return list
}

// GoString returns the scene as Go source, without its empty fields.
func (sc Scene) GoString() string {
	text := "quaketest.Scene{\n" + strings.Join(append(fields(reflect.ValueOf(sc)), "}"), ",\n")
	if tidy, err := format.Source([]byte(text)); err == nil {
		return string(tidy)
	}
	return text
}

func fields(v reflect.Value) (list []string) {
	for field, value := range v.Fields() {
		isList := value.Kind() == reflect.Slice || value.Kind() == reflect.Map
		if value.IsZero() || isList && value.Len() == 0 {
			continue
		}
		typeName := ""
		if isList || value.Kind() == reflect.Struct {
			typeName = value.Type().String()
		}
		list = append(list, field.Name+": "+typeName+literal(value))
	}
	return list
}

// literal writes a value without its type, as the inside of a list has it.
func literal(v reflect.Value) string {
	var items []string
	switch value := v.Interface().(type) {
	case quake.Phase:
		return "quake.Phase" + words.Capital(value.String())
	case map[string]Thief:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			items = append(items, fmt.Sprintf("\n%q: %s,", key, literal(reflect.ValueOf(value[key]))))
		}
		return "{" + strings.Join(items, "") + "\n}"
	case map[string]string:
		return strings.TrimPrefix(fmt.Sprintf("%#v", value), v.Type().String())
	}
	switch v.Kind() {
	case reflect.Struct:
		items = fields(v)
	case reflect.Slice:
		for _, item := range v.Seq2() {
			items = append(items, literal(item))
		}
	default:
		return fmt.Sprintf("%#v", v.Interface())
	}
	return "{" + strings.Join(items, ", ") + "}"
}
