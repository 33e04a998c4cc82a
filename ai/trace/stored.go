package trace

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"example.com/thicket/ai"
)

// These types are the JSON of a recording's trees. They are apart from the
// engine's, which may change while the format may not.

type storedTree struct {
	ID       int             `json:"id"`
	Nodes    []storedNode    `json:"nodes"`
	Keys     []storedKey     `json:"keys,omitempty"`
	Tunables []storedTunable `json:"tunables,omitempty"`
	Events   []storedEvent   `json:"events,omitempty"`
	// News is set if the frames tell when guards have news.
	News bool `json:"news,omitempty"`
}

type storedNode struct {
	Type      string       `json:"type"`
	Name      string       `json:"name,omitempty"`
	Kind      string       `json:"kind"`
	Icon      string       `json:"icon,omitempty"`
	Behaviour string       `json:"behaviour,omitempty"`
	Attrs     [][2]string  `json:"attrs,omitempty"`
	Parent    int          `json:"parent"`
	Traits    storedTraits `json:"traits,omitzero"`
	Test      string       `json:"test,omitempty"`
	Reads     []int        `json:"reads,omitempty"`
	Gives     []int        `json:"gives,omitempty"`
	Self      bool         `json:"aborts_self,omitempty"`
	// Lower is the first branch that it can take over from. The rest are that one's later siblings.
	Lower   int    `json:"aborts_from,omitempty"`
	Alarm   bool   `json:"alarm,omitempty"`
	Plugged string `json:"plugged,omitempty"`
	// Was is its id, if an earlier tree had the same node.
	Was nodeID `json:"was,omitempty"`
}

type storedKey struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Shared bool   `json:"shared,omitempty"`
	// Full is there for an enum, a list or one of the host's types.
	Full *storedType `json:"full,omitempty"`
}

type storedEvent struct {
	Name  string `json:"name"`
	Nodes []int  `json:"nodes"`
	Keys  []int  `json:"keys,omitempty"`
}

type storedTunable struct {
	Node  int    `json:"node"`
	Param string `json:"param"`
	Child int    `json:"child"`
	Type  string `json:"type"`
	Key   string `json:"key,omitempty"`
	// Min and Max are left out where there is no bound, since JSON has no infinity.
	Min *float64 `json:"min,omitempty"`
	Max *float64 `json:"max,omitempty"`
}

func storedTunableOf(u ai.Tunable) storedTunable {
	stored := storedTunable{Node: u.Node, Param: u.Param, Child: u.Child, Type: u.Type.String(), Key: u.Key}
	if u.Min >= -math.MaxFloat64 && u.Min <= math.MaxFloat64 {
		stored.Min = new(u.Min)
	}
	if u.Max >= -math.MaxFloat64 && u.Max <= math.MaxFloat64 {
		stored.Max = new(u.Max)
	}
	return stored
}

func (u storedTunable) tunable() ai.Tunable {
	valueType, _ := ai.ParseType(u.Type)
	tunable := ai.Tunable{Node: u.Node, Param: u.Param, Child: u.Child, Type: valueType, Key: u.Key, Min: math.Inf(-1), Max: math.Inf(1)}
	if u.Min != nil {
		tunable.Min = *u.Min
	}
	if u.Max != nil {
		tunable.Max = *u.Max
	}
	return tunable
}

// maxBehaviour bounds a label that every node below its own repeats.
const maxBehaviour = 256

func encodeTree(t *Tree) ([]byte, error) {
	s := storedTree{ID: t.id, News: t.tellsNews}
	for node := range t.Nodes {
		s.Nodes = append(s.Nodes, storedNodeOf(&t.Nodes[node], t.Guards[node]))
		if id := t.ids[node]; id != ownID(t.id, node) {
			s.Nodes[node].Was = id
		}
	}
	nameBytes := 0
	for _, k := range t.Keys {
		nameBytes += len(k.Name)
		s.Keys = append(s.Keys, storedKey{Name: k.Name, Type: k.Type.String(), Shared: k.Shared, Full: storedTypeOf(k.DataType)})
	}
	if nameBytes > maxRecord {
		return nil, errRecordTooBig
	}
	for _, u := range t.Tunables {
		s.Tunables = append(s.Tunables, storedTunableOf(u))
	}
	for _, e := range t.Events {
		s.Events = append(s.Events, storedEvent{Name: e.Name, Nodes: e.Nodes, Keys: e.Keys})
	}
	return json.Marshal(s)
}

