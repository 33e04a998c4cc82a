package ai

import (
	"fmt"
	"math"
	"strings"

	"example.com/thicket/ai/internal/script"
)

// listLoop is LoopInt, LoopBool, LoopDouble and LoopString. Its list is text,
// which it reads one item at a time.
type listLoop struct {
	kind    script.Kind // of an item
	queue   Param[string]
	ifEmpty Param[string]
	item    *slot // nil if the items are written nowhere
	// copied holds a list that came from a key, which may change during the
	// loop. It is no key of the blackboard, and is nil for a literal.
	copied *slot
	next   offset // the byte of the list at which the next item starts
}

// hasItem is set from when a loop takes an item until its child has ended.
const hasItem = spareA

func (r *registry) addListLoops() {
	add := func(name, items string, kind script.Kind) {
		doc := "Runs its child once for each of a list of " + items + ", and yields after each. It fails if the child fails."
		r.addReplaceable(standardType(KindDecorator, name, "loop", doc), func(s *Setup) behaviour { return newListLoop(s, kind) })
	}
	add("LoopInt", "whole numbers", script.Int)
	add("LoopBool", "bools", script.Bool)
	add("LoopDouble", "numbers", script.Float)
	add("LoopString", "strings", script.String)
}

func newListLoop(s *Setup, kind script.Kind) behaviour {
	l := &listLoop{kind: kind, next: s.reserveCount("next", math.MaxInt32)}
	l.queue = Input[string](s, Port{Name: "queue", Doc: "The list, parted by semicolons. A key is read once, on entry."})
	l.ifEmpty = Input[string](s, Port{
		Name:    "if_empty",
		Doc:     "Its answer once no item is left.",
		Default: "SUCCESS",
		Choices: statusWords(),
	})
	l.item = itemKey(s, kind)
	if queue := l.queue.binding; queue.slot != nil {
		l.copied = s.reserveBox("list")
	} else if err := checkList(queue.literal.Text, kind); err != nil {
		s.Refuse(err.Error())
	}
	return l
}

// itemKey declares the port that names the key to which a loop writes each item.
func itemKey(s *Setup, kind script.Kind) *slot {
	port := Port{Name: "value", Doc: "The key that gets each item. It is created if need be.", Optional: true}
	text, given := s.declare(PortInfo{Port: port, Type: Type(kind), Role: RoleOutput})
	if !given {
		return nil
	}
	name, _ := keyReference(text, port.Name)
	sl := s.key(name, true, false)
	s.compiler.noteWrite(sl, script.Value{})
	if kind != script.String && sl.kind != script.Unknown && !sl.kind.Numeric() {
		s.Refuse(fmt.Sprintf("value needs a key that can hold a %s, but %s is of type %s", kind, name, sl.typeName()))
	}
	return sl
}

// checkList reports the first item that is not of a kind. A semicolon may end the list.
func checkList(list string, kind script.Kind) error {
	for list != "" {
		var item string
		item, list, _ = strings.Cut(list, ";")
		if _, err := script.Parse(kind, item); err != nil {
			return fmt.Errorf("queue: %w", err)
		}
	}
	return nil
}

func (l *listLoop) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	// Having answered Skipped at the end of its list, it stays there until it is reset.
	if entering && *b&lingering == 0 && !l.start(r, n) {
		return Failure
	}
	if *b&hasItem == 0 {
		rest := l.list(r.state)[*r.mem.count(l.next):]
		if rest == "" {
			return l.end(r, n, entering)
		}
		if !l.takeItem(r, n, rest) {
			l.halt(r, n)
			return Failure
		}
		*b |= hasItem
		if r.pause(n) {
			return Running
		}
	}
	switch r.tick(n.children[0]) {
	case Running:
	case Failure:
		l.halt(r, n)
		return Failure
	default:
		*b &^= hasItem
	}
	return Running
}

// start copies a list from its key, and reports whether there is one to run.
func (l *listLoop) start(r run, n *node) bool {
	if l.copied == nil {
		return true
	}
	list, ok := l.queue.require(r.context(n))
	if !ok {
		return false
	}
	// Each item is parsed, and there may be one for each byte.
	if !r.accept(n, r.afford(len(list))) || !r.accept(n, checkList(list, l.kind)) {
		return false
	}
	r.put(l.copied, script.OfString(list))
	return true
}

func (l *listLoop) isPossible(in *state, _ *node) bool {
	list := l.list(in)
	next := int(*in.mem.count(l.next))
	return next <= len(list) && checkList(list[next:], l.kind) == nil
}

func (l *listLoop) list(in *state) string {
	if l.copied != nil {
		return in.load(l.copied).Text
	}
	return l.queue.binding.literal.Text
}

// takeItem moves past the first item of the rest of the list, and reports whether it could be written.
func (l *listLoop) takeItem(r run, n *node, rest string) bool {
	text, after, _ := strings.Cut(rest, ";")
	*r.mem.count(l.next) += int32(len(rest) - len(after))
	r.spend(len(text) / script.TextPerWork)
	if l.item == nil {
		return true
	}
	item, _ := script.Parse(l.kind, text) // the whole list has been checked
	return r.accept(n, r.storeWithinLimits(l.item, item, n))
}

// end gives the answer for a list with no item left.
func (l *listLoop) end(r run, n *node, entering bool) Status {
	answer := Failure
	if word, ok := l.ifEmpty.require(r.context(n)); ok {
		answer = statusOfWord(word)
	}
	stillIdle := entering && *r.bitsOf(n)&lingering == 0
	if answer.finished() || answer == Skipped && stillIdle {
		l.rewind(r, n)
	}
	return lingerIfResumed(r, n, entering, answer)
}

func (l *listLoop) halt(r run, n *node) {
	r.resetChildren(n)
	l.rewind(r, n)
}

func (l *listLoop) rewind(r run, n *node) {
	*r.bitsOf(n) &^= hasItem
	*r.mem.count(l.next) = 0
	if l.copied != nil {
		r.put(l.copied, script.Value{})
	}
}

// statusWords are the standard's spellings of the answers that a port may name.
func statusWords() []string { return []string{"FAILURE", "SUCCESS", "RUNNING", "SKIPPED"} }

func statusOfWord(word string) Status {
	switch word {
	case "SUCCESS":
		return Success
	case "RUNNING":
		return Running
	case "SKIPPED":
		return Skipped
	}
	return Failure
}
