package release_test

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/go/packages"
)

const (
	module = "example.com/heist"
	root   = "../../.."
)

var add = flag.Bool("add", false, "add new exported names to testdata/api.txt")

// public loads the packages that users can import.
func public(t *testing.T, mode packages.LoadMode) []*packages.Package {
	t.Helper()
	all, err := packages.Load(&packages.Config{Mode: mode | packages.NeedName, Dir: root}, "./...")
	require.NoError(t, err)
	require.Zero(t, packages.PrintErrors(all))
	return slices.DeleteFunc(all, func(p *packages.Package) bool {
		return p.Name == "main" || strings.Contains(p.PkgPath, "/internal/") || strings.Contains(p.PkgPath, "/examples")
	})
}

// A line of api.txt is never removed or changed: some program relies on it.
func TestTheExportedAPIOnlyGrows(t *testing.T) {
	var now []string
	for _, p := range public(t, packages.NeedTypes) {
		for _, name := range p.Types.Scope().Names() {
			for _, line := range describe(p.Types.Scope().Lookup(name)) {
				now = append(now, strings.TrimPrefix(p.PkgPath, module+"/")+": "+line)
			}
		}
	}
	data, err := os.ReadFile("testdata/api.txt")
	require.NoError(t, err)
	promised := slices.DeleteFunc(strings.Split(string(data), "\n"), func(line string) bool { return line == "" })

	require.Empty(t, without(promised, now), "these were removed or changed, which breaks users' programs")
	if *add {
		require.NoError(t, os.WriteFile("testdata/api.txt", []byte(strings.Join(append(promised, without(now, promised)...), "\n")+"\n"), 0o600))
		return
	}
	assert.Empty(t, without(now, promised), "these are new: to promise them for good, run go test ./sim/internal/release -run API -add")
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// describe returns a line for a name, and one for each of its fields and methods.
func describe(obj types.Object) []string {
	if !obj.Exported() {
		return nil
	}
	show := func(t types.Type) string {
		if sig, ok := t.(*types.Signature); ok {
			return signature(sig, obj.Pkg())
		}
		return types.TypeString(t, short(obj.Pkg()))
	}
	switch obj := obj.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", obj.Name(), show(obj.Type()), obj.Val().ExactString())}
	case *types.Func:
		return []string{"func " + obj.Name() + show(obj.Type())}
	case *types.Var:
		return []string{"var " + obj.Name() + " " + show(obj.Type())}
	}
	if alias, ok := obj.Type().(*types.Alias); ok {
		return []string{"type " + obj.Name() + " = " + show(alias.Rhs())}
	}
	var lines []string
	head := "type " + show(obj.Type()) + " "
	switch under := obj.Type().Underlying().(type) {
	case *types.Interface:
		// One line for all, since a new method breaks whoever implements it.
		var methods []string
		for m := range under.Methods() {
			methods = append(methods, m.Name()+show(m.Type()))
		}
		return []string{head + "interface{" + strings.Join(methods, "; ") + "}"}
	case *types.Struct:
		lines = append(lines, head+"struct")
		if types.Comparable(obj.Type()) {
			lines = append(lines, "type "+obj.Name()+" is comparable")
		}
		for i := range under.NumFields() {
			if f := under.Field(i); f.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s%s", obj.Name(), f.Name(), show(f.Type()), jsonKey(under.Tag(i))))
			}
		}
	default:
		lines = append(lines, head+show(under))
	}
	byValue := types.NewMethodSet(obj.Type())
	for m := range types.NewMethodSet(types.NewPointer(obj.Type())).Methods() {
		if name, star := m.Obj().Name(), "*"; m.Obj().Exported() {
			if byValue.Lookup(nil, name) != nil {
				star = ""
			}
			lines = append(lines, fmt.Sprintf("method (%s%s) %s%s", star, obj.Name(), name, show(m.Type())))
		}
	}
	return lines
}

func jsonKey(tag string) string {
	if _, rest, ok := strings.Cut(tag, `json:"`); ok {
		return " json:" + rest[:strings.IndexAny(rest, `,"`)]
	}
	return ""
}

func short(home *types.Package) types.Qualifier {
	return func(p *types.Package) string {
		if p == home {
			return ""
		}
		return p.Name()
	}
}

// signature leaves out the names of parameters, which callers cannot rely on.
func signature(sig *types.Signature, home *types.Package) string {
	bare := func(list *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range list.Variables() {
			vars = append(vars, types.NewParam(0, nil, "", v.Type()))
		}
		return types.NewTuple(vars...)
	}
	var params []string
	for p := range sig.TypeParams().TypeParams() {
		params = append(params, p.String()+" "+types.TypeString(p.Constraint(), short(home)))
	}
	plain := types.NewSignatureType(nil, nil, nil, bare(sig.Params()), bare(sig.Results()), sig.Variadic())
	text := strings.TrimPrefix(types.TypeString(plain, short(home)), "func")
	if len(params) > 0 {
		text = "[" + strings.Join(params, ", ") + "]" + text
	}
	return text
}
