package world

// Run is the game proper: the waves of the rules in order, and a win after the last.
const Run runMode = 0

type runMode int

func (runMode) rules() modeRules {
	plan := wavePlan{
		wave: func(w *World, number int) Wave {
			if number > len(w.rules.Waves) {
				return w.inventWave(number) // only a setup can start so late
			}
			return w.rules.Waves[number-1]
		},
		isLast: func(w *World, number int) bool { return number == len(w.rules.Waves) },
	}
	return modeRules{begin: plan.begin, afterStep: plan.advance}
}
