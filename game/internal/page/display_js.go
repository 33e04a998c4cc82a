package page

import "syscall/js"

// Hidings has a value whenever the page has been hidden, as behind another tab.
func Hidings() <-chan struct{} {
	hidings := make(chan struct{}, 1)
	listen("visibilitychange", func() {
		if js.Global().Get("document").Get("hidden").Truthy() {
			signal(hidings)
		}
	})
	listen("pagehide", func() { signal(hidings) })
	return hidings
}

// PixelRatio returns how many device pixels there now are to one of the page's.
func PixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

// WatchFingers follows the touches on the game.
func WatchFingers() *Fingers {
	fingers := &Fingers{}
	canvas := js.Global().Get("document").Call("querySelector", "body > canvas")
	for name, action := range map[string]touchAction{"touchstart": pressed, "touchmove": moved, "touchend": lifted, "touchcancel": cancelled} {
		canvas.Call("addEventListener", name, handler(func(event js.Value) {
			touches := event.Get("changedTouches")
			for i := range touches.Length() {
				t := touches.Index(i)
				finger := Finger{ID: t.Get("identifier").Int(), X: t.Get("clientX").Float(), Y: t.Get("clientY").Float()}
				fingers.waiting = append(fingers.waiting, touchEvent{Finger: finger, action: action})
			}
		}))
	}
	return fingers
}
