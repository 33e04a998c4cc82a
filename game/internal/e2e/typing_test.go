//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// typingAWeight starts a game in which some text has just been typed for the grunt's first weight.
func typingAWeight(t *testing.T, text string) *player {
	p := sandbox(t)
	p.press(ebiten.KeyI, ebiten.KeyP)
	p.search("strike")
	p.click("tab:Node", "param:weights:0")
	p.write(text)
	return p
}

// savedGrunt returns the user's own grunt.xml, or "".
func (p *player) savedGrunt() string {
	data, _ := os.ReadFile(filepath.Join(p.config, "trees", "grunt.xml"))
	return string(data)
}

func TestSavingTakesWhatIsBeingTyped(t *testing.T) {
	for name, save := range map[string]func(*player){
		"key":    func(p *player) { p.hold(1, ebiten.KeyControlLeft, ebiten.KeyS) },
		"button": func(p *player) { p.click("action:Save") },
	} {
		t.Run(name, func(t *testing.T) {
			p := typingAWeight(t, "77,")
			save(p)
			p.expect("“77,” was not taken")
			p.shot("refused-" + name)
			if p.savedGrunt() != "" || p.shows("Saved") {
				t.Fatalf("it saved without the text: %s", p.sight)
			}
			p.press(ebiten.KeyBackspace)
			save(p)
			p.expect("Saved")
			if !strings.Contains(p.savedGrunt(), `weights="77;30"`) {
				t.Errorf("it saved:\n%s", p.savedGrunt())
			}
		})
	}
}
