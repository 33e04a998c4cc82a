// Package readable spells values for people, the same in every tool.
package readable

import (
	"math"
	"strconv"

	"example.com/thicket/ai"
)

// Value spells a value with its numbers rounded and its text quoted.
func Value(v ai.Value) string {
	switch v.Type() {
	case ai.TypeFloat:
		f, _ := ai.As[float64](v)
		return rounded(f)
	case ai.TypeVector:
		p, _ := ai.As[ai.Vector](v)
		return "(" + rounded(p.X) + ", " + rounded(p.Y) + ")"
	case ai.TypeString:
		return strconv.Quote(v.String())
	case ai.TypeEntity:
		return "#" + v.String()
	default:
		return v.String()
	}
}

// rounded keeps two decimals, or three digits of a number that is very small or very large.
func rounded(f float64) string {
	if size := math.Abs(f); size < 0.1 || size > 1e12 {
		return strconv.FormatFloat(f, 'g', 3, 64)
	}
	return strconv.FormatFloat(math.Round(f*100)/100, 'f', -1, 64)
}
