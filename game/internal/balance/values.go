package balance

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// maxPoints bounds a sweep.
const maxPoints = 200

// ParseList reads numbers parted by commas, or by semicolons as in a tree file.
func ParseList(text string) ([]float64, error) {
	return parseNumbers(strings.ReplaceAll(text, ";", ","), ",")
}

func parseNumbers(text, separator string) ([]float64, error) {
	var values []float64
	for word := range strings.SplitSeq(text, separator) {
		v, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
		if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, fmt.Errorf("%q is not a number", word)
		}
		values = append(values, v)
	}
	return values, nil
}

// ParseRange reads the values of a sweep: FROM:TO:STEP, FROM:TO for five, or a list.
func ParseRange(text string) ([]float64, error) {
	const (
		usualSteps = 4
		digits     = 12
	)
	tooMany := fmt.Errorf("a sweep has at most %d values", maxPoints)
	if !strings.Contains(text, ":") {
		values, err := ParseList(text)
		if len(values) > maxPoints {
			return nil, tooMany
		}
		return values, err
	}
	numbers, err := parseNumbers(text, ":")
	if err != nil {
		return nil, err
	}
	from := numbers[0]
	to := numbers[1]
	step := math.Abs(to/usualSteps - from/usualSteps)
	if len(numbers) > 2 {
		step = math.Abs(numbers[2])
	}
	switch {
	case len(numbers) > 3:
		return nil, errors.New("a range is FROM:TO or FROM:TO:STEP")
	case from == to:
		return []float64{from}, nil
	case step == 0:
		return nil, errors.New("the step cannot be 0")
	}
	steps := math.Abs(to-from)/step + 1e-9
	if steps >= maxPoints {
		return nil, tooMany
	}
	values := make([]float64, int(steps)+1)
	for i := range values {
		// Through text, so that three steps of 0.1 make 0.3.
		v := from + float64(math.Copysign(step, to-from)*float64(i))
		values[i], _ = strconv.ParseFloat(strconv.FormatFloat(v, 'f', digits, 64), 64)
	}
	return values, nil
}
