package session

// A Notice is a line that shows for a few seconds. It has no Text when there is none.
type Notice struct {
	Text    string
	IsError bool
}

type notice struct {
	Notice
	ticksLeft int
}

// Notice returns what is being said to the user.
func (s *Session) Notice() Notice { return s.notice.Notice }

// Notify shows a line for a few seconds of the inspector being open.
func (s *Session) Notify(text string) { s.notice.say(text) }

func (n *notice) say(text string) { n.show(Notice{Text: text}) }

// report shows an error if there is one, and reports whether there was none.
func (n *notice) report(err error) (ok bool) {
	if err != nil {
		n.show(Notice{Text: err.Error(), IsError: true})
	}
	return err == nil
}

func (n *notice) show(what Notice) {
	const least, perLetter = 240, 2
	*n = notice{Notice: what, ticksLeft: least + perLetter*len(what.Text)}
}

// tick counts one tick of being shown.
func (n *notice) tick() {
	if n.ticksLeft == 0 {
		*n = notice{}
	} else {
		n.ticksLeft--
	}
}
