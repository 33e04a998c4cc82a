package cli_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/launch"
)

func TestALinkMayBeGivenAsTheFileThatHoldsIt(t *testing.T) {
	inFolder(t, "tree.xml", "<BehaviorTree/>")
	if err := os.WriteFile("link.txt", []byte("#duel=1.abc\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for given, want := range map[string]string{"#sandbox": "#sandbox", "link.txt": "#duel=1.abc", "tree.xml": "", "none.txt": "", ".": ""} {
		var warnings strings.Builder
		opened := "nothing"
		cli.Main([]string{"-link", given}, nil, io.Discard, &warnings, func(o launch.Options) error {
			opened = o.Link
			return nil
		})
		if warned := strings.Contains(warnings.String(), "is ignored"); opened != want || warned != (want == "") {
			t.Errorf("-link %s opened %q, and said %q", given, opened, &warnings)
		}
	}
}
