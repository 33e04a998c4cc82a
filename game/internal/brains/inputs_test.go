package brains_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// gameTypes lists the node types that the game adds to the built-in ones.
func gameTypes() []ai.NodeType {
	builtIn := ai.NewRegistry[struct{}]().Types()
	return slices.DeleteFunc(brains.NewRegistry().Types(), func(t ai.NodeType) bool {
		return slices.ContainsFunc(builtIn, func(other ai.NodeType) bool { return other.Name == t.Name })
	})
}

// problemsOf runs a tree for a few seconds, among others and beside a player
// who dashes, so that each input of a node has a reason to be read.
func problemsOf(t *testing.T, nodes string, ports ...ai.PortInfo) string {
	t.Helper()
	var keys string
	for _, port := range ports {
		if port.Role == ai.RoleOutput {
			keys += fmt.Sprintf(`<Key name="%s" type="%s"/>`, port.Name, cmp.Or(port.TypeName, port.Type.String()))
		}
	}
	file := `<root BTCPP_format="4"><Enemy/><Blackboard>` + keys + `</Blackboard>` +
		`<BehaviorTree ID="Main">` + nodes + `</BehaviorTree></root>`
	rules, _, err := content.Load(content.Trees{}.With("probe.xml", []byte(file)))
	if err != nil {
		t.Fatal(err)
	}
	f := newFightWith(t, rules, strings.Replace(field(), "+.", "+1", 1))
	for range 4 {
		f.spawn("probe", 0, 60)
	}
	f.controls.Dash = true
	f.play(200, nil)
	return fmt.Sprint(f.SpeciesOf("probe").Problems)
}

// treeWith returns a node whose port is given by the key k.
func treeWith(nodeType ai.NodeType, port string) string {
	attrs := map[string]string{}
	switch nodeType.Name {
	case "MoveTo", "Dash":
		attrs["to"] = "100;100"
	case "Claim":
		attrs["key"] = "{=}"
	case "Mend":
		attrs["patient"] = "1"
	case "Locate":
		attrs["who"] = "1"
		attrs["place"] = "{=}"
	case "Mingle":
		attrs["size"] = "1"
		attrs["crush"] = "0"
	}
	attrs[port] = "{k}"
	var node string
	for name, value := range attrs {
		node += fmt.Sprintf(" %s=%q", name, value)
	}
	if nodeType.Kind != ai.KindTask {
		return fmt.Sprintf(`<%s%s><Wait/></%[1]s>`, nodeType.Name, node)
	}
	// The time limit aborts a rush, in the open or after it has met the wall below.
	limit := map[string]int{"skid": 5}[port]
	if limit == 0 {
		limit = 150
	}
	return fmt.Sprintf(`<WindUp ticks="0"/><TimeLimit ticks="%d"><%s%s/></TimeLimit>`, limit, nodeType.Name, node)
}

func TestNoInputOfTheGamesNodesIsSilentlyZero(t *testing.T) {
	// These ask whether their key is set, and do something else if it is not.
	asks := []string{"MoveTo.to", "Mend.patient", "Strafe.to", "Target.who"}
	for _, nodeType := range gameTypes() {
		for _, port := range nodeType.Ports {
			if port.Role != ai.RoleInput && port.Role != ai.RolePerChild {
				continue
			}
			name := nodeType.Name + "." + port.Name
			expect := func(script, want string) {
				t.Helper()
				got := problemsOf(t, script+treeWith(nodeType, port.Name), nodeType.Ports...)
				if !strings.Contains(got, "probe.xml:1:") || !strings.Contains(got, port.Name+": "+want) {
					t.Errorf("%s: got %s, want %q", name, got, want)
				}
			}
			if !slices.Contains(asks, name) {
				expect(`<Script code="k := 1"/><UnsetBlackboard key="k"/>`, "the key k has no value")
			}
			if port.Type != ai.TypeString {
				expect(`<Script code="k := 'soon'"/>`, "the key k holds")
			}
			if port.Min < port.Max {
				expect(`<Script code="k := -7"/>`, "the key k holds -7, which is out of range")
			}
		}
	}
}

func TestSummoningAKindThatIsNotThereSaysSo(t *testing.T) {
	if got := problemsOf(t, `<Summon kind="grnut"/>`); !strings.Contains(got, `Summon: kind: there is no enemy called "grnut"`) {
		t.Errorf("got %s", got)
	}
}

func TestADashWithNowhereToGoFails(t *testing.T) {
	file := `<root BTCPP_format="4"><Blackboard><Key name="escape" type="vector"/></Blackboard>` +
		`<BehaviorTree ID="Bot"><Dash/></BehaviorTree></root>`
	rules := load(t, content.Trees{}.With("bot.xml", []byte(file)))
	f := &fight{World: world.New(rules, world.Setup{Mode: world.Sandbox, Autopilot: true}), t: t}
	f.play(20, nil)
	f.expect(f.Player.At == f.Arena.Start && len(f.Player.Species.Problems) == 1, "the bot is at %v", f.Player.At)
}
