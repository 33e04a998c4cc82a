package page

import (
	"syscall/js"
	"time"
)

// StorageChanges has a value whenever another tab may have written to local storage.
func StorageChanges() <-chan struct{} {
	changes := make(chan struct{}, 1)
	if js.Global().Get("document").Truthy() {
		listen("storage", func() { signal(changes) })
		// A page that the Back button brings back has missed what happened meanwhile.
		listen("pageshow", func() { signal(changes) })
	}
	return changes
}

// signal never waits, since one value says as much as several.
func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// webLocks is falsy outside a secure context, as over plain HTTP. There, the
// holder of a name answers questions on a broadcast channel instead.
func webLocks() js.Value { return js.Global().Get("navigator").Get("locks") }

func channel(name string) js.Value { return js.Global().Get("BroadcastChannel").New(name) }

const question, answer = "held?", "held"

// Hold marks a name as in use, until release is called or the user leaves the page.
func Hold(name string) (release func()) {
	take := takeLock
	if !webLocks().Truthy() {
		take = answerQuestions
	}
	letGo := take(name)
	// A page that is left may be kept frozen for the Back button, locks and all.
	stopHiding := listen("pagehide", func() {
		letGo()
		letGo = func() {}
	})
	stopShowing := listen("pageshow", func() {
		letGo()
		letGo = take(name)
	})
	return func() {
		stopHiding()
		stopShowing()
		letGo()
	}
}

func listen(event string, do func()) (stop func()) {
	listener := handler(func(js.Value) { do() })
	js.Global().Call("addEventListener", event, listener)
	return func() {
		js.Global().Call("removeEventListener", event, listener)
		listener.Release()
	}
}

func takeLock(name string) (letGo func()) {
	// A lock is held until the promise that its callback returns is fulfilled.
	var fulfil js.Value
	executor := handler(func(resolve js.Value) { fulfil = resolve })
	defer executor.Release()
	held := js.Global().Get("Promise").New(executor)
	callback := js.Global().Get("Promise").Get("resolve").Call("bind", js.Global().Get("Promise"), held)
	webLocks().Call("request", name, callback).Call("catch", js.Global().Get("console").Get("warn"))
	return func() { fulfil.Invoke() }
}

func answerQuestions(name string) (stop func()) {
	line := channel(name)
	listener := handler(func(message js.Value) {
		if message.Get("data").String() == question {
			line.Call("postMessage", answer)
		}
	})
	line.Set("onmessage", listener)
	return func() {
		line.Call("close")
		listener.Release()
	}
}

// IsHeld reports whether an open tab holds a name.
func IsHeld(name string) bool {
	if !webLocks().Truthy() {
		return isAnswered(name)
	}
	state, ok := await(webLocks().Call("query"))
	if !ok {
		return false
	}
	held := state.Get("held")
	for i := range held.Length() {
		if held.Index(i).Get("name").String() == name {
			return true
		}
	}
	return false
}

func isAnswered(name string) bool {
	// A tab that is drawing a slow frame answers after it.
	const patience = time.Second
	answered := make(chan struct{}, 1)
	listener := handler(func(message js.Value) {
		if message.Get("data").String() == answer {
			signal(answered)
		}
	})
	defer listener.Release()
	line := channel(name)
	defer line.Call("close")
	line.Set("onmessage", listener)
	line.Call("postMessage", question)
	select {
	case <-answered:
		return true
	case <-time.After(patience):
		return false
	}
}
