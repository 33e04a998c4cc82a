package script

import "fmt"

// inferKind works out what t gives, and refuses what could only fail when run.
func (t *term) inferKind() error {
	switch t.op {
	case opCreate, opAssign:
		return t.checkAssignment()
	case opCompare:
		t.kind = Float
		last := len(t.chain) - 1
		return checkComparison(t.chain[last], t.operands[last], t.operands[last+1])
	case opChoose:
		t.inferChoice()
		return t.checkOperands(t.operands[:1], true)
	case opJoin:
		t.kind = String
		for _, operand := range t.operands {
			if operand.kind >= Host {
				return fmt.Errorf(".. cannot take %s", operand.describe())
			}
		}
		return nil
	case opIndex:
		return t.checkIndex()
	case opField:
		return t.checkField()
	case opCall:
		return t.checkCall()
	case opBuiltIn:
		return t.checkBuiltIn()
	case opAdd:
		a, b := t.operands[0].kind, t.operands[1].kind
		if a.Numeric() || b.Numeric() {
			t.kind = Float
		}
		return t.checkOperands(t.operands, t.kind != Float)
	default:
		t.kind = Float
		return t.checkOperands(t.operands, t.op == opOr || t.op == opAnd || t.op == opNot)
	}
}

func (t *term) inferChoice() {
	if a, b := t.operands[1], t.operands[2]; a.typeName() == b.typeName() {
		t.kind, t.typ = a.kind, a.typ
	}
}

func (t *term) typeName() string { return NameOf(t.kind, t.typ) }

// fits reports whether what t gives may convert to a type.
func (t *term) fits(want *Type) bool {
	if t.typ != nil {
		return want.Takes(t.typ)
	}
	return want.Takes(&Type{Kind: t.kind, Name: t.kind.String()})
}

func (t *term) checkOperands(operands []*term, allowStrings bool) error {
	for _, operand := range operands {
		if operand.kind >= Vector || operand.kind == String && !allowStrings {
			return fmt.Errorf("%s cannot take %s", t.op.symbol(), operand.describe())
		}
	}
	return nil
}

func (t *term) checkAssignment() error {
	source := t.operands[0]
	if t.typ != nil {
		return t.checkObjectAssignment()
	}
	fits := t.kind == Unknown || source.kind == Unknown || source.kind == t.kind ||
		source.kind == String || source.kind.Numeric() && t.kind.Numeric() || source.kind == Enum && t.kind == String
	if source.op == opLiteral && t.chain == nil {
		_, err := source.value.As(t.kind)
		fits = err == nil
	}
	if !fits {
		return fmt.Errorf("the %s key %s cannot hold %s", t.kind, t.key.Label, source.describe())
	}
	return nil
}

func (t *term) checkObjectAssignment() error {
	source := t.operands[0]
	if t.chain != nil {
		return fmt.Errorf("%s= cannot take the %s key %s", t.chain[0].symbol(), t.typeName(), t.key.Label)
	}
	if err := source.expect(t.typ); err != nil {
		return err
	}
	if !source.fits(t.typ) {
		return fmt.Errorf("the %s key %s cannot hold %s", t.typeName(), t.key.Label, source.describe())
	}
	return nil
}

func checkComparison(o op, a, b *term) error {
	if err := shareType(a, b); err != nil {
		return err
	}
	mixed := a.typeName() != b.typeName() && a.kind != Unknown && b.kind != Unknown
	var wrong bool
	switch {
	case a.kind == Enum && b.kind <= Enum, b.kind == Enum && a.kind <= Enum:
		wrong = mixed && a.kind != String && b.kind != String
	case a.kind >= Vector || b.kind >= Vector:
		wrong = mixed || o > opNotEqual
	default:
		wrong = mixed && (a.isWord() || b.isWord())
	}
	if wrong {
		return fmt.Errorf("%s cannot compare %s with %s", o.symbol(), a.describe(), b.describe())
	}
	return nil
}

// shareType reads one side of a comparison by the type of the other, if that is an object.
func shareType(a, b *term) error {
	if a.typ == nil || a.op == opLiteral && b.typ != nil && (b.op != opLiteral || a.ambiguous) {
		a, b = b, a
	}
	// Beside a constant, an unknown name is meant for a key, and is no misspelt value.
	if a.typ == nil || a.op == opLiteral && b.op == opLoad {
		return nil
	}
	return b.expect(a.typ)
}

// isWord reports whether t is a string literal that does not read as a number.
func (t *term) isWord() bool {
	_, number := t.value.Number()
	return t.op == opLiteral && !number
}

func (t *term) describe() string {
	switch t.op {
	case opLoad:
		return fmt.Sprintf("the %s key %s", t.typeName(), t.key.Label)
	case opLiteral:
		return fmt.Sprintf("%q", t.value.String())
	default:
		return "a value of type " + t.typeName()
	}
}
