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
		if t.operands[1].kind == t.operands[2].kind {
			t.kind = t.operands[1].kind
		}
		return t.checkOperands(t.operands[:1], true)
	case opJoin:
		t.kind = String
		return nil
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
	fits := t.kind == Unknown || source.kind == Unknown || source.kind == t.kind ||
		source.kind == String || source.kind.Numeric() && t.kind.Numeric()
	if source.op == opLiteral && t.chain == nil {
		_, err := source.value.As(t.kind)
		fits = err == nil
	}
	if !fits {
		return fmt.Errorf("the %s key %s cannot hold %s", t.kind, t.key.Label, source.describe())
	}
	return nil
}

func checkComparison(o op, a, b *term) error {
	structured := a.kind >= Vector || b.kind >= Vector
	mixed := a.kind != b.kind && a.kind != Unknown && b.kind != Unknown
	if structured && (mixed || o > opNotEqual) || mixed && (a.isWord() || b.isWord()) {
		return fmt.Errorf("%s cannot compare %s with %s", o.symbol(), a.describe(), b.describe())
	}
	return nil
}

// isWord reports whether t is a string literal that does not read as a number.
func (t *term) isWord() bool {
	_, number := t.value.Number()
	return t.op == opLiteral && !number
}

func (t *term) describe() string {
	switch t.op {
	case opLoad:
		return fmt.Sprintf("the %s key %s", t.kind, t.key.Label)
	case opLiteral:
		return fmt.Sprintf("%q", t.value)
	default:
		return "a value of type " + t.kind.String()
	}
}
