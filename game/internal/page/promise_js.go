package page

import "syscall/js"

// handler makes a JavaScript function of one argument. It must not block.
func handler(do func(argument js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		do(append(arguments, js.Undefined())[0])
		return nil
	})
}

// await waits for a promise, and reports whether it was fulfilled.
func await(promise js.Value) (result js.Value, ok bool) {
	settled := make(chan bool, 1)
	fulfil := handler(func(value js.Value) {
		result = value
		settled <- true
	})
	defer fulfil.Release()
	reject := handler(func(js.Value) { settled <- false })
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	ok = <-settled
	return result, ok
}
