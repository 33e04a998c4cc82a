//go:build !js

package workshop

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestALinkCarriesTheTreesAndTheSeed(t *testing.T) {
	sender, receiver := fresh(t), fresh(t)
	mark(t, sender, "敵")
	fragment, err := sender.Share(42)
	must(t, err)
	mark(t, receiver, "Own")
	seed, names, err := receiver.OpenLink("https://example.com/" + fragment + ".")
	must(t, err, receiver.Autosave())
	if seed != 42 || !slices.Equal(names, []string{grunt}) || !bytes.Equal(contentOf(receiver.Trees(), grunt), contentOf(sender.Trees(), grunt)) {
		t.Errorf("got the seed %d and %v", seed, names)
	}
	if offers, _ := again(receiver).Offers(); len(offers) > 0 || len(receiver.Saved()) > 0 || !backedUp(receiver, grunt+".unsaved", "Own") {
		t.Error("a link should be kept nowhere, and lose none of the user's work")
	}
}

func TestVersion1OfLinks(t *testing.T) {
	link, err := os.ReadFile("testdata/link1.txt")
	must(t, err)
	w := fresh(t)
	if seed, _, err := w.OpenLink(string(link)); err != nil || seed != 1<<64-1 || !has(w, "statue.xml", "Statue") {
		t.Errorf("got %d, %v", seed, err)
	}
	for end := strings.Index(string(link), "=") + 1; end < len(link)-1; end++ {
		if _, err := unpack(string(link[:end])); !errors.Is(err, errDamaged) {
			t.Fatalf("cut at %d: %v", end, err)
		}
	}
}

func TestABadLinkChangesNothing(t *testing.T) {
	carrying := func(name, text string) string {
		return pack([]byte(`{"seed":"1","trees":{"` + name + `":"` + text + `"}}`))
	}
	for want, link := range map[string]string{
		ErrNoLink.Error():           "https://example.com/#top",
		"reads version 1":           "#share=2.AAAA",
		"damaged":                   pack([]byte("not JSON")),
		"limit of 64 KiB":           "#share=1." + strings.Repeat("A", maxLink),
		"limit of 1 MiB":            pack(make([]byte, 2*maxUnpacked)),
		"cannot be the name":        carrying("../a.xml", "<root/>"),
		"cannot include ../a.xml":   carrying("a.xml", "<root><include path='../a.xml'/></root>"),
		"unknown node Fly":          carrying(grunt, "<root><BehaviorTree><Fly/></BehaviorTree></root>"),
		"there is nothing in the f": carrying(grunt, ""),
	} {
		w := fresh(t)
		if _, _, err := w.OpenLink(link); err == nil || !strings.Contains(err.Error(), want) || len(w.Unsaved()) > 0 {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
