// Package readable spells values for people, the same in every tool.
package readable

import (
	"math"
	"strconv"
	"strings"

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
	case ai.TypeList:
		return list(v)
	default:
		return v.String()
	}
}

// list spells the first few items, and counts the rest.
func list(v ai.Value) string {
	const most = 4
	var items []string
	for i := range min(v.Len(), most) {
		items = append(items, Value(v.Item(i)))
	}
	if v.Len() > most {
		items = append(items, "and "+strconv.Itoa(v.Len()-most)+" more")
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// Brief is Value for a narrow place, in which a long list is only counted.
func Brief(v ai.Value) string {
	const longest = 13
	switch text := Value(v); {
	case v.Type() != ai.TypeList || len(text) <= longest:
		return text
	case v.Len() == 1:
		return "1 item"
	}
	return strconv.Itoa(v.Len()) + " items"
}

// Score spells a number in few characters, for a bar or a mark.
func Score(f float64) string {
	switch size := math.Abs(f); {
	case size >= 100:
		f = math.Round(f)
	case size >= 10:
		f = math.Round(f*10) / 10
	}
	return rounded(f)
}

// Number spells a number as [Value] does.
func Number(f float64) string { return rounded(f) }

// rounded keeps two decimals, or three digits of a number that is very small or very large.
func rounded(f float64) string {
	if size := math.Abs(f); size < 0.1 || size > 1e12 {
		return strconv.FormatFloat(f, 'g', 3, 64)
	}
	return strconv.FormatFloat(math.Round(f*100)/100, 'f', -1, 64)
}
