package ai

import "example.com/thicket/ai/internal/script"

// This file is the body of an instance's save. Each part is written, and then read.

// maxClock leaves a clock, in instants, far from overflow.
const maxClock = 1 << 52

func (game *savedGame) write(w *saveWriter, p *program) {
	w.word(game.shape)
	w.word(game.random)
	w.int(game.now)
	w.int(int64(game.partOfTick))
	w.count(len(game.plugs))
	for _, slot := range game.plugs.slots() {
		w.text(slot)
		w.text(game.plugs[slot])
	}
	w.count(len(game.keys))
	for i := range game.keys {
		game.keys[i].write(w)
	}
	w.count(len(game.cooldowns))
	for _, c := range game.cooldowns {
		w.text(c.place)
		w.int(c.ready)
	}
	w.count(len(game.events))
	for i := range game.events {
		game.events[i].write(w)
	}
	w.flags(game.group != nil)
	if game.group != nil {
		game.group.write(w)
	}
	game.writeProgress(w, p)
}

func readGame(data []byte) (*savedGame, error) {
	r, err := newSaveReader(data, instanceSave)
	if err != nil {
		return nil, err
	}
	game := &savedGame{savedInstance: &savedInstance{plugs: plugs{}}}
	game.shape = r.word()
	game.random = r.word()
	game.now = r.intBetween(0, maxClock)
	game.partOfTick = int32(r.intBetween(0, billion-1))
	r.each(func() {
		slot := r.text()
		game.plugs[slot] = r.text()
		r.expect(game.plugs[slot] != "")
	})
	r.each(func() { game.keys = append(game.keys, readKey(r)) })
	r.each(func() {
		c := savedCooldown{place: r.text()}
		c.ready = r.intBetween(0, (game.now+2*maxTicks)*instantsPerTick)
		game.cooldowns = append(game.cooldowns, c)
	})
	r.each(func() { game.events = append(game.events, readEvent(r, game.now)) })
	if r.bool() {
		game.group = readGroup(r)
	}
	game.readProgress(r)
	return game, r.finish()
}

func (game *savedGame) writeProgress(w *saveWriter, p *program) {
	w.text(game.doing)
	w.count(len(game.rememberers))
	for _, label := range game.rememberers {
		w.text(label)
	}
	w.word(uint64(game.at))
	w.flags(game.timeIsDirty)
	w.int(int64(game.heardGroup))
	w.count(len(game.nodes))
	for _, n := range game.nodes {
		w.word(uint64(n.place))
		w.byte(byte(n.bits))
		w.count(len(n.fields))
		for _, f := range n.fields {
			f.write(w, p.nodesByPlace[n.place])
		}
	}
}

func (game *savedGame) readProgress(r *saveReader) {
	game.doing = r.text()
	r.each(func() { game.rememberers = append(game.rememberers, r.text()) })
	game.at = place(r.word())
	game.timeIsDirty = r.bool()
	game.heardGroup = r.int32()
	r.each(func() {
		n := savedNode{place: place(r.word())}
		n.bits = bits(r.byte())
		r.each(func() { n.fields = append(n.fields, readField(r)) })
		game.nodes = append(game.nodes, n)
	})
}

func (key *savedKey) write(w *saveWriter) {
	hasCounts := key.changes != 0 || key.writes != 0 || key.heard != 0
	w.text(key.name)
	w.byte(byte(key.kind))
	w.flags(key.isGiven, key.shared, key.pinned, key.isDirty, hasCounts)
	w.value(key.value, "the key", key.name)
	if key.isGiven {
		w.value(key.first, "the key", key.name)
	}
	if hasCounts {
		w.int(int64(key.changes))
		w.int(int64(key.writes))
		w.int(int64(key.heard))
	}
}

func readKey(r *saveReader) savedKey {
	var hasCounts bool
	key := savedKey{name: r.text()}
	key.kind = script.Kind(r.byte())
	r.flags(&key.isGiven, &key.shared, &key.pinned, &key.isDirty, &hasCounts)
	key.value = r.value()
	if key.isGiven {
		key.first = r.value()
	}
	if hasCounts {
		key.changes = r.int32()
		key.writes = r.int32()
		key.heard = r.int32()
	}
	return key
}

func (e *savedEvent) write(w *saveWriter) {
	w.text(e.name)
	w.flags(e.isSent)
	w.int(int64(e.stage))
	w.int(e.heardAt)
	w.value(e.sentPayload, "the payload of the event", e.name)
	w.value(e.payload, "the payload of the event", e.name)
}

func readEvent(r *saveReader, now int64) savedEvent {
	e := savedEvent{name: r.text()}
	e.isSent = r.bool()
	e.stage = int32(r.intBetween(int64(noEvent), int64(keptFromEarlier)))
	e.heardAt = r.intBetween(0, now)
	e.sentPayload = r.value()
	e.payload = r.value()
	return e
}

func (f savedField) write(w *saveWriter, of *node) {
	w.text(f.name)
	w.byte(byte(f.kind))
	switch f.kind {
	case boxField:
		w.value(f.value, "the "+f.name+" of", of.title())
	case memoryField:
		w.text(string(f.memory))
	default:
		w.int(f.number)
	}
}

func readField(r *saveReader) savedField {
	f := savedField{name: r.text()}
	f.kind = fieldKind(r.byte())
	switch f.kind {
	case boxField:
		f.value = r.value()
	case memoryField:
		f.memory = r.take(r.count())
	default:
		f.number = r.int()
	}
	return f
}
