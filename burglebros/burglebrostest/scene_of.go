package burglebrostest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
	"example.com/heist/heist/words"
)

// SceneOf returns the scene whose State is s.
func SceneOf(g *bb.Game, s bb.State) Scene {
	p := g.Position(s)
	sc := Scene{
		Rooms: map[string]bb.RoomState{}, Turn: p.Turn, Phase: p.Phase, Question: p.Question, Walk: p.Walk, Loose: p.Loose, Cursed: p.Cursed,
		Discards: p.Discards, DiscardedTwice: p.DiscardedTwice, NextEvents: p.NextEvents, BuriedEvents: p.BuriedEvents, Spares: p.Spares,
	}
	sc.Turn.Actions = cmp.Or(p.Turn.Actions, None)
	if p.Phase == bb.PhaseEntrance {
		sc.Turn.Actions = 0
	}
	if p.Entrance != bb.NoRoom {
		sc.Entrance = p.Entrance.String()
	}
	if p.Crow != bb.NoRoom {
		sc.Crow = p.Crow.String()
	}
	for _, b := range p.Burglars {
		sc.Burglars = append(sc.Burglars, Burglar{
			Character: b.Character, At: b.At.String(), Stealth: cmp.Or(b.Stealth, None), Cards: b.Cards, Token: b.Token, Effects: b.Effects,
		})
	}
	for _, f := range p.Floors {
		sc.Guards = append(sc.Guards, Guard{
			At: f.Guard.String(), To: f.Destination.String(), Die: f.Die, Donuts: f.Donuts, Lost: f.Lost, LostVisualSeen: f.LostVisualSeen,
			Waiting: f.Waiting, Steps: f.Steps, NextPatrol: f.NextPatrol, BuriedPatrol: f.BuriedPatrol,
		})
	}
	sc.noteRooms(g, p.Rooms)
	return sc
}

// noteRooms lists the rooms that have more in them than the config's walls and gap.
func (sc *Scene) noteRooms(g *bb.Game, rooms []bb.RoomState) {
	opening, _ := g.Start(heist.Seeded(0), nil) // a seeded source never fails
	standard, fixed := g.Position(opening).Rooms, !g.Config().RandomWalls
	for i, r := range rooms {
		name := r.At.String()
		r.At = bb.NoRoom
		if fixed {
			if standard[i].WallEast && !r.WallEast {
				sc.Blasted = append(sc.Blasted, name+"-east")
			}
			if standard[i].WallSouth && !r.WallSouth {
				sc.Blasted = append(sc.Blasted, name+"-south")
			}
			r.WallEast, r.WallSouth, r.Gap = false, false, false
		}
		if r != (bb.RoomState{}) {
			sc.Rooms[name] = r
		}
	}
}

// GoString returns the scene as Go source, without its zero fields.
func (sc Scene) GoString() string {
	return "burglebrostest.Scene{\n\t" + strings.Join(fieldSources(reflect.ValueOf(sc)), ",\n\t") + ",\n}"
}

func fieldSources(v reflect.Value) (sources []string) {
	for field, value := range v.Fields() {
		empty := (value.Kind() == reflect.Slice || value.Kind() == reflect.Map) && value.Len() == 0
		if source := source(value); !value.IsZero() && !empty && !strings.HasSuffix(source, "{}") {
			sources = append(sources, field.Name+": "+source)
		}
	}
	return sources
}

// source writes a value of one of the types in a Scene.
func source(v reflect.Value) string {
	switch value := v.Interface().(type) {
	case bb.Room:
		return fmt.Sprintf("burglebrostest.Room(%q)", value)
	case bb.Cards:
		var cards []string
		for card := range value.All() {
			cards = append(cards, source(reflect.ValueOf(card)))
		}
		return "burglebros.CardsOf(" + strings.Join(cards, ", ") + ")"
	case bb.Character:
		return "burglebros." + constantName(value)
	case bb.Card, bb.Tile, bb.Phase, bb.Stage, bb.Leg:
		return v.Type().String() + constantName(value.(fmt.Stringer))
	case string, bool:
		return fmt.Sprintf("%#v", value)
	}
	switch v.Kind() {
	case reflect.Struct:
		return v.Type().String() + "{" + strings.Join(fieldSources(v), ", ") + "}"
	case reflect.Slice, reflect.Map:
		return listSource(v)
	}
	return fmt.Sprintf("%d", v.Interface())
}

// listSource writes a slice or a map, with each struct in it on a line of its own.
func listSource(v reflect.Value) string {
	var items []string
	for key, value := range v.Seq2() {
		item := strings.TrimPrefix(source(value), value.Type().String()+"{")
		if value.Kind() != reflect.Struct {
			items = append(items, item)
		} else if v.Kind() == reflect.Map {
			items = append(items, "\n\t\t"+source(key)+": {"+item)
		} else {
			items = append(items, "\n\t\t{"+item)
		}
	}
	if v.Kind() == reflect.Map {
		slices.Sort(items)
	}
	if v.Type().Elem().Kind() == reflect.Struct {
		return v.Type().String() + "{" + strings.Join(items, ",") + ",\n\t}"
	}
	return v.Type().String() + "{" + strings.Join(items, ", ") + "}"
}

// constantName turns "secret-door" into "SecretDoor".
func constantName(value fmt.Stringer) (name string) {
	if value == bb.CardEMP {
		return "EMP"
	}
	for word := range strings.SplitSeq(value.String(), "-") {
		name += words.Capital(word)
	}
	return name
}
