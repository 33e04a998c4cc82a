// Package script is the expression language of guards and scripts.
//
// Source goes through four stages: lex.go cuts it into tokens, parse.go and
// check.go make a tree of typed terms, simplify.go works out its constant
// parts, and the code_ files turn each term into a Go function. A guard that
// only compares keys with constants also gets a [Table], which needs no calls.
// Nothing allocates but joining strings, converting an object and reporting an error.
package script

import (
	"cmp"
	"errors"
	"fmt"
)

// An Expr is a compiled script. It is immutable.
type Expr struct {
	test    testCode
	run     valueCode
	table   *Table
	kind    Kind
	cost    int
	mayFail bool

	reads       []int
	assignments []Assignment
	words       []string
	doubts      []Doubt
	worldRead   string
	needsEnv    bool
	needsAgent  bool
}

// A Doubt is about a name that stands where an enum's value should, and is none.
// Err says so, and holds unless the name turns out to be a key's.
type Doubt struct {
	Ref int
	Err error
}

// An Assignment is one write that a script may make.
type Assignment struct {
	Ref int
	// Constant is the value written, or unset if only a run can tell.
	Constant Value
}

// Compile compiles a script, in which reading an unset key is an error.
func Compile(source string, scope Scope) (*Expr, error) {
	root, err := parse(source, scope)
	if err != nil {
		return nil, err
	}
	return coder{}.expr(root), nil
}

// CompileGuard compiles a test that changes nothing, and in which a
// comparison with an unset key is false.
func CompileGuard(source string, scope Scope) (*Expr, error) {
	root, err := parse(source, scope)
	if err != nil {
		return nil, err
	}
	e := coder{guard: true}.expr(root)
	switch {
	case e.Writes():
		return nil, errors.New("a test cannot assign: to compare, write ==")
	case root.kind >= Vector:
		return nil, fmt.Errorf("%s is not true or false: try isset(...)", root.describe())
	}
	e.table = newTable(root)
	return e, nil
}

// CompileValue compiles an expression that changes nothing and gives any value.
// As in a guard, an unset key is no error: what is worked out from it is unset.
func CompileValue(source string, scope Scope) (*Expr, error) {
	root, err := parse(source, scope)
	if err != nil {
		return nil, err
	}
	c := coder{guard: true}
	e := c.expr(root)
	if e.Writes() {
		return nil, errors.New("it cannot assign: to compare, write ==")
	}
	e.run = c.value(root)
	e.kind = root.kind
	return e, nil
}

// Kind is that of what an expression from [CompileValue] gives, or Unknown if only a run can tell.
func (e *Expr) Kind() Kind { return e.kind }

// Value evaluates an expression from [CompileValue].
func (e *Expr) Value(f Frame) (Value, error) { return e.run(f) }

// A coder turns terms into functions. Each term can be coded in three ways: to
// give a truth, a number or any value. Its parent asks for the one that it
// needs, so that numbers and truths are never wrapped in a Value.
type coder struct {
	// guard means that an unset key makes comparisons false. Otherwise it is an error.
	guard bool
}

func (c coder) expr(root *term) *Expr {
	e := &Expr{}
	e.noteNames(root)
	c.simplify(root)
	e.test = c.test(root)
	e.mayFail = !c.guard || !root.numeric
	if !c.guard {
		e.run = c.value(root)
	}
	e.survey(root)
	return e
}

// noteNames notes the bare words at and below t, before simplify drops any.
func (e *Expr) noteNames(t *term) {
	if t.op == opLiteral && t.word != "" {
		e.words = append(e.words, t.word)
	}
	if t.doubt != nil {
		e.doubts = append(e.doubts, Doubt{t.key.Ref, t.doubt})
	}
	for _, operand := range t.operands {
		e.noteNames(operand)
	}
}

// survey notes what t and the terms below it read, write and cost.
func (e *Expr) survey(t *term) {
	e.cost += 1 + len(t.value.Text)/TextPerWork
	e.mayFail = e.mayFail || t.mayFail()
	e.worldRead = cmp.Or(e.worldRead, t.worldRead())
	switch t.op {
	case opCall:
		e.cost += callWork
		e.needsAgent = e.needsAgent || t.function.ReadsWorld
		e.needsEnv = true
	case opItem, opIndex, opField, opBuiltIn:
		e.cost++
		e.needsEnv = true
	case opLoad, opIsSet:
		e.reads = append(e.reads, t.key.Ref)
	case opCreate, opAssign:
		write := Assignment{Ref: t.key.Ref}
		if source := t.operands[0]; source.op == opLiteral && t.chain == nil {
			write.Constant = source.value
		}
		e.assignments = append(e.assignments, write)
	default:
	}
	for _, operand := range t.operands {
		e.survey(operand)
	}
}

// Run evaluates a script, but not a guard, for its effects.
func (e *Expr) Run(f Frame) error {
	_, err := e.run(f)
	return err
}

// Test evaluates e as a condition. On an error it is false.
func (e *Expr) Test(f Frame) (bool, error) { return e.test(f) }

// Table returns a quicker way to test a guard, or nil if there is none.
func (e *Expr) Table() *Table { return e.table }

// MayFail is false for a guard that gives no error on any values, short of a [LimitError].
func (e *Expr) MayFail() bool { return e.mayFail }

// Cost is the work of one evaluation, apart from the strings that it handles.
func (e *Expr) Cost() int { return e.cost }

// Writes reports whether e assigns to any key.
func (e *Expr) Writes() bool { return len(e.assignments) > 0 }

// Assignments lists the writes that e may make.
func (e *Expr) Assignments() []Assignment { return e.assignments }

// Reads lists the references that e reads, in the order written.
func (e *Expr) Reads() []int { return e.reads }

// IsConstant reports whether e can be evaluated on the zero Frame, and so always gives the same.
func (e *Expr) IsConstant() bool { return !e.needsEnv && !e.Writes() && len(e.reads) == 0 }

// WorldRead names the first function or field by which e reads more than the blackboard, or is empty.
func (e *Expr) WorldRead() string { return e.worldRead }

// NeedsAgent reports whether e calls a function that takes [Workspace.Agent].
func (e *Expr) NeedsAgent() bool { return e.needsAgent }

// Words lists the names that e takes for enums' values, since no key had them.
func (e *Expr) Words() []string { return e.words }

// Doubts lists the names that may be misspelt values of an enum.
func (e *Expr) Doubts() []Doubt { return e.doubts }
