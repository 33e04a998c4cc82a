package fight

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/usertrees"
	"example.com/thicket/game/internal/world"
)

func lessonRequest(index int) Request { return Request{Mode: world.Lesson, Lesson: index} }

func lessonItems(s *Starter) []kit.Item {
	var items []kit.Item
	for i, l := range s.needs.Lessons {
		item := kit.Item{Icon: "task", Label: l.Title, Do: s.starting(lessonRequest(i))}
		if slices.Contains(s.needs.Profile.Lessons, l.ID) {
			item.Icon = "check"
			item.Detail = "done"
		}
		items = append(items, item)
	}
	return items
}

// readLessonLink takes a lesson's ID or its number. With neither it is the first.
func readLessonLink(s *Starter, value string, r *Request) error {
	lessons := s.needs.Lessons
	r.Lesson = slices.IndexFunc(lessons, func(l lesson.Lesson) bool { return l.ID == value || value == "" })
	if number, err := strconv.Atoi(value); err == nil && number <= len(lessons) {
		r.Lesson = number - 1
	}
	if r.Lesson < 0 {
		return fmt.Errorf("the link asks for the lesson %.30q, but there is none of that name", value)
	}
	return nil
}

func prepareLesson(s *Starter, r Request) (treeSource, part, error) {
	l := s.needs.Lessons[r.Lesson]
	scene, err := l.Scene(s.needs.Trees.Rules().Bot)
	if err != nil {
		return nil, nil, err
	}
	trees := &lessonTrees{rules: scene.Rules}
	trees.Workshop = inspector.NewWorkshop(lesson.NewRegistry(), scene.Trees, trees.swap)
	return trees, &lessonCard{Lesson: l, index: r.Lesson}, nil
}

func lessonHeading(g *Fight) (title, hint string) {
	return fmt.Sprintf("Lesson %d: %s", g.lesson().index+1, g.lesson().Title), ""
}

// lesson returns the card of the lesson that the fight is, or nil.
func (g *Fight) lesson() *lessonCard {
	card, _ := g.part.(*lessonCard)
	return card
}

// lessonTrees are a lesson's actors, for the learner to change. They are never saved.
type lessonTrees struct {
	inspector.Workshop
	rules   *world.Rules
	weights usertrees.Weights
}

func (t *lessonTrees) Rules() *world.Rules { return t.rules }

func (t *lessonTrees) Weights() *usertrees.Weights { return &t.weights }

func (*lessonTrees) Extras(string) []*ai.Node { return nil }

func (t *lessonTrees) swap(kind string, program *ai.Program[world.Body]) error {
	t.rules = content.WithKind(t.rules, world.NewKind(kind, content.KindIn(t.rules, kind).Stats, program))
	return nil
}
