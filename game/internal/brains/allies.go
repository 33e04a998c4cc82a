package brains

import "example.com/thicket/ai"

type findWounded struct {
	reach            ai.Param[float64]
	patient          ai.Key[ai.Entity]
	patientAt, cover ai.Key[ai.Vector]
	wounded          ai.HostKey[[]ai.Entity]
	// lists means that the tree picks its own patient from wounded.
	lists bool
}

func addFindWounded(r *registry) {
	const doc = "Looks over the allies of other kinds, for those to tend and one to hide behind."
	addService(r, ai.Spec{Name: "FindWounded", Icon: "plus", Doc: doc}, func(s *ai.Setup) service {
		n := &findWounded{
			reach:     floatPort(s, "range", 600, maxDistance, "How far off it notices an ally."),
			patient:   output[ai.Entity](s, "patient", "The nearest wounded ally, if any."),
			patientAt: output[ai.Vector](s, "patient_at", "Where that one is."),
			cover:     output[ai.Vector](s, "cover", "The place behind the nearest ally, seen from its target."),
			wounded: ai.HostOutput[[]ai.Entity](s, ai.Port{
				Name: "wounded", Optional: true,
				Doc: "The nearest 12 wounded allies. If it is given, patient and patient_at are left for the tree to write.",
			}),
			lists: s.Given("wounded"),
		}
		return service{Run: n.run}
	})
}

func (n *findWounded) run(b *body, c ai.Context) {
	const coverDepth = 70 // how far behind an ally it hides
	reach := n.reach.Get(c)
	if n.lists {
		n.wounded.Set(c, woundedNear(b, reach))
	} else {
		n.takeNearestPatient(b, c, reach)
	}
	ally := b.Nearest(reach, func(other *body) bool { return isAlly(b, other) })
	if ally == nil {
		n.cover.Unset(c)
		return
	}
	behind := ally.At.Sub(ally.At.Toward(foePlace(b)).Scale(coverDepth))
	n.cover.Set(c, rounded(b.World.Arena.NearestFloor(behind)))
}

func (n *findWounded) takeNearestPatient(b *body, c ai.Context, reach float64) {
	patient := b.Nearest(reach, func(other *body) bool { return isWoundedAlly(b, other) })
	if patient == nil {
		n.patient.Unset(c)
		n.patientAt.Unset(c)
		return
	}
	n.patient.Set(c, patient.ID)
	n.patientAt.Set(c, rounded(patient.At))
}

func isAlly(b, other *body) bool { return other.Side == b.Side && other.Species != b.Species }

func isWoundedAlly(b, other *body) bool {
	return isAlly(b, other) && other.Health < other.Species.Health
}

func woundedNear(b *body, reach float64) []ai.Entity {
	var wounded []*body
	for other := range b.Near(reach) {
		if isWoundedAlly(b, other) {
			wounded = append(wounded, other)
		}
	}
	sortByDistance(b, wounded)
	return firstByID(wounded)
}

func addLocate(r *registry) {
	const doc = "Keeps track of where someone is, for a MoveTo below it."
	addService(r, ai.Spec{Name: "Locate", Icon: "pin", Doc: doc}, func(s *ai.Setup) service {
		who := ai.Input[ai.Entity](s, ai.Port{Name: "who", Doc: "Anyone, or 0 for the player.", Default: "{patient}"})
		place := ai.Output[ai.Vector](s, ai.Port{Name: "place", Doc: "Where they are. It is unset if they are dead.", Default: "{patient_at}"})
		return service{Run: func(b *body, c ai.Context) {
			id, ok := required(who, c)
			if other := b.World.Body(id); ok && other != nil {
				place.Set(c, rounded(other.At))
			} else {
				place.Unset(c)
			}
		}}
	})
}
