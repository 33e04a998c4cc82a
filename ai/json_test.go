package ai_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

func TestAGameSavedAsJSONKeepsItsMinds(t *testing.T) {
	type game struct {
		Mind  *ai.Instance[spy]
		Group ai.Group
		Value ai.Value
	}
	r := newRig(t, `<Do name="x" says="RS"/>`)
	r.run(1)
	text := must(json.Marshal(game{Mind: r.Instance, Value: ai.ValueOf(ai.Vector{X: 1})}))
	var read struct {
		Mind, Group []byte
		Value       ai.Value
	}
	must(0, json.Unmarshal(text, &read))
	twin := newRig(t, `<Do name="x" says="RS"/>`)
	twin.load(read.Mind)
	twin.tick(ai.Success, "x -x:s")
	if _, err := new(ai.Group).Load(read.Group); err != nil || read.Value != ai.ValueOf(ai.Vector{X: 1}) {
		t.Errorf("read back %v and %v", read.Value, err)
	}
	_, err := json.Marshal(struct{ Past ai.Snapshot }{})
	expectMessage(t, err, "an ai.Snapshot lives only in memory")
}

func TestNoExportedTypeMarshalsToEmptyBraces(t *testing.T) {
	methods := must(os.ReadFile("json.go"))
	isExported := func(f *ast.Field) bool { return len(f.Names) > 0 && f.Names[0].IsExported() }
	for _, path := range must(filepath.Glob("*.go")) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for node := range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), path, nil, 0))) {
			spec, isType := node.(*ast.TypeSpec)
			if !isType || !spec.Name.IsExported() {
				continue
			}
			fields, isStruct := spec.Type.(*ast.StructType)
			method := regexp.MustCompile(`\b` + spec.Name.Name + `(\[\w\])?\) MarshalJSON`)
			if isStruct && !slices.ContainsFunc(fields.Fields.List, isExported) && !method.Match(methods) {
				t.Errorf("%s needs a MarshalJSON", spec.Name)
			}
		}
	}
}