func storedNodeOf(n *ai.NodeInfo, guard ai.GuardInfo) storedNode {
	stored := storedNode{
		Type:      n.Type,
		Name:      clip(n.Name, maxText),
		Kind:      n.Kind.String(),
		Icon:      n.Icon,
		Behaviour: clip(n.Behaviour, maxBehaviour),
		Parent:    n.Parent,
		Traits:    storedTraitsOf(n.Traits),
		Test:      guard.Test,
		Reads:     guard.Keys,
		Gives:     guard.Gives,
		Self:      guard.Self,
		Alarm:     guard.Alarm,
		Plugged:   clip(n.Plugged, maxText),
	}
	for _, a := range n.Attrs {
		stored.Attrs = append(stored.Attrs, [2]string{a.Name, a.Value})
	}
	if len(guard.Lower) > 0 {
		stored.Lower = guard.Lower[0]
	}
	return stored
}

// maxDepth is the engine's limit, which keeps walks up a tree short.
const maxDepth = 256

var errBadTree = errors.New("a tree that does not hold together")

// decodeTree checks every index, so that nothing later has to. A kind or type
// from a later release reads as a task, or as any.
func decodeTree(data []byte, fileVersion byte) (*Tree, error) {
	var s storedTree
	if json.Unmarshal(data, &s) != nil {
		return nil, errBadTree
	}
	t := &Tree{Outline: &ai.Outline{}, id: s.ID, tellsNews: s.News}
	if err := s.addNodes(t); err != nil {
		return nil, err
	}
	for node := range t.Nodes {
		if fileVersion == 1 {
			t.Nodes[node].Traits = version1Traits(&t.Nodes[node])
		}
		if !s.News {
			addLaterTraits(&t.Nodes[node])
		}
	}
	for _, k := range s.Keys {
		keyType, _ := ai.ParseType(k.Type)
		t.Keys = append(t.Keys, ai.KeyInfo{Name: k.Name, Type: keyType, Shared: k.Shared, DataType: k.Full.dataType()})
	}
	for _, e := range s.Events {
		if !allBelow(e.Nodes, len(t.Nodes)) || !allBelow(e.Keys, len(t.Keys)) {
			return nil, errBadTree
		}
		t.Events = append(t.Events, ai.EventInfo{Name: e.Name, Nodes: e.Nodes, Keys: e.Keys})
	}
	for _, u := range s.Tunables {
		if u.Node < 0 || u.Node >= len(t.Nodes) || u.Child >= len(t.Nodes[u.Node].Children) {
			return nil, errBadTree
		}
		t.Tunables = append(t.Tunables, u.tunable())
	}
	for _, n := range s.Nodes {
		if n.Lower < 0 || n.Lower >= len(t.Nodes) || !allBelow(n.Reads, len(t.Keys)) || len(n.Gives) > 1 || !allBelow(n.Gives, len(t.Keys)) {
			return nil, errBadTree
		}
		g := ai.GuardInfo{Test: n.Test, Keys: n.Reads, Gives: n.Gives, Self: n.Self, Alarm: n.Alarm}
		if n.Lower > 0 {
			g.Lower = t.siblingsFrom(n.Lower)
		}
		t.Guards = append(t.Guards, g)
	}
	t.index()
	for node, n := range s.Nodes {
		t.ids[node] = cmp.Or(n.Was, t.ids[node])
	}
	t.indexIDs()
	if len(t.byID) < len(t.Nodes) {
		return nil, errBadTree
	}
	return t, nil
}

// allBelow reports whether all are indexes into a list of some length.
func allBelow(indexes []int, length int) bool {
	return !slices.ContainsFunc(indexes, func(i int) bool { return i < 0 || i >= length })
}

func (s *storedTree) addNodes(t *Tree) error {
	if s.ID <= 0 || len(s.Nodes) == 0 || s.Nodes[0].Parent != -1 {
		return errBadTree
	}
	var path []int // from the root to the last node, which depth-first order must extend
	for i, n := range s.Nodes {
		info := ai.NodeInfo{Type: n.Type, Name: n.Name, Icon: n.Icon, Behaviour: n.Behaviour, Parent: n.Parent, Traits: n.Traits.traits()}
		info.Plugged = n.Plugged
		for kind := ai.KindTask; kind <= ai.KindRoot; kind++ {
			if kind.String() == n.Kind {
				info.Kind = kind
			}
		}
		for _, a := range n.Attrs {
			info.Attrs = append(info.Attrs, ai.Attr{Name: a[0], Value: a[1]})
		}
		if i > 0 {
			info.Depth = slices.Index(path, n.Parent) + 1
			if info.Depth == 0 || info.Depth > maxDepth {
				return errBadTree
			}
			t.Nodes[n.Parent].Children = append(t.Nodes[n.Parent].Children, i)
		}
		t.Nodes = append(t.Nodes, info)
		path = append(path[:info.Depth], i)
	}
	return nil
}
