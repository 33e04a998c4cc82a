package screen

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/link"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/trial"
)

func firstTreeName() string { return "solutions/" + allTrials()[0].ID + ".xml" }

func solutionLink(id, tree string) string {
	data := must(json.Marshal(map[string]string{"trial": id, "tree": tree}))
	return must(link.Format{Prefix: "#solution=", Version: "1"}.Pack(data))
}

func (r *rig) expectNodes(names ...string) {
	r.t.Helper()
	r.wait(2)
	for _, name := range names {
		if !r.hasControl("node:" + name) {
			r.t.Fatalf("the tree has no %s: %s", name, r)
		}
	}
}

func TestVersion1OfWhatTheTrialsKeepStillOpens(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata/trials1")))
	r := startRig(t, store.At(dir), launch.Options{Link: "#trials"})
	r.wait(2)
	r.expect("2 of ", "4 nodes, 6.0 s")
	r.tap("First blood", "Hint")
	r.expect("Hint 2 of")
	r.tap("Try it")
	r.expectNodes("Chase", "Attack", "Wait")

	r = r.reopen(string(must(os.ReadFile("testdata/trials1/link.txt"))))
	r.expect("The link's tree")
	r.judge()
	r.expect("10 of 10")

	r = r.reopen("#sandbox")
	if r.world().Companion() == nil {
		t.Errorf("the companion did not join: %s", r)
	}
}

func TestASharedSolutionOpensItsTrialAndLeavesTheOpenersTreeAlone(t *testing.T) {
	author := openTrial(t, "1")
	author.passFirstTrial()
	author.tap("Share it")
	address := string(must(author.config.Read("link.txt")))

	r := openTrial(t, "1")
	r.addNodes("Wait")
	r = r.reopen(address)
	own := must(r.config.Read(firstTreeName()))
	r.expect("The link's tree")
	r.expectNodes("Chase", "Attack")
	r.judge()
	r = r.reopen("#trials")
	r.expect("0 of ")
	if now := must(r.config.Read(firstTreeName())); string(now) != string(own) {
		t.Errorf("the opener's tree became\n%s", now)
	}
}

func TestADownloadedSolutionIsDroppedBackOnAnyScreen(t *testing.T) {
	author := openTrial(t, "1")
	author.addNodes("Chase", "Attack")
	author.tap("More", "Download")
	id := allTrials()[0].ID
	text := string(must(author.config.Read("downloads/trial-" + id + ".xml")))
	for _, screen := range []string{"", "#trials", "#trial=1", "#trial=2", "#sandbox", "#play"} {
		r := newRig(t, screen)
		r.drop("trial-"+id+" (1).xml", text)
		if screen == "#play" {
			r.expect("That ends this run")
			r.tap("Go to the trial")
		}
		r.expect("The file's tree")
		r.expectNodes("Chase", "Attack")
	}
}

func TestAFileOrALinkThatBreaksTheLimitsIsRefusedWithTheReason(t *testing.T) {
	first, sabotage := allTrials()[0], firstTrialOf(trial.Sabotage)
	solution := string(first.Solution())
	for _, test := range []struct {
		trial        *trial.Trial
		tree, reason string
	}{
		{first, strings.Replace(solution, "<Attack/>", "<Dodge/>", 1), "not in the palette"},
		{first, strings.Replace(solution, "<Attack/>", `<Hit damage="999"/>`, 1), "damage is not yours"},
		{first, strings.Replace(solution, ` health="`, ` health="9`, 1), "stats are not yours"},
		{first, solution[:len(solution)/2], "refused"},
		{first, "<root/>", "refused"},
		{sabotage, strings.Replace(string(sabotage.Starter()), "</Selector>", "<Wait/></Selector>", 1), "you may only"},
	} {
		dropped := openTrial(t, test.trial.ID)
		dropped.drop("mine.xml", test.tree)
		linked := newRig(t, solutionLink(test.trial.ID, test.tree))
		linked.wait(2)
		for _, r := range []*rig{dropped, linked} {
			r.expect("refused", test.reason, test.trial.Goal)
			r.expectNo("is on show")
		}
	}
}

