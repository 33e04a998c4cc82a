package treeactions

import (
	"fmt"
	"slices"

	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/usertrees"
)

// Share makes a link that carries the trees and a seed.
func (a *Actions) Share(seed uint64) {
	link, err := a.Trees.Share(seed)
	if err != nil {
		a.Notices.Fault(err)
		return
	}
	a.Notices.Fault(link.LeftOut)
	a.HandOver(link.Fragment)
	if page.InBrowser {
		a.link = &link
	}
}

// HandOver gives the user a link of any kind, from its fragment.
func (a *Actions) HandOver(fragment string) {
	a.link = nil
	if page.InBrowser {
		page.SetFragment(fragment)
		page.CopyAddress()
		a.Notices.Tell("The link is in the address bar, and copied if the browser allowed it.")
		return
	}
	where, err := a.Exports.Export("link.txt", []byte(fragment+"\n"))
	if err != nil {
		a.Notices.Fault(fmt.Errorf("the link was not saved: %w", err))
		return
	}
	a.Notices.Tell("The link is in " + where + ". Put it after the address of a Thicket page, or send the file, which thicket -link FILE opens.")
}

// OpenLink borrows the trees of the link that the game was started with. Its error is that of [usertrees.Trees.OpenLink].
func (a *Actions) OpenLink(address string) (usertrees.Link, error) {
	link, err := a.Trees.OpenLink(address, 0)
	if err != nil || len(link.Names) == 0 {
		return link, err
	}
	a.link = &link
	a.Notices.Fault(link.LeftOut)
	brings := "This link brings " + kit.Listed(link.Names)
	if slices.ContainsFunc(link.Names, func(name string) bool { return a.Trees.Files().Entry(name).Borrowed }) {
		a.Notices.Tell(brings + ". Nothing is kept, and none of your trees is changed, unless you choose so in My trees.")
	} else {
		a.Notices.Tell(brings + ", just as you have already.")
	}
	return link, nil
}
