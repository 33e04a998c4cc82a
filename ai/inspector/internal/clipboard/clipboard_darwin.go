package clipboard

import (
	"os"
	"os/exec"
	"strings"
)

// A Clipboard is the system's. The zero Clipboard is ready to use.
type Clipboard struct{}

// Read returns the text on the clipboard.
func (*Clipboard) Read() (string, error) {
	text, err := inUTF8("/usr/bin/pbpaste").Output()
	return string(text), err
}

// Write puts text on the clipboard.
func (*Clipboard) Write(text string) error {
	command := inUTF8("/usr/bin/pbcopy")
	command.Stdin = strings.NewReader(text)
	return command.Run()
}

// inUTF8 sets the locale, which a program started from the Finder lacks.
func inUTF8(program string) *exec.Cmd {
	command := exec.Command(program)
	command.Env = append(os.Environ(), "LC_ALL=en_US.UTF-8")
	return command
}
