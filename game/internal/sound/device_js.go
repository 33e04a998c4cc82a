package sound

import (
	"encoding/binary"
	"math"
	"syscall/js"
)

// playOnDevice hands each sound whole to the browser, which mixes them.
//
// It does not stream through oto, as the desktop does. That has the browser
// call back into Go, where an exception cannot be caught and ends the game,
// and outside a secure context it needs an interface that browsers are dropping.
func playOnDevice(m *Mixer, stop <-chan struct{}) {
	out := newWebAudio()
	for {
		for _, samples := range m.takeVoices() {
			out.play(samples)
		}
		select {
		case <-m.started:
		case <-stop:
			return
		}
	}
}

// takeVoices returns the sounds that have started since it was last called.
func (m *Mixer) takeVoices() [][]float32 {
	m.mu.Lock()
	defer m.mu.Unlock()
	voices := m.voices
	m.voices = nil
	return voices
}

type webAudio struct {
	context js.Value
	// input is the node that every voice is connected to.
	input js.Value
	// buffers has the browser's copy of each sound, by its first sample.
	buffers map[*float32]js.Value
	// latest are the voices last started, oldest first. They may have ended.
	latest []js.Value
}

func newWebAudio() *webAudio {
	// The loader makes it during the click on Play, since some browsers keep any other silent.
	context := js.Global().Get("thicketAudio")

	// A shaper's curve covers inputs from -1 to 1, so the sum of the voices is scaled into that first.
	const loudest, points = 8, 1025
	curve := make([]float32, points)
	for i := range curve {
		curve[i] = squeeze(loudest * (2*float32(i)/(points-1) - 1))
	}
	input := context.Call("createGain")
	input.Get("gain").Set("value", 1.0/loudest)
	shaper := context.Call("createWaveShaper")
	shaper.Set("curve", float32Array(curve))
	input.Call("connect", shaper)
	shaper.Call("connect", context.Get("destination"))
	return &webAudio{context: context, input: input, buffers: map[*float32]js.Value{}}
}

func (w *webAudio) play(samples []float32) {
	buffer, known := w.buffers[&samples[0]]
	if !known {
		buffer = w.context.Call("createBuffer", 1, len(samples), sampleRate)
		buffer.Call("getChannelData", 0).Call("set", float32Array(samples))
		w.buffers[&samples[0]] = buffer
	}
	if len(w.latest) == maxVoices {
		w.latest[0].Call("stop")
		w.latest = w.latest[1:]
	}
	voice := w.context.Call("createBufferSource")
	voice.Set("buffer", buffer)
	voice.Call("connect", w.input)
	voice.Call("start")
	w.latest = append(w.latest, voice)
}

func float32Array(values []float32) js.Value {
	data := make([]byte, 0, sampleBytes*len(values))
	for _, value := range values {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(value))
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return js.Global().Get("Float32Array").New(array.Get("buffer"))
}
