package world

// A Skill is a ready-made move. Its numbers belong to the body, so a tree
// chooses when to use it but not how strong it is. It runs in three parts: the
// wind-up, the blow and the recovery. Only the wind-up can be called off.
type Skill struct {
	Name string
	// Range is the gap to the target within which it is worth starting.
	Range float64
	// Damage is what it takes from a foe's health, or gives to a friend's.
	Damage float64

	effect effect
	// The lengths of its parts, in ticks. The aim is fixed for the last lock ticks of the wind-up.
	windUp, lock, blow, recovery int32
	braced                       bool // during the wind-up
	// onTheMove means that the body can walk while it uses the skill, if its tree has it do both at once.
	onTheMove bool

	shape        Shape
	reach, width float64
	push         float64
	// speed is how fast the body moves during the blow, or how fast its thorns fly.
	speed  float64
	thorns int
}

// Ticks returns how long its wind-up takes, and all of it.
func (s *Skill) Ticks() (windUp, whole int) {
	return int(s.windUp), int(s.windUp + s.blow + s.recovery)
}

type effect uint8

const (
	strikes effect = iota
	lashes
	shoots
	rushes
	heals
)

// A SkillSlot is one of the skills that a body may have.
type SkillSlot uint8

// The slots.
const (
	noSkill SkillSlot = iota
	AttackSkill
	HyperSkill
	HealSkill
	skillSlots
)

// Skill returns the skill in one of a kind's slots, or nil.
func (k *Kind) Skill(slot SkillSlot) *Skill { return k.skills[slot] }

// skillProgress is how far a body has got with a skill.
type skillProgress struct {
	slot    SkillSlot
	crashed bool // its rush has met a wall
	elapsed int32
}

// dazeTicks is the recovery from a rush that met a wall.
const dazeTicks = 130

// UsingSkill reports whether the body is in the middle of one.
func (b *BodyState) UsingSkill() bool { return b.skill.slot != noSkill }

// BeginSkill starts one that the body has, unless it is using another.
func (b *BodyState) BeginSkill(slot SkillSlot) (begun bool) {
	if b.UsingSkill() {
		return false
	}
	b.skill = skillProgress{slot: slot}
	return true
}

// CallOffSkill ends the body's skill if it is still winding up.
func (b *Body) CallOffSkill() {
	if s := b.Species.skills[b.skill.slot]; s != nil && b.skill.elapsed <= s.windUp {
		b.skill = skillProgress{}
	}
}

// play plays one tick of the skill that a body is using, in place of whatever else its tree wanted.
func (s *Skill) play(b *Body) {
	elapsed := b.skill.elapsed
	b.skill.elapsed++
	wanted := b.Step
	b.Intent = Intent{}
	switch {
	case elapsed < s.windUp:
		s.playWindUp(b, elapsed)
	case elapsed < s.windUp+s.blow:
		s.playBlow(b, elapsed-s.windUp)
	default:
		s.playRecovery(b, elapsed-s.windUp-s.blow)
	}
	if s.onTheMove {
		b.Step = wanted
	}
}

func (i *Intent) keepPose(pose Pose, elapsed, span int32) {
	i.Pose = pose
	i.Span = int(span)
	i.Left = int(span - elapsed - 1)
}

func (s *Skill) playWindUp(b *Body, elapsed int32) {
	if s.effect == heals {
		b.keepPose(Mending, elapsed, s.windUp)
		b.Goal = b.At
		if patient := b.Patient(); patient != nil {
			b.Goal = patient.At
			b.Look = b.At.Toward(patient.At)
		}
		return
	}
	b.keepPose(Warning, elapsed, s.windUp)
	if elapsed == 0 {
		b.Blow = Blow{Shape: s.shape, At: b.At, Direction: b.Facing}
	}
	if elapsed == 0 || b.Left > int(s.lock) {
		b.AimBlow()
	}
	if s.shape == Spot {
		b.Blow.At = b.At.Add(b.Blow.At.Sub(b.At).Limit(s.Range + 2*Tile))
	}
	b.SizeBlow(s.reach, s.width)
	b.Look = b.Blow.Direction
	b.Braced = s.braced
	if elapsed == 0 {
		b.Announce(Warned, float64(s.windUp))
	}
}

func (s *Skill) playBlow(b *Body, elapsed int32) {
	b.keepPose(Striking, elapsed, s.blow)
	b.Look = b.Blow.Direction
	first := elapsed == 0
	switch s.effect {
	case strikes, lashes:
		if first {
			b.Strike(s.Damage, s.push)
		}
		b.Step = b.Blow.Direction.Scale(s.speed)
		if s.effect == lashes {
			b.Pose = Lashing
		}
	case shoots:
		if first {
			b.Shoot(s.thorns, s.speed, s.Damage)
		}
	case rushes:
		s.playRush(b, first)
	case heals:
		b.Intent = Intent{}
		if patient := b.Patient(); first && patient != nil {
			b.Mend(patient, s.Damage)
		}
	}
}

func (s *Skill) playRush(b *Body, first bool) {
	b.Pose = Rushing
	b.Braced = true
	if !first && b.HasCrashed(s.speed) {
		b.skill.crashed = true
		b.skill.elapsed = s.windUp + s.blow
		b.Announce(Crashed, 0)
		return
	}
	b.Step = b.Blow.Direction.Scale(s.speed)
	b.Trample(s.Damage)
}

func (s *Skill) playRecovery(b *Body, elapsed int32) {
	if b.skill.crashed {
		b.keepPose(Dazed, elapsed, dazeTicks)
	} else {
		b.keepPose(Exposed, elapsed, s.recovery)
	}
	if b.Left <= 0 {
		b.skill = skillProgress{}
	}
}

// Patient returns the worst hurt friend that the body's healing reaches, or nil.
func (b *Body) Patient() *Body {
	s := b.Species.skills[HealSkill]
	if s == nil {
		return nil
	}
	var patient *Body
	least := 1.0
	for friend := range b.Members(b.Side, s.Range) {
		share := friend.Health / friend.Species.Health
		if friend != b && share > 0 && share < least {
			patient = friend
			least = share
		}
	}
	return patient
}
