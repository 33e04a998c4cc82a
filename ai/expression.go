package ai

import "example.com/thicket/ai/internal/script"

// code declares a parameter that is a script.
func (s *Setup) code(name, doc string) *script.Expr {
	expr, _ := s.expression(name, doc, script.Compile)
	return expr
}

// test declares a parameter that is a guard, and returns the keys that it reads.
func (s *Setup) test(name, doc string) (*script.Expr, []*slot) {
	return s.expression(name, doc, script.CompileGuard)
}

type compileFunc func(string, script.Scope) (*script.Expr, error)

func (s *Setup) expression(name, doc string, compile compileFunc) (*script.Expr, []*slot) {
	text, ok := s.declare(PortInfo{Port: Port{Name: name, Doc: doc}, Type: TypeString, Role: RoleScript})
	if !ok {
		return nil, nil
	}
	return s.compileScript(name, text, compile)
}

func (s *Setup) compileScript(attr, text string, compile compileFunc) (*script.Expr, []*slot) {
	p := s.program
	var slots []*slot
	seen := map[*slot]bool{}
	key := func(name string, use script.Use) script.Key {
		sl := s.key(name, use == script.Create, false)
		if !seen[sl] {
			seen[sl] = true
			slots = append(slots, sl)
		}
		p.refs = append(p.refs, scriptRef{sl, s.node})
		return script.Key{
			Ref: len(p.refs) - 1, Kind: sl.kind, Type: sl.typ, Label: s.keyLabel(name),
			InMemory: sl.storage == inBlock, ValueAt: uint32(sl.value), IsSetAt: uint32(sl.isSet),
		}
	}
	scope := script.Scope{Vocabulary: p.vocabulary, Key: key, IsKey: s.scope.hasKey, Spares: p.reserveSpares, Item: s.item}
	expr, err := compile(text, scope)
	if err != nil {
		s.Refuse(attr + ": " + err.Error())
		return nil, nil
	}
	for _, write := range expr.Assignments() {
		s.compiler.noteWrite(p.refs[write.Ref].slot, write.Constant)
	}
	s.checkWords(attr, expr)
	s.noteWorldRead(expr)
	return expr, slots
}

// A scriptRef is a name in one node's script.
type scriptRef struct {
	slot *slot
	node *node
}

// scriptEnv is a state as scripts see it.
type scriptEnv state

func (in *state) frame() script.Frame {
	return script.Frame{Memory: in.mem.base, Env: (*scriptEnv)(in)}
}

func (e *scriptEnv) Load(ref int) script.Value { return (*state)(e).peek(e.env.program.refs[ref].slot) }

func (e *scriptEnv) Store(ref int, v script.Value) error {
	target := e.env.program.refs[ref]
	return (*state)(e).storeWithinLimits(target.slot, v, target.node)
}

func (e *scriptEnv) SpendOnText(bytes int) error { return (*state)(e).spendOnText(bytes) }

func (e *scriptEnv) Spend(work int) error { return (*state)(e).afford(work) }

func (e *scriptEnv) Workspace() *script.Workspace { return (*state)(e).workspace() }

// check evaluates a condition. If that fails, it reports why and ok is false.
func (in *state) check(n *node, expr *script.Expr) (truth, ok bool) {
	in.work += int32(expr.Cost())
	truth, err := expr.Test(in.frame())
	return truth, err == nil || in.accept(n, err)
}

// holds is check for a guard, which an error makes false.
func (in *state) holds(n *node, guard *script.Expr) bool {
	in.work += int32(guard.Cost())
	truth, err := guard.Test(in.frame())
	if err != nil {
		in.accept(n, err)
	}
	return truth
}

// execute runs a script, which may be nil, and reports whether all went well.
func (in *state) execute(n *node, expr *script.Expr) bool {
	if expr == nil {
		return true
	}
	in.work += int32(expr.Cost())
	err := expr.Run(in.frame())
	return err == nil || in.accept(n, err)
}
