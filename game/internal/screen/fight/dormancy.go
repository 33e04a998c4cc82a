package fight

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/world"
)

// A dormancy keeps mobs and alarms out of the panel until they first matter in
// a fight, so that the first tree that anyone sees is a plain one.
type dormancy struct{ hadMob, hadAlarm bool }

const (
	mobService = "Mingle"
	alarmKey   = "alarm"
)

func (d *dormancy) of(w *world.World, m mind) (dormant overlay.Dormant) {
	isSet := func(key string) bool { return lesson.IsSet(m.view, key) }
	mobKeys := []string{"in_mob", "hemmed_in", "riled"}
	d.hadMob = d.hadMob || slices.ContainsFunc(mobKeys, isSet)
	d.hadAlarm = d.hadAlarm || isSet(alarmKey) || raisesAlarm(m.species) ||
		slices.ContainsFunc(w.Species, func(s *world.Species) bool { return s.Alive > 0 && raisesAlarm(s) })
	minglesHere := slices.ContainsFunc(m.view.Outline().Nodes, func(n ai.NodeInfo) bool { return n.Type == mobService })
	if minglesHere && !d.hadMob {
		dormant = overlay.Dormant{Keys: mobKeys, Services: []string{mobService}}
	}
	if key, declared := m.view.Outline().FindKey(alarmKey); declared && m.view.Outline().Keys[key].Shared && !d.hadAlarm {
		dormant.Keys = append(dormant.Keys, alarmKey)
	}
	return dormant
}

// raisesAlarm looks for a SetBlackboard. An alarm that is raised in another way shows once it has been.
func raisesAlarm(s *world.Species) bool {
	return slices.ContainsFunc(s.Program.Outline().Nodes, func(n ai.NodeInfo) bool {
		return slices.ContainsFunc(n.Attrs, func(a ai.Attr) bool { return a.Name == "output_key" && a.Value == alarmKey })
	})
}
