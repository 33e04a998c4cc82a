package balance

import (
	"math"
	"slices"

	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/world"
)

// A Summary is how the runs of one variant went. Its JSON form is a promise to scripts.
type Summary struct {
	Runs int `json:"runs"`
	Won  int `json:"won"`
	// Lost leaves out the runs that were cut short, which are not won either.
	Lost    int      `json:"lost"`
	WinRate Interval `json:"win_rate"`
	Seconds Survival `json:"seconds"`
	// Damage has each source that did any, in the order of the kinds.
	Damage []Source `json:"damage"`
	// Behaviours are shares of the enemies' time, from 0 to 1.
	Behaviours map[string]float64 `json:"behaviours"`
	Waves      []Wave             `json:"waves"`
	// NeverRan has the top of each branch that no run entered. Absent lists
	// the kinds that no run met, whose nodes it leaves out.
	NeverRan []Node   `json:"never_ran"`
	Absent   []string `json:"absent"`
	// Problems are what went wrong in the trees of any run, each once.
	Problems []sim.Problem `json:"problems,omitempty"`
}

// An Interval is a rate, with its 95% Wilson confidence interval.
type Interval struct {
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Survival is how long the runs lasted.
type Survival struct {
	Mean   float64 `json:"mean"`
	Median float64 `json:"median"`
	// MeanWon is 0 if none was won.
	MeanWon float64 `json:"mean_won"`
}

// A Source is the damage that one behaviour of one kind did to the player.
type Source struct {
	Enemy     string  `json:"enemy"`
	Behaviour string  `json:"behaviour"`
	PerRun    float64 `json:"per_run"`
}

// A Wave sums up the runs that reached it. Seconds and Damage are their means.
type Wave struct {
	Number  int     `json:"wave"`
	Title   string  `json:"title"`
	Reached int     `json:"reached"`
	Lost    int     `json:"lost"`
	Seconds float64 `json:"seconds"`
	Damage  float64 `json:"damage"`
}

// A Node is one in an enemy's tree, named as its parameters are.
type Node struct {
	Name string `json:"name"`
	File string `json:"file"`
	Line int    `json:"line"`
}

// Wilson returns the rate of some successes in some trials. Unlike the normal
// approximation, its interval holds for few trials, and at rates of 0 and 1.
func Wilson(successes, trials int) Interval {
	if trials == 0 {
		return Interval{High: 1}
	}
	const (
		z  = 1.959964 // standard deviations, for 95%
		zz = z * z
	)
	k := float64(successes)
	n := float64(trials)
	middle := (k + zz/2) / (n + zz)
	half := z * math.Sqrt(k*(n-k)/n+zz/4) / (n + zz)
	return Interval{Rate: ratio(k, trials), Low: max(0, rounded(middle-half)), High: rounded(middle + half)}
}

// ratio is 0 if there is nothing to divide by.
func ratio(total float64, count int) float64 { return rounded(total / float64(max(count, 1))) }

// rounded drops digits that would only clutter CSV and JSON.
func rounded(v float64) float64 { return math.Round(v*1e4) / 1e4 }

func seconds(ticks, runs int) float64 { return ratio(float64(ticks)/world.TicksPerSecond, runs) }

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func (t *tally) summary() Summary {
	runs := len(t.ticks)
	s := Summary{
		Runs:    runs,
		Won:     t.won,
		Lost:    t.lost,
		WinRate: Wilson(t.won, runs),
		Seconds: Survival{Mean: seconds(sum(t.ticks), runs), MeanWon: seconds(t.wonTicks, t.won)},
		// These are empty and not nil, so that JSON has no null.
		Damage:     []Source{},
		Behaviours: map[string]float64{},
		Waves:      []Wave{},
		NeverRan:   []Node{},
		Absent:     []string{},
	}
	s.Problems = sim.Describe(t.sortedProblems())
	slices.Sort(t.ticks)
	if runs > 0 {
		s.Seconds.Median = seconds(t.ticks[(runs-1)/2]+t.ticks[runs/2], 2)
	}
	for b := range world.Behaviours {
		s.Behaviours[b.String()] = ratio(float64(t.behaviours[b]), sum(t.behaviours[:]))
	}
	for i, w := range t.waves {
		if w.reached > 0 {
			s.Waves = append(s.Waves, Wave{
				Number:  i + 1,
				Title:   t.rules.Waves[i].Title,
				Reached: w.reached,
				Lost:    w.lost,
				Seconds: seconds(w.ticks, w.reached),
				Damage:  w.damage.per(w.reached),
			})
		}
	}
	for i, k := range kindsOf(t.rules) {
		s.addKind(k, t.kinds[i])
	}
	return s
}

func (s *Summary) addKind(k *world.Kind, t kindTally) {
	if t.entered[0] == 0 {
		s.Absent = append(s.Absent, slug(k.ID))
		return
	}
	for b := range world.Behaviours {
		if t.damage[b] > 0 {
			s.Damage = append(s.Damage, Source{Enemy: slug(k.ID), Behaviour: b.String(), PerRun: t.damage[b].per(s.Runs)})
		}
	}
	paths := nodePaths(k)
	for i, node := range k.Program.Outline().Nodes {
		if t.entered[i] > 0 || t.entered[node.Parent] == 0 || node.Source == nil {
			continue
		}
		s.NeverRan = append(s.NeverRan, Node{Name: paths[i], File: node.Source.Pos.File, Line: node.Source.Pos.Line})
	}
}

// TotalDamage returns the damage that the player took in a run, from all sources.
func (s Summary) TotalDamage() float64 {
	return rounded(s.damageOf(func(Source) bool { return true }))
}
