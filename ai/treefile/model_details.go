package treefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// This file writes and reads a ThicketModel: what a TreeNodesModel has no words
// for. It stands apart so that other tools meet nothing new in the part that they read.

const (
	detailsTag     = "ThicketModel"
	detailsVersion = "1"
)

// details are what a model says of a registry beside its node types.
type details struct {
	dataTypes      []*ai.DataType
	functions      []ai.Function
	tickRate       int // 0 if it is not known
	undeclaredKeys bool
}

// ModelOf returns a file that describes all that a game's trees can use: its node
// types as [NodeModel] has them, its enums, types and functions, and its tick
// rate. With it, thicket check -model finds the faults that the game would.
// Any other node types are described after the registry's.
func ModelOf[A any](registry *ai.Registry[A], others ...ai.NodeType) ([]byte, error) {
	return writeModel(append(registry.Types(), others...), details{
		dataTypes:      registry.DataTypes(),
		functions:      slices.DeleteFunc(registry.Functions(), func(f ai.Function) bool { return f.BuiltIn }),
		tickRate:       registry.TickRate(),
		undeclaredKeys: registry.AllowsUndeclaredKeys(),
	})
}

// Declare gives a registry the enums, types, functions and settings of a file
// that [ModelOf] wrote. The functions all return zero. The node types are left
// to the caller, who finds them in [File.Model].
func Declare[A any](registry *ai.Registry[A], model *File) {
	for _, t := range model.details.dataTypes {
		registry.DeclareType(*t)
	}
	for _, f := range model.details.functions {
		registry.DeclareFunction(f, nil)
	}
	if model.details.tickRate > 0 {
		registry.SetTickRate(model.details.tickRate)
	}
	if model.details.undeclaredKeys {
		registry.AllowUndeclaredKeys()
	}
}

// dataTypesOfPorts lists, once each, the named types that some node types take.
func dataTypesOfPorts(types []ai.NodeType) []*ai.DataType {
	var found []*ai.DataType
	for _, t := range types {
		for _, port := range t.Ports {
			named := port.DataType
			if named != nil && named.Item != nil {
				named = named.Item
			}
			isListed := func(other *ai.DataType) bool { return other.Name == named.Name }
			if named != nil && named.Type > ai.TypeEntity && !slices.ContainsFunc(found, isListed) {
				found = append(found, named)
			}
		}
	}
	return found
}

func draftDetails(types []ai.NodeType, all details) *draft {
	d := &draft{name: detailsTag}
	d.set("version", detailsVersion)
	if all.tickRate > 0 {
		d.set("tick_rate", strconv.Itoa(all.tickRate))
	}
	d.setFlag("undeclared_keys", all.undeclaredKeys)
	for _, t := range all.dataTypes {
		d.children = append(d.children, draftDataType(t))
	}
	for _, f := range all.functions {
		d.children = append(d.children, draftFunction(f))
	}
	for _, t := range types {
		// A type that was read from a model with no details has none to give.
		if !t.Standard && (t.MaxChildren > 0 || len(t.Ports) > 0) {
			d.children = append(d.children, draftNodeDetails(t))
		}
	}
	return d
}

// setFlag leaves out a flag that is false.
func (d *draft) setFlag(name string, set bool) {
	if set {
		d.set(name, "true")
	}
}

func draftDataType(t *ai.DataType) *draft {
	d := &draft{name: "Type"}
	d.set("name", t.Name)
	if t.Type == ai.TypeEnum {
		d.name = "Enum"
		d.set("values", strings.Join(t.Values, ";"))
	}
	d.setFlag("no_text", t.NoText)
	if t.TextFields > 0 {
		d.set("text_fields", strconv.Itoa(t.TextFields))
	}
	d.setOptional("description", t.Doc)
	for _, field := range t.Fields {
		attrs := []ai.Attr{{Name: "name", Value: field.Name}, {Name: "type", Value: field.Type}}
		d.children = append(d.children, &draft{name: "Field", attrs: attrs})
	}
	return d
}

func draftFunction(f ai.Function) *draft {
	d := &draft{name: "Function"}
	d.set("name", f.Name)
	d.setOptional("params", strings.Join(f.Params, ";"))
	d.set("result", f.Result)
	d.setFlag("pure", f.Pure)
	d.setOptional("description", f.Doc)
	return d
}

// readDetails comes after every TreeNodesModel of the file, whose entries it adds to.
func (r *reader) readDetails(model *element) {
	if v := model.word("version"); v != detailsVersion {
		r.fail(model.pos, fmt.Sprintf("the model is of version %q, but this release reads version %s: update it", v, detailsVersion))
		return
	}
	r.details.tickRate = int(r.number(model, "tick_rate"))
	r.details.undeclaredKeys = r.flag(model, "undeclared_keys")
	for _, e := range model.children {
		switch e.name {
		case "Enum", "Type":
			r.details.dataTypes = append(r.details.dataTypes, r.readDataType(e))
		case "Function":
			r.details.functions = append(r.details.functions, r.readFunction(e))
		case "Node":
			if i, described := r.modelled[e.word("ID")]; described {
				r.readNodeDetails(e, &r.model[i])
			}
		default:
			r.fail(e.pos, "a "+detailsTag+" holds Enum, Type, Function and Node elements, not "+e.name)
		}
	}
}

func (r *reader) readDataType(e *element) *ai.DataType {
	t := &ai.DataType{Name: e.word("name"), Doc: e.text("description"), Type: ai.TypeHost, NoText: r.flag(e, "no_text")}
	t.TextFields = int(r.number(e, "text_fields"))
	if isEnum(e) {
		t.Type = ai.TypeEnum
		t.Values = listIn(e, "values")
	}
	for _, field := range e.children {
		t.Fields = append(t.Fields, ai.Field{Name: field.word("name"), Type: field.word("type")})
	}
	return t
}

func (r *reader) readFunction(e *element) ai.Function {
	return ai.Function{
		Name: e.word("name"), Doc: e.text("description"), Pure: r.flag(e, "pure"),
		Params: listIn(e, "params"), Result: e.word("result"),
	}
}

// flag and number read an attribute that is zero unless given, and report a bad one.
func (r *reader) flag(e *element, name string) bool {
	set, err := flag(e, name)
	if err != nil {
		r.fail(e.pos, name+": "+err.Error())
	}
	return set
}

func (r *reader) number(e *element, name string) float64 {
	if !e.has(name) {
		return 0
	}
	x, err := strconv.ParseFloat(e.word(name), 64)
	if err != nil {
		r.fail(e.pos, fmt.Sprintf("%s: %q is not a number", name, e.word(name)))
	}
	return x
}
