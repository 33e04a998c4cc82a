//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// gruntCalled is a grunt whose one task has a name, which its label then shows.
func gruntCalled(name string) string {
	return `<root BTCPP_format="4"><BehaviorTree ID="Grunt"><Wait name="` + name + `"/></BehaviorTree></root>`
}

func newFolder(parts ...string) string {
	dir := filepath.Join(parts...)
	check(os.MkdirAll(dir, 0o700))
	return dir
}

func TestALinkedFileAndAReplacedParentReload(t *testing.T) {
	top := t.TempDir()
	trees := newFolder(top, "project", "trees")
	check(os.Symlink(writeFile(top, "far.xml", gruntCalled("First")), filepath.Join(trees, "grunt.xml")))
	p := sandbox(t, "-trees", trees)
	p.eventually("First", true)
	writeFile(top, "far.xml", gruntCalled("Second"))
	p.eventually("Second", true)

	writeFile(newFolder(top, "next", "trees"), "grunt.xml", gruntCalled("Third"))
	check(os.Rename(filepath.Join(top, "project"), filepath.Join(top, "old")))
	check(os.Rename(filepath.Join(top, "next"), filepath.Join(top, "project")))
	p.eventually("Third", true)
	writeFile(trees, "grunt.xml", gruntCalled("Fourth"))
	p.eventually("Fourth", true)
}

func TestAnIncludeInARenamedSubfolderReloads(t *testing.T) {
	trees := t.TempDir()
	rest := func(name string) string { return strings.Replace(gruntCalled(name), "Grunt", "Rest", 1) }
	writeFile(newFolder(trees, "parts"), "rest.xml", rest("First"))
	const grunt = `<root BTCPP_format="4" main_tree_to_execute="Grunt"><include path="parts/rest.xml"/>
		<BehaviorTree ID="Grunt"><SubTree ID="Rest"/></BehaviorTree></root>`
	writeFile(trees, "grunt.xml", grunt)
	p := sandbox(t, "-trees", trees)
	p.eventually("First", true)
	check(os.Rename(filepath.Join(trees, "parts"), filepath.Join(trees, "pieces")))
	p.eventually("parts/rest.xml", true)
	writeFile(trees, "grunt.xml", strings.Replace(grunt, "parts", "pieces", 1))
	p.eventually("parts/rest.xml", false)
	writeFile(filepath.Join(trees, "pieces"), "rest.xml", rest("Second"))
	p.eventually("Second", true)
}

func TestATreesFolderMadeAfterTheStartIsSeen(t *testing.T) {
	p := start(t, "-link", "#sandbox")
	p.press(ebiten.KeyG, ebiten.KeyN)
	writeFile(newFolder(p.config, "trees"), "grunt.xml", gruntCalled("Latecomer"))
	p.eventually("Latecomer", true)
}
