package settings

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// fold makes jail_break, Jail-Break and jailBreak one key.
func fold(key string) string {
	return strings.ToLower(strings.NewReplacer("_", "", "-", "", " ", "", "\u00a0", "").Replace(key))
}

func findField(t reflect.Type, key string) (field, error) {
	var keys []string
	for _, f := range fieldsOf(t) {
		if fold(f.key) == fold(key) {
			return f, nil
		}
		keys = append(keys, f.key)
	}
	return field{}, Unknown("option", key, keys)
}

// Unknown returns the error for a name that is none of the choices. It names
// the nearest, and then all of them.
func Unknown(kind, name string, choices []string) error {
	if len(choices) == 0 {
		return fmt.Errorf("unknown %s %.40q: there are none", kind, name)
	}
	typed := fold(fmt.Sprintf("%.40s", name))
	nearest := choices[0]
	for _, c := range choices {
		if likeness(typed, fold(c)) > likeness(typed, fold(nearest)) {
			nearest = c
		}
	}
	return fmt.Errorf("unknown %s %.40q: the nearest is %q; use one of %s", kind, name, nearest, strings.Join(choices, ", "))
}

// likeness is the share of their letters that two words have in the same
// order. Unlike an edit distance, it puts "jail" nearer "jailbreak" than "job".
func likeness(a, b string) float64 {
	shared := make([]int, len(b)+1)
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			best := max(shared[j], shared[j+1])
			if a[i] == b[j] {
				best = diagonal + 1
			}
			diagonal, shared[j+1] = shared[j+1], best
		}
	}
	return float64(2*shared[len(b)]) / float64(max(len(a)+len(b), 1))
}

// locate follows a path such as "decks[2].name" or "decks.2.name" into a
// config. It returns the value, and the path as a heist.ConfigError writes it.
func locate(v reflect.Value, path string) (reflect.Value, string, error) {
	found := ""
	for key := range strings.SplitSeq(strings.NewReplacer("[", ".", "]", "").Replace(path), ".") {
		if v.Kind() == reflect.Pointer && v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		v = reflect.Indirect(v)
		switch {
		case typeName(v.Type()) == group:
			f, err := findField(v.Type(), key)
			if err != nil {
				return v, found, err
			}
			v, found = v.FieldByIndex(f.index), join(found, f.key)
		case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
			i, err := strconv.Atoi(key)
			if err != nil || i < 0 || i >= v.Len() {
				return v, found, fmt.Errorf("%s has %d items, counted from 0, and none is %.40q", found, v.Len(), key)
			}
			v, found = v.Index(i), fmt.Sprintf("%s[%d]", found, i)
		default:
			return v, found, fmt.Errorf("%s has no parts, so no %.40q", found, key)
		}
	}
	return v, found, nil
}
