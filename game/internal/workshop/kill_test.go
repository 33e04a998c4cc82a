//go:build !js

package workshop

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/thicket/game/internal/store"
)

// bulk is large, so that most of a save is spent with the file partly written.
func bulk(letter string) []byte { return []byte("<root>" + strings.Repeat(letter, 2<<20) + "</root>") }

func TestAKilledSaveLeavesTheOldFileOrTheNew(t *testing.T) {
	const variable = "THICKET_TEST_SAVE_FOR_EVER"
	versions := [][]byte{bulk("a"), bulk("b")}
	if dir := os.Getenv(variable); dir != "" {
		w := Open(dir, store.At(filepath.Join(dir, "config")))
		for i := range 10_000 {
			w.put(grunt, versions[i%2], nil, false)
			_, err := w.Overwrite(grunt)
			must(t, err)
			fmt.Println("saved")
		}
		return
	}
	dir := t.TempDir()
	for round := range 12 {
		saver := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		saver.Env = append(os.Environ(), variable+"="+dir)
		out, err := saver.StdoutPipe()
		must(t, err, saver.Start())
		line, err := bufio.NewReader(out).ReadString('\n')
		time.Sleep(time.Duration(round) * 2 * time.Millisecond)
		must(t, err, saver.Process.Kill())
		if saver.Wait() == nil || line != "saved\n" {
			t.Fatalf("the process was not killed while saving: it said %q", line)
		}
		left, err := os.ReadFile(filepath.Join(dir, grunt))
		if err != nil || string(left) != string(versions[0]) && string(left) != string(versions[1]) {
			t.Fatalf("round %d left %d bytes: %v", round, len(left), err)
		}
		if saved := Open(dir, store.At(dir)).Saved(); len(saved) != 1 {
			t.Fatalf("round %d left the trees %v", round, saved)
		}
	}
}
