package aitest

import (
	"cmp"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/near"
)

// Set writes a key. An empty value unsets it.
func (r *Run[A]) Set(key, value string) {
	r.t.Helper()
	index := r.findKey(key)
	err := r.Instance.View().Set(index, r.parse(r.outline().Keys[index], value))
	if err != nil {
		r.fail("%s: %v", key, err)
	}
}

// Holds checks what a key holds. An empty value means that it is unset.
func (r *Run[A]) Holds(key, want string) {
	r.t.Helper()
	index := r.findKey(key)
	got := r.Instance.View().Value(index)
	if got.IsSet() && got.String() == want {
		return
	}
	if got != r.parse(r.outline().Keys[index], want) {
		r.fail("%s is %s, not %s", key, got, cmp.Or(want, "unset"))
	}
}

// Send sends an event, which the next tick hears. The payload may be empty.
func (r *Run[A]) Send(event, payload string) {
	r.t.Helper()
	outline := r.outline()
	receiver := ai.KeyInfo{Name: event}
	i := slices.IndexFunc(outline.Events, func(e ai.EventInfo) bool { return e.Name == event })
	if i >= 0 && len(outline.Events[i].Keys) > 0 {
		receiver = outline.Keys[outline.Events[i].Keys[0]]
	}
	err := r.Instance.Send(event, r.parse(receiver, payload))
	if err != nil {
		r.fail("%v", err)
	}
}

func (r *Run[A]) outline() *ai.Outline { return r.Instance.View().Outline() }

func (r *Run[A]) findKey(name string) int {
	r.t.Helper()
	index, found := r.outline().FindKey(name)
	if !found {
		var names []string
		for _, key := range r.outline().Keys {
			names = append(names, key.Name)
		}
		r.fail("the tree has no key %s%s", name, near.Hint(name, names))
	}
	return index
}

func (r *Run[A]) parse(key ai.KeyInfo, text string) ai.Value {
	r.t.Helper()
	value, err := key.Parse(text)
	if err != nil {
		r.fail("%s: %v", key.Name, err)
	}
	return value
}
