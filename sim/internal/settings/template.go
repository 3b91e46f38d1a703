package settings

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/heist/heist"
)

// Template returns a config as commented YAML, which Read takes back.
func (s *Spec) Template(config json.RawMessage) (string, error) {
	value, err := s.decode(config)
	if err != nil {
		return "", err
	}
	root, err := toNode(value, true)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	fmt.Fprintf(&out, "# The options of %s. A key that is left out keeps its default.\n# Use it with: heist sim %s --config FILE\n", s.info.Title, s.info.Name)
	// One key at a time, to put a blank line between them.
	for pair := range slices.Chunk(root.Content, 2) {
		out.WriteString("\n")
		enc := yaml.NewEncoder(&out)
		enc.SetIndent(2)
		if err := enc.Encode(&yaml.Node{Kind: yaml.MappingNode, Content: pair}); err != nil {
			return "", err
		}
		if err := enc.Close(); err != nil {
			return "", err
		}
	}
	if bytes.Contains(config, []byte(`\\U`)) { // a text has what looks like an escape
		return out.String(), nil
	}
	return wideEscape.ReplaceAllStringFunc(out.String(), unescape), nil
}

// wideEscape is how the YAML library writes every emoji, which nobody can edit.
var wideEscape = regexp.MustCompile(`\\U[0-9A-F]{8}`)

func unescape(escape string) string {
	if r, _, _, err := strconv.UnquoteChar(escape, '"'); err == nil && heist.Prints(r) {
		return string(r)
	}
	return escape
}

// toNode writes a value. The keys of a list's items are explained once above
// the list, so those are not commented, and their zero values are left out.
func toNode(v reflect.Value, commented bool) (*yaml.Node, error) {
	if v.Kind() == reflect.Pointer && !v.IsNil() {
		v = v.Elem()
	}
	node := &yaml.Node{}
	switch t := v.Type(); {
	case is[encoding.TextMarshaler](t) || is[json.Marshaler](t) || v.Kind() == reflect.Pointer:
		data, err := json.Marshal(v.Interface())
		if err == nil {
			err = yaml.Unmarshal(data, node)
		}
		if err != nil {
			return nil, err
		}
		node = node.Content[0]
		node.Style &^= yaml.DoubleQuotedStyle
	case t.Kind() == reflect.Struct:
		node.Kind = yaml.MappingNode
		for _, f := range fieldsOf(t) {
			if !commented && v.FieldByIndex(f.index).IsZero() && (f.kind.Kind() != reflect.Uint8 || len(node.Content) > 1) {
				continue
			}
			key := &yaml.Node{Kind: yaml.ScalarNode, Value: f.key}
			if commented {
				key.HeadComment = strings.Join(explain(f, ""), "\n")
			}
			value, err := toNode(v.FieldByIndex(f.index), commented)
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, key, value)
		}
	case t.Kind() == reflect.Slice && v.IsNil():
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, nil
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		node.Kind = yaml.SequenceNode
		for i := range v.Len() {
			item, err := toNode(v.Index(i), false)
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, item)
		}
	default:
		return node, node.Encode(v.Interface())
	}
	tall := func(n *yaml.Node) bool { return n.Kind != yaml.ScalarNode || strings.Contains(n.Value, "\n") }
	if node.Kind != yaml.ScalarNode && (!commented || node.Kind == yaml.SequenceNode) && !slices.ContainsFunc(node.Content, tall) {
		node.Style = yaml.FlowStyle
	}
	return node, nil
}

// explain returns the comment lines for a key, and for the keys of its items.
func explain(f field, indent string) []string {
	doc, item := f.doc, itemOf(f.kind)
	names := choicesOf(item)
	if slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(strings.ToLower(doc), name) }) {
		doc += " Choices: " + strings.Join(names, ", ") + "."
	}
	if indent != "" {
		doc = f.key + ": " + doc
	}
	lines := Wrap(doc, 76-len(indent))
	for i := range lines {
		lines[i] = "# " + indent + strings.Repeat("  ", min(i, len(indent), 1)) + lines[i]
	}
	if typeName(item) == group && item.Kind() == reflect.Struct && (typeName(f.kind) == list || indent != "") {
		for _, inner := range fieldsOf(item) {
			lines = append(lines, explain(inner, indent+"  ")...)
		}
	}
	return lines
}

// Wrap breaks a sentence into lines of about width bytes.
func Wrap(sentence string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(sentence) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
