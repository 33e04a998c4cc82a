package edit

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
)

// entries are one child's parts of its parent's per-child lists, by parameter.
type entries map[string]string

// listOf returns a list as written, or the default for each child if it is not.
func listOf(n *ai.Node, port ai.PortInfo) (list []string) {
	text, written := n.Attr(port.Name)
	if !written {
		return slices.Repeat([]string{port.Default}, len(n.Children))
	}
	for entry := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(text), ";"), ";") {
		list = append(list, strings.TrimSpace(entry))
	}
	return list
}

func (e *Editor) setList(n *ai.Node, param string, list []string) {
	separator := ";"
	if old, _ := n.Attr(param); strings.Contains(old, "; ") {
		separator = "; "
	}
	e.touch(n).With(param, strings.Join(list, separator))
	if len(list) == 0 {
		e.unset(n, param)
	}
}

// Entries returns a per-child list, such as weights, with exactly one entry for
// each child, disabled and ghost ones too. It returns nil for any other parameter.
func (r *reader) Entries(n *ai.Node, param string) []string {
	for _, port := range r.perChildPorts(n) {
		if port.Name == param {
			list := listOf(n, port)
			for len(list) < len(n.Children) {
				list = append(list, typicalEntry(list, port))
			}
			return list[:len(n.Children)]
		}
	}
	return nil
}

// SetEntry sets the entry, in a per-child list such as weights, of the child
// whose card holds n. A list of the wrong length is put right.
func (e *Editor) SetEntry(n *ai.Node, param, value string) error {
	return e.doAt("set "+param+" of", e.Card(n)[0], func(at Place) error {
		list := e.Entries(at.Parent, param)
		value = strings.TrimSpace(value)
		switch {
		case list == nil:
			return fmt.Errorf("%s has no entry in %s", labelOf(n), param)
		case value == "" || strings.Contains(value, ";"):
			return fmt.Errorf("an entry of %s is one number or {key}", param)
		}
		list[at.Index] = value
		e.setList(at.Parent, param, list)
		e.makeReal(n)
		return checkText(value)
	})
}

// typicalEntry is the mean of a list's numbers, so that a new child gets a fair share.
func typicalEntry(list []string, port ai.PortInfo) string {
	var sum, count float64
	for _, entry := range list {
		v, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(entry, "%")), 64)
		if err == nil && v > 0 && !math.IsInf(v, 0) {
			sum += v
			count++
		}
	}
	switch {
	case count > 0 && sum >= count:
		return strconv.FormatFloat(math.Round(sum/count), 'f', -1, 64)
	case count > 0:
		return strconv.FormatFloat(sum/count, 'g', 2, 64)
	case port.Default != "":
		return port.Default
	}
	return "1"
}

func (e *Editor) insertEntries(p Place, carried entries) {
	for _, port := range e.perChildPorts(p.Parent) {
		entry, has := carried[port.Name]
		if _, written := p.Parent.Attr(port.Name); !written && !has && port.Default != "" {
			continue
		}
		list := e.Entries(p.Parent, port.Name)
		if !has {
			entry = typicalEntry(list, port)
		}
		e.setList(p.Parent, port.Name, slices.Insert(list, p.Index, entry))
	}
}

func (r *reader) entriesAt(p Place) entries {
	found := entries{}
	for _, port := range r.perChildPorts(p.Parent) {
		if _, written := p.Parent.Attr(port.Name); written {
			found[port.Name] = r.Entries(p.Parent, port.Name)[p.Index]
		}
	}
	return found
}

func (e *Editor) removeEntries(p Place) entries {
	carried := e.entriesAt(p)
	for param := range carried {
		e.setList(p.Parent, param, slices.Delete(e.Entries(p.Parent, param), p.Index, p.Index+1))
	}
	return carried
}
