package settings

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"example.com/heist/heist/words"
)

func findField(t reflect.Type, key string) (field, error) {
	var keys []string
	for _, f := range fieldsOf(t) {
		if words.Fold(f.key) == words.Fold(key) {
			return f, nil
		}
		keys = append(keys, f.key)
	}
	return field{}, words.Unknown("option", key, keys)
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
		case v.Kind() == reflect.Map:
			return v, found, fmt.Errorf("%s is set whole: write %[1]s={key: value}", found)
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
