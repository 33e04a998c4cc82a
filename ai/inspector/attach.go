package inspector

import (
	"example.com/thicket/ai/inspector/internal/panel"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/source"
	"example.com/thicket/ai/trace"
)

// Attach returns an open inspector over a world in another process, such as
// package remote's Dial gives. That world goes on whatever is done here: a pause
// or a breakpoint stops only the view, and play goes on from the present. Of the
// options, only NoArena and Actions count.
func Attach(world trace.Remote, options Options) *Inspector {
	options = Options{NoArena: options.NoArena, Actions: options.Actions}
	from := source.Attach(world)
	i := &Inspector{options: options, history: trace.NewHistory(options.Limits), attached: from}
	i.session = session.New(from, nil, options.host(), panel.Names())
	i.SetOpen(true)
	if why := from.About().Remote.ReadOnly; why != nil {
		i.Notify("This view is read-only: " + why.Error() + ".")
	}
	return i
}
