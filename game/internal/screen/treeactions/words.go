package treeactions

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/usertrees"
)

// WhatRuns ends a sentence about a file with a fault.
func WhatRuns(s usertrees.Status) string {
	switch s.Running {
	case usertrees.LastGood:
		return "the last good tree runs until it is mended"
	case usertrees.LastGoodForNow:
		return "the last good tree runs, but only until the game is closed"
	case usertrees.ShippedTree:
		return "the shipped tree runs until it is mended"
	default:
		return "it does not run until it is mended"
	}
}

// faultWords is a sentence, after a space, if a file has a fault, or seems meant as an enemy and is none.
func (a *Actions) faultWords(name string) string {
	status := a.Trees.Status(name)
	if _, broken := status.Fault(); broken {
		return fmt.Sprintf(" %s has a fault, so %s.", name, WhatRuns(status))
	}
	if status.Kind == "" && len(status.Found) > 0 {
		return " " + status.Found[0].String()
	}
	return ""
}

// keptWords is a sentence, after a space, if something was kept.
func keptWords(kept bool, what string) string {
	if kept {
		return " " + what + " among the earlier versions, in My trees."
	}
	return ""
}

func describeFaults(broken []usertrees.Status) string {
	if len(broken) == 0 {
		return ""
	}
	first := broken[0]
	text := fmt.Sprintf("%s has a fault, so %s.", first.Name, WhatRuns(first))
	if len(broken) == 1 {
		text += " My trees opens it."
	} else {
		text += fmt.Sprintf(" My trees opens it, and %s with a fault.", kit.Counted(len(broken)-1, "more file"))
	}
	faults := slices.DeleteFunc(slices.Clone(first.Found), func(d ai.Diagnostic) bool { return d.Warning })
	return text + "\n" + faults.Error()
}
