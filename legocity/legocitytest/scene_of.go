package legocitytest

import (
	"fmt"
	"strings"

	"example.com/heist/heist/words"
	"example.com/heist/legocity"
)

// SceneOf returns the scene whose State is s.
func SceneOf(g *legocity.Game, s legocity.State) Scene {
	p := g.Position(s)
	sc := Scene{
		Phase: p.Phase, Turn: p.Turn, Brick: p.Brick, Actor: p.Actor, Freed: p.Freed, Stolen: p.Stolen, Helicopter: p.Helicopter,
		FaceUp:   legocity.AllBricks &^ p.FaceDown &^ legocity.BricksOf(p.Brick),
		Officers: []string{p.Officers[0].String(), p.Officers[1].String()},
	}
	for _, thief := range p.Thieves {
		if thief.OnBoard() {
			sc.Thieves = append(sc.Thieves, thief.At.String())
		} else if thief.Jailed {
			sc.Thieves = append(sc.Thieves, Jail)
		}
	}
	for _, b := range g.Layout().Buildings {
		if p.Money.Has(b.At) {
			sc.Money = append(sc.Money, b.Name)
		}
	}
	return sc
}

// GoString returns the scene as Go source, without its zero fields.
func (sc Scene) GoString() string {
	var out strings.Builder
	field := func(name string, set bool, source string) {
		if set {
			fmt.Fprintf(&out, "\t%s: %s,\n", name, source)
		}
	}
	var faceUp []string
	for b := range sc.FaceUp.All() {
		faceUp = append(faceUp, brickSource(b))
	}
	field("Phase", sc.Phase != 0, "legocity.Phase"+words.Capital(sc.Phase.String()))
	field("Turn", sc.Turn != 0, fmt.Sprint(sc.Turn))
	field("Brick", sc.Brick != 0, brickSource(sc.Brick))
	field("FaceUp", sc.FaceUp != 0, "legocity.BricksOf("+strings.Join(faceUp, ", ")+")")
	field("Thieves", len(sc.Thieves) > 0, fmt.Sprintf("%#v", sc.Thieves))
	field("Officers", len(sc.Officers) > 0, fmt.Sprintf("%#v", sc.Officers))
	field("Actor", sc.Actor != 0, strings.NewReplacer("t", "legocity.Thief", "o", "legocity.Officer").Replace(sc.Actor.String()))
	field("Freed", sc.Freed, "true")
	field("Stolen", sc.Stolen != 0, fmt.Sprint(sc.Stolen))
	field("Money", len(sc.Money) > 0, fmt.Sprintf("%#v", sc.Money))
	field("Helicopter", sc.Helicopter != "", fmt.Sprintf("%q", sc.Helicopter))
	return "legocitytest.Scene{\n" + out.String() + "}"
}

func brickSource(b legocity.Brick) string {
	if b == legocity.Train {
		return "legocity.Train"
	}
	return fmt.Sprint(uint8(b))
}
