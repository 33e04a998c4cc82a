package world

// SkillsOf returns the skills that go with a sprite. One that is not known has a grunt's.
func SkillsOf(sprite string) [skillSlots]*Skill {
	var attack, hyper Skill
	var heal *Skill
	switch sprite {
	case "sprout", "player":
		attack = Skill{Name: "Jab", Range: 24, windUp: 10, lock: 3, blow: 6, recovery: 12,
			shape: Arc, reach: 36, width: 110, Damage: 12, push: 1.5}
		hyper = Skill{Name: "Whirl", Range: 50, windUp: 36, blow: 8, recovery: 44,
			shape: Ring, reach: 64, Damage: 32, push: 9}
	case "slinger":
		attack = Skill{Name: "Sling", Range: 260, effect: shoots, windUp: 18, lock: 2, blow: 4, recovery: 14, onTheMove: true,
			shape: Lane, reach: 320, width: 8, Damage: 12, speed: 11, thorns: 1}
		hyper = Skill{Name: "Hail", Range: 160, effect: shoots, windUp: 50, lock: 10, blow: 8, recovery: 60,
			shape: Arc, reach: 190, width: 60, Damage: 20, speed: 8, thorns: 7}
	case "archer":
		attack = Skill{Name: "Arrow", Range: 300, effect: shoots, windUp: 40, lock: 10, blow: 6, recovery: 30,
			shape: Lane, reach: 420, width: 8, Damage: 10, speed: 8, thorns: 1}
		hyper = Skill{Name: "Volley", Range: 180, effect: shoots, windUp: 75, lock: 20, blow: 8, recovery: 75, braced: true,
			shape: Arc, reach: 190, width: 56, Damage: 18, speed: 5.5, thorns: 7}
	case "charger":
		attack = Skill{Name: "Gore", Range: 24, windUp: 28, lock: 16, blow: 8, recovery: 30,
			shape: Arc, reach: 44, width: 150, Damage: 12, push: 8}
		hyper = Skill{Name: "Charge", Range: 300, effect: rushes, windUp: 62, lock: 20, blow: 42, recovery: 30, braced: true,
			shape: Lane, reach: 430, width: 42, Damage: 24, speed: 9.5}
	case "hunter":
		attack = Skill{Name: "Bite", Range: 100, windUp: 30, lock: 16, blow: 8, recovery: 34,
			shape: Lane, reach: 135, width: 22, Damage: 9, push: 5, speed: 11}
		hyper = Skill{Name: "Pounce", Range: 125, windUp: 62, lock: 16, blow: 8, recovery: 62, braced: true,
			shape: Spot, reach: 52, Damage: 20, push: 8, speed: 14}
	case "sentry":
		attack = Skill{Name: "Peck", Range: 55, windUp: 28, lock: 12, blow: 8, recovery: 36,
			shape: Lane, reach: 75, width: 26, Damage: 10, push: 5, speed: 4}
		hyper = Skill{Name: "Glare", Range: 260, windUp: 85, lock: 40, blow: 8, recovery: 75, braced: true,
			shape: Spot, reach: 70, Damage: 19, push: 7}
	case "healer":
		attack = Skill{Name: "Sting", Range: 45, windUp: 30, lock: 16, blow: 8, recovery: 40,
			shape: Lane, reach: 70, width: 20, Damage: 8, push: 5, speed: 3}
		hyper = Skill{Name: "Spores", Range: 60, effect: shoots, windUp: 70, blow: 8, recovery: 80, braced: true,
			shape: Ring, reach: 60, Damage: 14, speed: 3.5, thorns: 14}
		heal = &Skill{Name: "Heal", Range: 220, effect: heals, windUp: 45, blow: 1, recovery: 25, Damage: 15}
	case "toad":
		attack = Skill{Name: "Tongue", Range: 180, effect: lashes, windUp: 38, lock: 16, blow: 14, recovery: 24,
			shape: Lane, reach: 210, width: 20, Damage: 7, push: -12}
		hyper = Skill{Name: "Leap", Range: 110, windUp: 40, lock: 22, blow: 8, recovery: 50, braced: true,
			shape: Spot, reach: 54, Damage: 18, push: 7, speed: 11}
	case "boss":
		attack = Skill{Name: "Maul", Range: 50, windUp: 34, lock: 16, blow: 8, recovery: 36,
			shape: Arc, reach: 80, width: 170, Damage: 14, push: 9, speed: 3}
		hyper = Skill{Name: "Thorn storm", Range: 110, effect: shoots, windUp: 60, blow: 26, recovery: 60, braced: true,
			shape: Ring, reach: 110, Damage: 12, speed: 4, thorns: 17}
	default:
		attack = Skill{Name: "Swing", Range: 28, windUp: 32, lock: 16, blow: 8, recovery: 32,
			shape: Arc, reach: 48, width: 120, Damage: 10, push: 5, speed: 2}
		hyper = Skill{Name: "Slam", Range: 60, windUp: 66, blow: 8, recovery: 80, braced: true,
			shape: Ring, reach: 90, Damage: 25, push: 10}
	}
	return [...]*Skill{AttackSkill: &attack, HyperSkill: &hyper, HealSkill: heal}
}
