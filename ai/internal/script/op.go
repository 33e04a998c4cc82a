package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

type op uint8

const (
	opLiteral op = iota
	opLoad
	opIsSet
	opHasValue
	opItem
	opIndex
	opField
	opCall
	opBuiltIn
	opCreate
	opAssign
	opStatements
	opChoose
	opCompare
	opOr
	opAnd
	opNot
	opNegate
	opBitNot
	opBitOr
	opBitXor
	opBitAnd
	opAdd
	opSubtract
	opJoin
	opMultiply
	opDivide
	opEqual
	opNotEqual
	opLess
	opLessEqual
	opGreater
	opGreaterEqual
)

// maxText stops a script that doubles a string on every tick.
const maxText = 1 << 20

func (o op) symbol() string {
	return [...]string{
		opChoose: "?", opOr: "||", opAnd: "&&", opNot: "!", opNegate: "-", opBitNot: "~",
		opBitOr: "|", opBitXor: "^", opBitAnd: "&", opAdd: "+", opSubtract: "-", opJoin: "..",
		opMultiply: "*", opDivide: "/", opEqual: "==", opNotEqual: "!=", opLess: "<",
		opLessEqual: "<=", opGreater: ">", opGreaterEqual: ">=",
	}[o]
}

func (o op) compares() bool { return o >= opEqual }

// truthValue follows the standard, in which true and false are the reals 1 and 0.
func truthValue(b bool) Value {
	if b {
		return OfFloat(1)
	}
	return OfFloat(0)
}

func (v Value) truth() (bool, error) {
	f, ok := v.Number()
	if !ok && v.IsSet() {
		return false, fmt.Errorf("the %s %q is not true or false", v.TypeName(), v.Brief())
	}
	return f != 0, nil
}

// apply works out a binary operator that is not a comparison or a logical one.
func (o op) apply(a, b Value) (Value, error) {
	if !a.IsSet() || !b.IsSet() {
		return Value{}, nil
	}
	if o == opJoin || o == opAdd && a.Kind == String && b.Kind == String {
		if a.Kind >= Host || b.Kind >= Host {
			return Value{}, fmt.Errorf(".. cannot join %s and %s", a.TypeName(), b.TypeName())
		}
		if len(a.Text)+len(b.Text) > maxText {
			return Value{}, LimitError(fmt.Sprintf("the string is longer than the limit of %d bytes", maxText))
		}
		return OfString(a.joinText() + b.joinText()), nil
	}
	if !a.Kind.Numeric() || !b.Kind.Numeric() {
		return Value{}, fmt.Errorf("%s takes numbers, not %s and %s", o.symbol(), a.TypeName(), b.TypeName())
	}
	if o == opBitAnd || o == opBitOr || o == opBitXor {
		return o.applyToBits(a, b)
	}
	x, err := o.calculate(a.Float(), b.Float())
	return OfFloat(x), err
}

var errDivisionByZero = errors.New("division by zero")

func (o op) calculate(x, y float64) (float64, error) {
	switch {
	case o == opAdd:
		return x + y, nil
	case o == opSubtract:
		return x - y, nil
	case o == opMultiply:
		return x * y, nil
	case y == 0:
		return 0, errDivisionByZero
	}
	return x / y, nil
}

func (o op) applyToBits(a, b Value) (Value, error) {
	i, errA := a.whole()
	j, errB := b.whole()
	switch o {
	case opBitAnd:
		i &= j
	case opBitOr:
		i |= j
	default:
		i ^= j
	}
	return OfFloat(float64(i)), cmp.Or(errA, errB)
}

func (v Value) joinText() string {
	if v.Kind == Float {
		return strconv.FormatFloat(v.Float(), 'f', 6, 64)
	}
	return v.String()
}

func (o op) compare(a, b Value) (bool, error) {
	switch {
	case a.Kind.Numeric() && b.Kind.Numeric():
		return o.holdsBetween(a.Float(), b.Float()), nil
	case !a.IsSet() || !b.IsSet():
		return false, nil
	case a.Kind == b.Kind && o <= opNotEqual:
		return (a == b) == (o == opEqual), nil
	case a.Kind == Enum && (b.Kind == Enum || b.Kind == String), a.Kind == String && b.Kind == Enum:
		return o.compareEnum(a, b)
	case a.Kind == String && b.Kind == String:
		return o.holdsBetween(float64(strings.Compare(a.Text, b.Text)), 0), nil
	}
	x, okA := a.Number()
	y, okB := b.Number()
	if !okA || !okB {
		return false, fmt.Errorf("%s cannot compare the %s %q with the %s %q", o.symbol(), a.TypeName(), a.Brief(), b.TypeName(), b.Brief())
	}
	return o.holdsBetween(x, y), nil
}

// holdsBetween compares two numbers. As in the standard, NaN passes !=, <= and >=.
func (o op) holdsBetween(x, y float64) bool {
	switch o {
	case opLess:
		return x < y
	case opGreater:
		return x > y
	case opLessEqual:
		return !(x > y)
	case opGreaterEqual:
		return !(x < y)
	default:
		return (math.Abs(x-y) <= Epsilon) == (o == opEqual)
	}
}
