// Package script is the expression language of guards and scripts. Source is
// compiled once, with its names resolved to the caller's references, and
// evaluates numbers and booleans without allocating.
package script

import (
	"errors"
	"fmt"
	"slices"
)

const (
	maxSource  = 1 << 16
	maxNesting = 200
)

// Use says what an expression does with a name.
type Use uint8

// The uses of a name.
const (
	Read Use = iota
	Write
	Create
)

// A Resolver gives the reference by which an Env will know a name, and the
// name's declared kind, or Unknown.
type Resolver func(name string, use Use) (ref int, kind Kind)

// An Expr is a compiled script. It is immutable.
type Expr struct {
	root   *term
	guard  bool // unset keys make comparisons false, where a script fails
	writes bool
}

type term struct {
	op       op
	kind     Kind // what it will give, as far as is known
	value    Value
	ref      int    // of a name or an assignment's target
	name     string // the same, as written
	operands []*term
	chain    []op // the comparisons between neighbouring operands, or an assignment's arithmetic
}

// Compile compiles a script.
func Compile(source string, resolve Resolver) (*Expr, error) {
	if len(source) > maxSource {
		return nil, fmt.Errorf("the script is longer than the limit of %d bytes", maxSource)
	}
	tokens, err := lex(source)
	if err != nil {
		return nil, err
	}
	p := parser{source: source, tokens: tokens, resolve: resolve}
	root := p.statements()
	if p.err != nil {
		return nil, p.err
	}
	return &Expr{root: root, writes: p.writes}, nil
}

// CompileGuard compiles a test that changes nothing, and in which a
// comparison with an unset key is false.
func CompileGuard(source string, resolve Resolver) (*Expr, error) {
	e, err := Compile(source, resolve)
	switch {
	case err != nil:
		return nil, err
	case e.writes:
		return nil, errors.New("a test cannot assign: to compare, write ==")
	case e.root.kind == Vector || e.root.kind == Entity:
		return nil, fmt.Errorf("%s is not true or false: try isset(...)", e.root.describe())
	}
	e.guard = true
	return e, nil
}

// Writes reports whether e assigns to any key.
func (e *Expr) Writes() bool { return e.writes }

// Reads lists the references that e reads, in the order written.
func (e *Expr) Reads() []int { return e.root.appendReads(nil) }

func (t *term) appendReads(refs []int) []int {
	if t.op == opLoad || t.op == opIsSet {
		return append(refs, t.ref)
	}
	for _, operand := range t.operands {
		refs = operand.appendReads(refs)
	}
	return refs
}

type parser struct {
	source  string
	tokens  []token // those left; the last is tokenEnd
	resolve Resolver
	nesting int
	writes  bool
	err     error
}

// fail keeps the first error, and ends the input so that every loop stops.
func (p *parser) fail(at token, message string) *term {
	if p.err == nil {
		p.err = errorAt(p.source, at.offset, message)
	}
	p.tokens = p.tokens[len(p.tokens)-1:]
	return &term{}
}

func (p *parser) unexpected(wanted string) *term {
	next := p.tokens[0]
	if next.kind == tokenEnd {
		return p.fail(next, "expected "+wanted+", found the end")
	}
	return p.fail(next, fmt.Sprintf("expected %s, found %q", wanted, next.text))
}

