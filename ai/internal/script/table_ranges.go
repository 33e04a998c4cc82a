package script

import "math"

const (
	signBit      = 1 << 63
	infinityBits = 0x7FF << 52
)

// A wordSpan is the words from first to last.
type wordSpan struct {
	first, last uint64
}

// A stretch is a span of words in which the number only rises, or only falls.
type stretch struct {
	wordSpan
	number func(word uint64) float64
}

// stretchesOf parts all the words of a kind of key into stretches, in order.
func stretchesOf(kind Kind) []stretch {
	always := func(x float64) func(uint64) float64 { return func(uint64) float64 { return x } }
	switch kind {
	case Bool:
		return []stretch{{wordSpan{0, 0}, always(0)}, {wordSpan{1, math.MaxUint64}, always(1)}}
	case Int, Enum:
		number := func(word uint64) float64 { return float64(int64(word)) }
		return []stretch{{wordSpan{0, signBit - 1}, number}, {wordSpan{signBit, math.MaxUint64}, number}}
	default:
		return []stretch{
			{wordSpan{0, infinityBits}, math.Float64frombits},
			{wordSpan{infinityBits + 1, signBit - 1}, always(math.NaN())},
			{wordSpan{signBit, signBit + infinityBits}, math.Float64frombits},
			// No key holds a negative NaN (see floatBits), so these go with their neighbour.
			{wordSpan{signBit + infinityBits + 1, math.MaxUint64}, always(math.Inf(-1))},
		}
	}
}

// wordsThatPass returns the words of a key whose numbers pass a comparison with
// a constant. It finds their edges by trying the comparison itself, so the two
// agree on every word, whatever the rounding.
func wordsThatPass(kind Kind, constant float64, passes func(float64) bool) []wordRange {
	var ranges []wordRange
	for _, s := range stretchesOf(kind) {
		below := func(word uint64) bool { return s.number(word) < constant }
		equal := func(word uint64) bool { return s.number(word) == constant }
		wordPasses := func(word uint64) bool { return passes(s.number(word)) }
		// On each side of the constant, the answer changes at most once.
		for _, part := range cut(cut(cut([]wordSpan{s.wordSpan}, below), equal), wordPasses) {
			if wordPasses(part.first) {
				ranges = appendSpan(ranges, part)
			}
		}
	}
	if last := len(ranges) - 1; last > 0 && ranges[last].next() == ranges[0].low {
		ranges[last].width += ranges[0].width + 1
		return ranges[1:]
	}
	return ranges
}

// next is the word after the range.
func (r wordRange) next() uint64 { return r.low + r.width + 1 }

func appendSpan(ranges []wordRange, s wordSpan) []wordRange {
	if last := len(ranges) - 1; last >= 0 && ranges[last].next() == s.first {
		ranges[last].width = s.last - ranges[last].low
		return ranges
	}
	return append(ranges, wordRange{low: s.first, width: s.last - s.first})
}

// cut parts each span where a property changes, which it does at most once in a span.
func cut(spans []wordSpan, property func(word uint64) bool) []wordSpan {
	var parts []wordSpan
	for _, s := range spans {
		atFirst := property(s.first)
		if property(s.last) == atFirst {
			parts = append(parts, s)
			continue
		}
		before, after := s.first, s.last
		for after-before > 1 {
			if middle := before + (after-before)/2; property(middle) == atFirst {
				before = middle
			} else {
				after = middle
			}
		}
		parts = append(parts, wordSpan{s.first, before}, wordSpan{after, s.last})
	}
	return parts
}
