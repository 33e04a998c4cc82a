package script

import (
	"fmt"
	"slices"
)

const (
	maxSource  = 1 << 16
	maxNesting = 200
)

// A term is one operator, name or literal of an expression.
type term struct {
	op       op
	kind     Kind  // what it will give, as far as is known
	typ      *Type // the same in full, if that is an object
	numeric  bool  // it gives a number or nothing: set by simplify
	size     int   // how many terms it is made of: set by simplify
	value    Value // of a literal
	key      Key   // of a name, or an assignment's target
	operands []*term
	chain    []op // the comparisons between neighbouring operands, or an assignment's arithmetic

	// word is the name of a field, of the item, of an enum's value that was
	// written without its enum, or of a key that nothing has declared so far.
	word      string
	ambiguous bool  // several enums have that value, and nothing has told which is meant
	doubt     error // what is wrong with that name, should it turn out to be no key
	asOrdinal bool  // it loads an enum's value as its place in the order: set by simplify

	function *Function
	builtIn  *builtIn
	spare    int // the first of those in the Workspace that it uses
}

// gives notes the type of what t gives.
func (t *term) gives(typ *Type) { t.kind, t.typ = typ.Kind, typ.IfObject() }

func parse(source string, scope Scope) (*term, error) {
	if len(source) > maxSource {
		return nil, fmt.Errorf("the script is longer than the limit of %d bytes", maxSource)
	}
	tokens, err := lex(source)
	if err != nil {
		return nil, err
	}
	p := parser{source: source, tokens: tokens, scope: scope}
	root := p.statements()
	p.checkWords()
	return root, p.err
}

type parser struct {
	source  string
	tokens  []token // those left; the last is tokenEnd
	scope   Scope
	words   []wordUse
	nesting int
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
	last := list[len(list)-1]
	return &term{op: opStatements, operands: list, kind: last.kind, typ: last.typ}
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
	t := &term{op: opAssign}
	use := Write
	switch symbol := p.tokens[1].text; symbol {
	case ":=":
		t.op = opCreate
		use = Create
	case "=":
	default:
		arithmetic := []op{opAdd, opSubtract, opMultiply, opDivide}
		t.chain = slices.DeleteFunc(arithmetic, func(o op) bool { return o.symbol() != symbol[:1] })
	}
	p.tokens = p.tokens[2:]
	t.key = p.scope.Key(target.text, use)
	t.kind, t.typ = t.key.Kind, t.key.Type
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
	left := p.binary(level + 1)
	chained := false
	for {
		at := p.tokens[0]
		o, ok := p.acceptOp(ops)
		if !ok {
			return left
		}
		right := p.binary(level + 1)
		switch {
		case chained:
			left.operands = append(left.operands, right)
			left.chain = append(left.chain, o)
		case o.compares():
			left = &term{op: opCompare, operands: []*term{left, right}, chain: []op{o}}
			chained = true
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
	return p.parts(p.value())
}

func (p *parser) value() *term {
	at := p.tokens[0]
	if p.accept("(") {
		inner := p.expression()
		p.expect(")")
		return inner
	}
	switch at.kind {
	case tokenLiteral:
		p.tokens = p.tokens[1:]
		return literalTerm(at.value)
	case tokenName:
		p.tokens = p.tokens[1:]
		if p.accept("(") {
			return p.call(at)
		}
		return p.name(at)
	default:
		return p.unexpected("a value")
	}
}