func (p *parser) accept(symbol string) bool {
	found := p.tokens[0].kind == tokenSymbol && p.tokens[0].text == symbol
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

func (p *parser) acceptOp(ops []op) (op, bool) {
	i := slices.IndexFunc(ops, func(o op) bool { return p.accept(o.symbol()) })
	if i < 0 {
		return 0, false
	}
	return ops[i], true
}

func (p *parser) expect(symbol string) {
	if !p.accept(symbol) {
		p.unexpected(symbol)
	}
}

func (p *parser) checked(at token, t *term) *term {
	if err := t.inferKind(); err != nil {
		return p.fail(at, err.Error())
	}
	return t
}

func (p *parser) statements() *term {
	list := []*term{p.expression()}
	for p.tokens[0].kind != tokenEnd {
		// The standard lets the ; go, as people do who write a statement a line.
		if !p.accept(";") && !p.atAssignment() {
			return p.unexpected("an operator or ;")
		}
		if next := p.tokens[0]; next.kind != tokenEnd && next.text != ";" {
			list = append(list, p.expression())
		}
	}
	if len(list) == 1 {
		return list[0]
	}
	return &term{op: opStatements, operands: list, kind: list[len(list)-1].kind}
}

func (p *parser) nested(parse func() *term) *term {
	if p.nesting == maxNesting {
		return p.fail(p.tokens[0], fmt.Sprintf("nested deeper than the limit of %d", maxNesting))
	}
	p.nesting++
	defer func() { p.nesting-- }()
	return parse()
}

func (p *parser) expression() *term { return p.nested(p.assignment) }

func (p *parser) atAssignment() bool {
	return p.tokens[0].kind == tokenName && p.tokens[1].kind == tokenSymbol &&
		slices.Contains([]string{":=", "=", "+=", "-=", "*=", "/="}, p.tokens[1].text)
}

func (p *parser) assignment() *term {
	if !p.atAssignment() {
		return p.conditional()
	}
	target := p.tokens[0]
	t, use := &term{op: opAssign, name: target.text}, Write
	switch symbol := p.tokens[1].text; symbol {
	case ":=":
		t.op, use = opCreate, Create
	case "=":
	default:
		arithmetic := []op{opAdd, opSubtract, opMultiply, opDivide}
		t.chain = slices.DeleteFunc(arithmetic, func(o op) bool { return o.symbol() != symbol[:1] })
	}
	p.tokens, p.writes = p.tokens[2:], true
	t.ref, t.kind = p.resolve(target.text, use)
	t.operands = []*term{p.expression()}
	return p.checked(target, t)
}

func (p *parser) conditional() *term {
	test := p.binary(0)
	at := p.tokens[0]
	if !p.accept("?") {
		return test
	}
	then := p.expression()
	p.expect(":")
	return p.checked(at, &term{op: opChoose, operands: []*term{test, then, p.expression()}})
}

// operatorsAt lists the binary operators of one level, loosest first.
func operatorsAt(level int) []op {
	return [...][]op{
		{opOr},
		{opAnd},
		{opEqual, opNotEqual, opLess, opLessEqual, opGreater, opGreaterEqual},
		{opBitOr, opBitXor},
		{opBitAnd},
		{opAdd, opSubtract, opJoin},
		{opMultiply, opDivide},
		nil,
	}[level]
}

func (p *parser) binary(level int) *term {
	ops := operatorsAt(level)
	if ops == nil {
		return p.prefix()
	}
	left, chained := p.binary(level+1), false
	for {
		at := p.tokens[0]
		o, ok := p.acceptOp(ops)
		if !ok {
			return left
		}
		right := p.binary(level + 1)
		switch {
		case chained:
			left.operands, left.chain = append(left.operands, right), append(left.chain, o)
		case o.compares():
			left, chained = &term{op: opCompare, operands: []*term{left, right}, chain: []op{o}}, true
		default:
			left = &term{op: o, operands: []*term{left, right}}
		}
		left = p.checked(at, left)
	}
}

func (p *parser) prefix() *term {
	at := p.tokens[0]
	if o, ok := p.acceptOp([]op{opNegate, opNot, opBitNot}); ok {
		return p.checked(at, &term{op: o, operands: []*term{p.nested(p.prefix)}})
	}
	if p.accept("(") {
		inner := p.expression()
		p.expect(")")
		return inner
	}
	switch at.kind {
	case tokenLiteral:
		p.tokens = p.tokens[1:]
		return &term{op: opLiteral, value: at.value, kind: at.value.Kind}
	case tokenName:
		p.tokens = p.tokens[1:]
		if p.accept("(") {
			return p.call(at)
		}
		ref, kind := p.resolve(at.text, Read)
		return &term{op: opLoad, ref: ref, name: at.text, kind: kind}
	default:
		return p.unexpected("a value")
	}
}

func (p *parser) call(function token) *term {
	if function.text != "isset" {
		return p.fail(function, fmt.Sprintf("unknown function %s: the only one is isset", function.text))
	}
	key := p.tokens[0]
	if key.kind != tokenName {
		return p.unexpected("a key")
	}
	p.tokens = p.tokens[1:]
	p.expect(")")
	ref, _ := p.resolve(key.text, Read)
	return &term{op: opIsSet, ref: ref, name: key.text, kind: Float}
}
