// Package cli is Thicket's command line. It needs no display: the two commands
// that open a window are handed a [Display].
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/launch"
)

// The exit statuses.
const (
	exitOK       = 0
	exitBadInput = 1
	exitBadUsage = 2
)

// A Display opens the window, and returns when it is closed.
type Display func(launch.Options) error

// env is what a command may use.
type env struct {
	stdin          io.Reader
	stdout, stderr *visibleWriter
	display        Display
}

// A command is a subcommand. Its setup declares the flags, and returns what
// runs once they are parsed.
type command struct {
	name, operands, summary string
	setup                   func(e env, flags *flag.FlagSet) func(operands []string) error
}

// A usageError is a mistake on the command line, rather than in what it names.
type usageError string

func (e usageError) Error() string { return string(e) }

// reportedError is bad input that the command has already explained.
type reportedError struct{}

func (reportedError) Error() string { return "bad input" }

// Main runs the command in args, which leave out the program's name, and
// returns the exit status: 0 for success, 1 for bad input, 2 for bad usage.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer, display Display) int {
	e := env{stdin: stdin, stdout: &visibleWriter{raw: stdout}, stderr: &visibleWriter{raw: stderr}, display: display}
	c, args, err := pick(args)
	if err == nil {
		err = e.run(c, args)
	}
	if usage, ok := errors.AsType[usageError](err); ok {
		e.complain(fmt.Sprintf("%s (see %s -h)", usage, c.title()))
		return exitBadUsage
	}
	if faults, ok := errors.AsType[ai.Diagnostics](err); ok {
		fmt.Fprintln(e.stderr, faults)
	} else if err != nil && !errors.Is(err, reportedError{}) {
		e.complain(err.Error())
	}
	if err != nil {
		return exitBadInput
	}
	return exitOK
}

// complain prints one line, in which whatever came from the user stays text.
func (e env) complain(message string) {
	fmt.Fprintln(e.stderr, ai.Diagnostic{Message: "thicket: " + message})
}

func (c command) title() string { return strings.TrimSpace("thicket " + c.name) }

func pick(args []string) (command, []string, error) {
	all := commands()
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return all[0], args, nil
	}
	if args[0] == "help" {
		return pick(append(slices.Clone(args[1:]), "-h"))
	}
	var names []string
	for _, c := range all[1:] {
		names = append(names, c.name)
		if c.name == args[0] {
			return c, args[1:], nil
		}
	}
	return all[0], nil, usageError(fmt.Sprintf("unknown command %q: the commands are %s", args[0], strings.Join(names, ", ")))
}

func (e env) run(c command, args []string) error {
	flags := flag.NewFlagSet(c.title(), flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	run := c.setup(e, flags)
	operands, err := parse(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		e.help(c, flags)
		return nil
	case err != nil:
		return usageError(err.Error())
	case c.operands == "" && len(operands) > 0:
		return usageError(fmt.Sprintf("unexpected argument %q", operands[0]))
	}
	return run(operands)
}

// parse lets flags come after operands too, up to a "--".
func parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if parsed := len(args) - len(rest); len(rest) == 0 || parsed > 0 && args[parsed-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

func (e env) help(c command, flags *flag.FlagSet) {
	fmt.Fprintf(e.stdout, "Usage: %s\n\n%s\n\n", strings.TrimSpace(c.title()+" [flags] "+c.operands), c.summary)
	flags.SetOutput(e.stdout)
	flags.PrintDefaults()
	if c.name == "" {
		fmt.Fprint(e.stdout, "\nOther commands, each with its own -h:\n")
		for _, other := range commands()[1:] {
			fmt.Fprintf(e.stdout, "  %-7s %s\n", other.name, other.summary)
		}
	}
}
