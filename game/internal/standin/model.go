package standin

import (
	"cmp"
	"errors"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// A Model is what another game's trees can use, as a file that it exported describes it.
type Model struct {
	file *treefile.File
}

// LoadModel reads a model, and checks that a registry can take it.
func LoadModel(name string) (*Model, error) {
	file, err := Load(name, nil)
	if err != nil {
		return nil, err
	}
	if len(file.Model) == 0 {
		return nil, errors.New(name + " describes no node types: a model has a TreeNodesModel, as treefile.ModelOf writes it")
	}
	m := &Model{file: file}
	registry, _ := m.newRegistry()
	_, err = registry.Compile(ai.Define("", nil, ai.Use("AlwaysSuccess")))
	if err != nil {
		faults := DiagnosticsOf(err)
		for i := range faults {
			faults[i].Pos.File = name
		}
		return nil, faults
	}
	return m, nil
}

// Registry returns a new registry that refuses the trees that the game's own would.
func (m *Model) Registry() *ai.Registry[Run] {
	registry, _ := m.newRegistry()
	return registry
}

// newRegistry also returns the roles of the model's types.
func (m *Model) newRegistry() (*ai.Registry[Run], map[string]Role) {
	r := registrar[Run]{registry: ai.NewRegistry[Run](), result: (*Run).Result}
	treefile.Declare(r.registry, m.file)
	roles := map[string]Role{}
	for _, t := range m.file.Model {
		if builtIn, taken := r.registry.Type(t.Name); taken && !replaces(t, builtIn) {
			continue
		}
		sub := modelledSubstitute(t)
		roles[t.Name] = sub.role
		r.add(sub)
	}
	return r.registry, roles
}

// adapt changes nothing in the trees but the types that are to run as others.
func (m *Model) adapt(file *treefile.File, runAs map[string]string) (*ai.Registry[Run], *adapter) {
	registry, roles := m.newRegistry()
	a := &adapter{
		def:        &ai.Definition{Main: file.Definition.Main, Enums: file.Definition.Enums},
		registered: byName(registry.Types()),
		runAs:      runAs,
		roles:      roles,
		isStrict:   true,
	}
	for _, written := range file.Definition.Trees {
		tree := *written
		tree.Children = a.adaptAll(tree.Children)
		a.def.Trees = append(a.def.Trees, &tree)
	}
	return registry, a
}

// replaces reports whether a model's type is the game's own namesake of a built-in one.
func replaces(t, builtIn ai.NodeType) bool {
	sameName := func(a, b ai.PortInfo) bool { return a.Name == b.Name }
	return builtIn.Replaceable && (t.Kind != builtIn.Kind || !slices.EqualFunc(t.Ports, builtIn.Ports, sameName))
}

func modelledSubstitute(t ai.NodeType) *substitute {
	// A model with no details calls a service a decorator.
	if t.Kind == ai.KindDecorator && portIndex(t, "interval") >= 0 && portIndex(t, "deviation") >= 0 {
		t.Kind = ai.KindService
	}
	s := substituteFor(t, t.Kind)
	s.isRanked = t.Ranked
	s.hasScores = t.Traits.Scores
	s.typedPorts = slices.DeleteFunc(slices.Clone(t.Ports), func(port ai.PortInfo) bool { return s.declaresItself(port.Name) })
	return s
}

// declareTyped declares a port so that a node's value for it is checked, though never used.
func declareTyped(s *ai.Setup, info ai.PortInfo) {
	port := info.Port
	port.TypeName = cmp.Or(port.TypeName, info.Type.String())
	switch info.Role {
	case ai.RoleOutput:
		ai.HostOutput[ai.Value](s, port)
	case ai.RolePerChild:
		ai.PerChild(s, info.Port)
	case ai.RoleScript:
		ai.Expression(s, info.Port)
	case ai.RoleSetting:
		declareSetting(s, info)
	default:
		ai.HostInput[ai.Value](s, port)
	}
}

func declareSetting(s *ai.Setup, info ai.PortInfo) {
	switch info.Type {
	case ai.TypeBool:
		ai.Setting[bool](s, info.Port)
	case ai.TypeInt:
		ai.Setting[int](s, info.Port)
	case ai.TypeFloat:
		ai.Setting[float64](s, info.Port)
	case ai.TypeVector:
		ai.Setting[ai.Vector](s, info.Port)
	case ai.TypeEntity:
		ai.Setting[ai.Entity](s, info.Port)
	default:
		ai.Setting[string](s, info.Port)
	}
}
