// Package lesson holds the short scenes that teach behaviour trees: each is a
// live tree, a few sentences and one thing to try.
package lesson

import (
	"encoding/xml"
	"fmt"
	"io/fs"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/assets"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// A Lesson is one scene.
type Lesson struct {
	ID    string `xml:"id,attr"`
	Title string `xml:"title,attr"`
	// Shows is the section that it adds to the panel, if any: "Trace", "Sleepers", "Machine" or "Pick".
	Shows string `xml:"shows,attr"`
	// Tab is the section with which a short panel starts, if not the tree.
	Tab  string `xml:"tab,attr"`
	Text string `xml:"Text"`
	Try  string `xml:"Try"`
	Done string `xml:"Done"`
	// Switch names the button that enables the trees' disabled nodes, if there is one.
	Switch string  `xml:"Switch"`
	Actors []Actor `xml:"Actor"`
	Goals  []goal  `xml:"Goal"`
}

// An Actor is an enemy of a lesson: its tree file, and the post where it starts.
type Actor struct {
	Tree string `xml:"tree,attr"`
	Post int    `xml:"post,attr"`
}

// All returns the lessons, in order.
func All() ([]Lesson, error) {
	var file struct {
		Lessons []Lesson `xml:"Lesson"`
	}
	data, err := fs.ReadFile(assets.Files(), "lessons/lessons.xml")
	if err == nil {
		err = xml.Unmarshal(data, &file)
	}
	if err != nil {
		return nil, fmt.Errorf("the lessons: %w", err)
	}
	for i := range file.Lessons {
		l := &file.Lessons[i]
		for _, text := range []*string{&l.Text, &l.Try, &l.Done} {
			*text = strings.Join(strings.Fields(*text), " ")
		}
	}
	return file.Lessons, nil
}

// NewRegistry returns the game's nodes and the state machine.
func NewRegistry() *ai.Registry[world.Body] {
	r := brains.NewRegistry()
	addMachine(r)
	return r
}

// A Scene is what a lesson's fight is made from.
type Scene struct {
	Rules *world.Rules
	// Trees are the actors' definitions, by kind, for the learner to edit.
	Trees map[string]*ai.Definition
}

// Scene sets the scene, for a player with the stats of bot.
func (l Lesson) Scene(bot *world.Kind) (Scene, error) {
	arena, err := content.Arena("nursery")
	if err != nil {
		return Scene{}, err
	}
	rules := &world.Rules{Bot: bot, Arenas: []*world.Arena{arena}}
	scene := Scene{Rules: rules, Trees: map[string]*ai.Definition{}}
	for _, actor := range l.Actors {
		file, err := treefile.Load(assets.Files(), "lessons/"+actor.Tree+".xml")
		if err != nil {
			return Scene{}, err
		}
		kind, found := content.Compile(NewRegistry(), file.Name, file)
		if len(found) > 0 {
			return Scene{}, found
		}
		scene.Trees[kind.ID] = &file.Definition
		rules.Kinds = append(rules.Kinds, kind)
		rules.Cast = append(rules.Cast, world.Actor{Kind: kind.ID, At: arena.Posts[actor.Post-1]})
	}
	return scene, nil
}
