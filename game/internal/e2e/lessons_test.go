//go:build e2e

package e2e

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
)

// stepOut leaves the cover of the hedge.
func (p *player) stepOut() {
	p.hold(32, ebiten.KeyS)
	p.hold(70, ebiten.KeyD)
}

func (p *player) meet() {
	p.stepOut()
	p.walkTo(p.firstEnemy, 55)
}

// tries do what each lesson asks.
func tries() map[string]func(*player) {
	return map[string]func(*player){
		"sequence":   func(p *player) { p.await("In reach?", 5); p.meet() },
		"decorators": (*player).meet,
		"blackboard": func(p *player) {
			p.hold(32, ebiten.KeyS)
			p.hold(30, ebiten.KeyD)
			p.hold(25, ebiten.KeyA)
			p.hold(50, ebiten.KeyW)
		},
		"aborts": func(p *player) { p.stepOut(); p.hold(30, ebiten.KeyD) },
		"parallel": func(p *player) {
			p.stepOut()
			p.guest.PressKey(ebiten.KeyJ)
			p.until("a hit", 60, func() bool { p.walkTo(p.firstEnemy, 60); return p.Enemies[0].Health < 200 })
		},
		"weights": func(p *player) { p.hold(75, ebiten.KeyEqual); p.meet() },
		"subtrees": func(p *player) {
			p.meet()
			p.wait(120) // for a Jab
			p.until("half its health", 60, func() bool { p.press(ebiten.KeyJ); return p.Enemies[0].Health <= 80 })
		},
		"machine": func(p *player) {
			p.expect("3 states, 6 transitions")
			p.press(ebiten.KeyEnter)
			p.expect("4 states, 12 transitions")
			p.stepOut()
			p.walkTo(func() ui.Point { return p.Enemies[1].At }, 200)
		},
		"edit": func(p *player) {
			p.press(ebiten.KeyI)
			p.wait(30)
			p.click("node:Strike", "Add")
			p.write("hyper")
			p.shot("lesson-edit-menu")
			p.press(ebiten.KeyEnter)
			p.wait(30)
			p.shot("lesson-edit-added")
			p.press(ebiten.KeyI)
			p.meet()
			p.until("its new blow", 60, func() bool { return p.doing("hyper-attack") })
		},
		"scores": func(p *player) {
			p.meet()
			p.until("its rage", 60, func() bool {
				p.walkTo(p.firstEnemy, 60)
				p.press(ebiten.KeyJ)
				return p.doing("hyper-attack")
			})
		},
		"place": func(p *player) { p.hold(32, ebiten.KeyS) },
	}
}

func TestEachLessonsOneThingToTry(t *testing.T) {
	p := start(t)
	p.click("Lessons")
	p.shot("lessons")
	p.press(ebiten.KeyEnter)
	for _, l := range must(lesson.All()) {
		p.wait(300)
		p.expect(l.Title, l.Text, l.Try)
		tries()[l.ID](p)
		p.await(l.Done, 40)
		p.guest.ReleaseKey(ebiten.KeyJ)
		p.wait(12)
		p.shot("lesson-" + l.ID)
		p.press(ebiten.KeyEnter)
	}
	p.expect("Wave 1 of 10")
}
