//go:build !js

package usertrees

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/link"
)

func TestALinkCarriesTheTreesAndTheSeed(t *testing.T) {
	sender := newBench(t, "broken.xml", "<root><Enemy")
	sender.mark("grunt", "敵")
	sent := must(sender.Share(42))
	if sent.LeftOut == nil || !strings.Contains(sent.LeftOut.Error(), "broken.xml") {
		t.Errorf("it left out %v", sent.LeftOut)
	}

	receiver := newBench(t)
	receiver.mark("grunt", "Own")
	got := must(receiver.OpenLink("https://example.com/"+sent.Fragment+".", 0))
	if got.Seed != 42 || !slices.Equal(got.Names, []string{grunt}) || !receiver.runs("grunt", "敵") {
		t.Errorf("got %+v", got)
	}
	must(0, receiver.Close())
	next := receiver.again()
	must(0, next.Recover(must(next.Files().Offers())[0], 0))
	if !next.runs("grunt", "Own") || len(next.Files().SavedNames())+len(next.Files().Borrowed()) > 0 {
		t.Error("a link should be kept nowhere, and lose none of the user's work")
	}
}

func TestALinkIsInUseUntilItsTreesChange(t *testing.T) {
	b := newBench(t)
	b.mark("grunt", "Mine")
	link := must(b.Share(1))
	must(0, b.Save(grunt, 0))
	b.mark("healer", "Other")
	if !b.IsInUse(link) {
		t.Error("a save, or another tree, does not make it stale")
	}
	must(0, b.Delete(grunt, 0))
	if b.IsInUse(link) {
		t.Error("it would bring the discarded tree back")
	}
}

func TestVersion1OfLinks(t *testing.T) {
	text := string(must(os.ReadFile("testdata/link1.txt")))
	b := newBench(t)
	if link, err := b.OpenLink(text, 0); err != nil || link.Seed != 1<<64-1 || !b.has("statue.xml", "Statue") {
		t.Errorf("got %+v, %v", link, err)
	}
	for end := strings.Index(text, "=") + 1; end < len(text)-1; end++ {
		if _, err := unpack(text[:end]); !errors.Is(err, link.ErrDamaged) {
			t.Fatalf("cut at %d: %v", end, err)
		}
	}
}

func TestABadLinkChangesNothing(t *testing.T) {
	pack := func(data []byte) string {
		fragment, _ := linkFormat().Pack(data) // some are meant to be too large
		return fragment
	}
	carrying := func(name, text string) string {
		return pack([]byte(`{"seed":"1","trees":{"` + name + `":"` + text + `"}}`))
	}
	b := newBench(t, "private.xml", "<root/>")
	for want, link := range map[string]string{
		link.ErrNone.Error():         "https://example.com/#top",
		"reads version 1":            "#share=2.AAAA",
		"damaged":                    pack([]byte("not JSON")),
		"limit of 64 KiB":            "#share=1." + strings.Repeat("A", link.MaxLength),
		"limit of 1 MiB":             pack(make([]byte, 2*link.MaxData)),
		"cannot be the name":         carrying("../a.xml", "<root/>"),
		"cannot include ../a.xml":    carrying("a.xml", "<root><include path='../a.xml'/></root>"),
		"cannot include private.xml": carrying("a.xml", "<root><include path='private.xml'/></root>"),
		"unknown node Fly":           carrying(grunt, "<root><BehaviorTree><Fly/></BehaviorTree></root>"),
		"there is nothing in the f":  carrying(grunt, ""),
	} {
		if _, err := b.OpenLink(link, 0); err == nil || !strings.Contains(err.Error(), want) || len(b.Files().Borrowed()) > 0 {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
