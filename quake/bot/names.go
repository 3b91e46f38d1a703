package bot

import "slices"

// nameIndex finds a name's place in a list of the config. A view has some
// thirty names, so it first guesses from the name's length and ends.
type nameIndex struct {
	names   []string
	guesses [256]uint8
}

func indexNames[T any](list []T, nameOf func(T) string) *nameIndex {
	x := new(nameIndex)
	for i, item := range list {
		x.names = append(x.names, nameOf(item))
		x.guesses[nameHash(nameOf(item))] = uint8(i)
	}
	return x
}

func nameHash(name string) uint8 {
	if name == "" {
		return 0
	}
	return uint8(len(name))*29 + name[0]*7 + name[len(name)-1]
}

// of returns 0 for a name that is not in this game.
func (x *nameIndex) of(name string) int {
	if guess := int(x.guesses[nameHash(name)]); x.names[guess] == name {
		return guess
	}
	return max(slices.Index(x.names, name), 0)
}
