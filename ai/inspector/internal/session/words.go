package session

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai"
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

// AgentName is what an agent is called, such as "Grunt #3".
func AgentName(kind string, id ai.Entity) string {
	return fmt.Sprintf("%s #%d", cmp.Or(KindName(kind), "Agent"), id)
}

// Ticks spells a number of ticks.
func Ticks(n int64) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
}
