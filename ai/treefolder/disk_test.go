//go:build !js

package treefolder

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func everyFileIn(dir string) (names []string) {
	disk{root: dir}.walk("", func(name string) { names = append(names, name) })
	return names
}

func TestAKilledGameLeavesAWholeFileAndHoldsNothing(t *testing.T) {
	const variable, name = "THICKET_TEST_WRITE_FOR_EVER", "trees/grunt.xml"
	// They are large, so that most of a write is spent with the file partly written.
	versions := [][]byte{bytes.Repeat([]byte("a"), 2<<20), bytes.Repeat([]byte("b"), 2<<20)}
	if dir := os.Getenv(variable); dir != "" {
		defer Disk(dir).Hold(name)()
		for i := range 10_000 {
			must(t, Disk(dir).Write(name, versions[i%2]))
			fmt.Println("written")
		}
		return
	}
	dir := t.TempDir()
	for round := range 12 {
		writer := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		writer.Env = append(os.Environ(), variable+"="+dir)
		out, err := writer.StdoutPipe()
		must(t, err, writer.Start())
		line, err := bufio.NewReader(out).ReadString('\n')
		heldWhileAlive := Disk(dir).IsHeld(name)
		time.Sleep(time.Duration(round) * 2 * time.Millisecond)
		must(t, err, writer.Process.Kill())
		if writer.Wait() == nil || line != "written\n" {
			t.Fatalf("the process was not killed while writing: it said %q", line)
		}
		if !heldWhileAlive || Disk(dir).IsHeld(name) {
			t.Fatalf("held while alive: %v, and after: %v", heldWhileAlive, Disk(dir).IsHeld(name))
		}
		left, err := Disk(dir).Read(name)
		if err != nil || !bytes.Equal(left, versions[0]) && !bytes.Equal(left, versions[1]) {
			t.Fatalf("round %d left %d bytes: %v", round, len(left), err)
		}
		Disk(dir).Sweep()
		if files := everyFileIn(dir); !slices.Equal(files, []string{name}) {
			t.Fatalf("round %d left %v", round, files)
		}
	}
}

func TestASweepLeavesOtherFilesAndLiveLocks(t *testing.T) {
	dir := t.TempDir()
	s := Disk(dir)
	others := []string{".notes.tmp", ".photo.png.12.tmp", "a.xml.12.tmp"}
	for _, name := range append(others, ".a.xml.12.tmp") {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	release := s.Hold("mine")
	s.Sweep()
	if !s.IsHeld("mine") {
		t.Error("the sweep broke a hold")
	}
	release()
	if files := everyFileIn(dir); s.IsHeld("mine") || !slices.Equal(files, others) {
		t.Errorf("it left %v", files)
	}
}

func TestListing(t *testing.T) {
	s := Disk(t.TempDir())
	for _, name := range []string{"f/b.xml", "f/a/c.xml", "f/.hidden", "f/.git/d.xml"} {
		must(t, s.Write(name, nil))
	}
	if got := s.List("f"); !slices.Equal(got, []string{"b.xml"}) {
		t.Errorf("List gives %v", got)
	}
	if got := s.ListAll("f"); !slices.Equal(got, []string{"a/c.xml", "b.xml"}) {
		t.Errorf("ListAll gives %v", got)
	}
	if _, err := s.Read("f/b.xml/inside"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading below a file gives %v", err)
	}
}
