package session

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/source"
)

// Sentence starts text with a capital.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// KindName spells a kind for people, since kinds are often named as their files are.
func KindName(kind string) string { return Sentence(strings.ReplaceAll(kind, "-", " ")) }

// AgentName is what the game calls an agent, or else a name such as "Grunt #3".
func (v *View) AgentName(kind string, id ai.Entity) string { return agentName(v.Past, kind, id) }

// AgentName is [View.AgentName].
func (s *Session) AgentName(kind string, id ai.Entity) string { return agentName(s.source, kind, id) }

func agentName(from source.Past, kind string, id ai.Entity) string {
	if name := from.NameOf(id); name != "" {
		return name
	}
	return fmt.Sprintf("%s #%d", cmp.Or(KindName(kind), "Agent"), id)
}

// Ticks spells a number of ticks.
func Ticks(n int64) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
}
