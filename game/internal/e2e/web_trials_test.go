//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheFirstTrialIsSolvedByMouseAloneAndByTouchAlone(t *testing.T) {
	origin := serve(t, staticHost)
	for _, device := range []string{"mouse", "touch"} {
		t.Run(device, func(t *testing.T) {
			v := browse(t)
			use, start := v.click, chromedp.MouseClickXY(100, 100)
			v.do(chromedp.EmulateViewport(980, 620)) // the smallest with three columns, which is the quickest to draw
			if device == "touch" {
				v.do(chromedp.EmulateViewport(390, 664, chromedp.EmulateMobile, chromedp.EmulateTouch))
				start = chromedp.TapXY(100, 100)
				use = func(names ...string) {
					for _, name := range names {
						v.tap(v.spot(name))
					}
				}
			}
			load := func(address string) {
				v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
				v.awaitPage("Play")
				v.do(start)
			}

			load(origin + subPath)
			use("Trials", "1. ")
			if device == "touch" {
				use("Go")
			}
			use("palette:Chase", "palette:Attack", "Run")
			v.until("the running branch", func() bool { return v.Inspector.Running != "" })
			v.shot("web-trial-" + device)
			use("Skip to the verdict")
			v.await("Perfect")
			v.shot("web-trial-stars-" + device)
			v.awaitTrue("location.hash.startsWith('#trial=')")

			load(origin + subPath)
			v.await("3 stars")
			use("Trials")
			v.await("3 nodes")
			v.expectTidy(origin)
		})
	}
}