func TestABadLinkToATrialSaysWhatIsWrong(t *testing.T) {
	good := solutionLink(allTrials()[0].ID, string(allTrials()[0].Solution()))
	for address, words := range map[string]string{
		good[:len(good)-20]:                    "the link is damaged",
		strings.Replace(good, "=1.", "=2.", 1): "update it",
		solutionLink("unheard-of", ""):         "none of that name",
		"#trial=999":                           "none of that name",
	} {
		r := newRig(t, address)
		r.wait(2)
		r.expect(words, "ten waves")
	}
}

func TestTwoWindowsShareATrialsTreeAndKeepEachOthersStars(t *testing.T) {
	one := openTrial(t, "1")
	two := one.another("#trial=1")
	one.addNodes("Wait")
	one.wait(autosaveTicks)
	two.tick(Input{Focused: true})
	two.expectNodes("Wait")

	// Neither has seen the other's next edit.
	one.addNodes("Attack")
	two.addNodes("Chase", "Attack")
	one.wait(autosaveTicks)
	two.judge()
	one.tap("Hint")
	must(0, two.Close())
	r := one.reopen("#trial=1")
	r.expectNodes("Wait", "Chase")
	r.tap("More", "Earlier trees")
	r.click("edited since")
	r.expectNodes("Wait", "Attack")
	r.tap("Trials")
	r.expect("1 of ", "4 nodes")
}

func TestADamagedOrNewerTreeIsLeftAloneAndThenKeptAsAnEarlierOne(t *testing.T) {
	newer := strings.Replace(string(allTrials()[0].Solution()), `thicket_format="1"`, `thicket_format="99"`, 1)
	for _, text := range []string{"<root", newer} {
		r := newRig(t, "")
		must(0, r.config.Write(firstTreeName(), []byte(text)))
		r = r.reopen("#trial=1")
		r.expect("your tree cannot be opened")
		r = r.reopen("#trial=1")
		if now := must(r.config.Read(firstTreeName())); string(now) != text {
			t.Fatalf("looking at it made it\n%s", now)
		}
		r.addNodes("Chase")
		r.wait(autosaveTicks)
		r.tap("More", "Earlier trees")
		r.click("edited since")
		if got := must(r.config.Read("downloads/trial-" + allTrials()[0].ID + ".xml")); string(got) != text {
			t.Errorf("what came back is\n%s", got)
		}
	}
}

func TestATreeThatCannotBeStoredIsToldOfAndNeverReplaced(t *testing.T) {
	config := store.At(t.TempDir())
	must(0, config.Write("solutions", []byte("a file where the folder should be")))
	r := startRig(t, config, launch.Options{Link: "#trial=1"})
	r.addNodes("Chase")
	r.wait(autosaveTicks)
	r.expect("were not saved")
	r.tap("More", "Start again")
	r.expect("your tree was left as it is")
	r.tap("Trials", allTrials()[0].Title)
	r.expectNodes("Chase")
	r.Quit()
	r.wait(2)
	r.expect("Your edits are stored nowhere")
}

func TestAnEditCannotMakeATreeTooLargeToOpenAgain(t *testing.T) {
	const largest = 256 << 10
	tree := strings.Replace(string(allTrials()[0].Solution()), "<Attack/>", "<Attack/><!--notes-->", 1)
	tree = strings.Replace(tree, "notes", strings.Repeat("x", largest-len(tree)), 1)
	r := openTrial(t, "1")
	r.drop("mine.xml", tree)
	r.tap("Keep it")
	r.addNodes("Wait")
	r.expect("limit of 256 KiB")
	r.reopen("#trial=1").expectNodes("Chase", "Attack")
}
