package session

import (
	"cmp"
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/trace"
)

// An Answer says why a node runs, or why not.
type Answer struct {
	// Question is empty if the answer is about no node.
	Question string
	Running  bool
	Reasons  []trace.Reason
}

// answerAfter answers for the selected node, or else for the running task.
func (v *View) answerAfter(last Answer) Answer {
	row := cmp.Or(v.Tree.Selected, v.Tree.RunningRow)
	m := v.Agent.Moment
	// On the one tick between two runs of a tree, what is being read stays.
	betweenRuns := row == nil && m != nil && !v.Time.Paused && m.Nodes[0].Entered < m.Tick
	if betweenRuns {
		return last
	}
	return v.explain(row)
}

// explain answers for a row, which may be nil.
func (v *View) explain(row *graph.Row) Answer {
	agent := v.Agent
	switch {
	case row != nil && row.Presence == ai.Ghost:
		hint := cmp.Or(edit.Hint(row.Info.Source), "What usually goes here")
		return say("A suggestion", hint+". Click it or press Enter to make it real, or press N to add something else")
	case row != nil && !row.Runs():
		return say(whyNot(row), "It is disabled, or under a node that is, so the tree runs as if it were not there")
	case agent.Moment == nil && agent.Chosen:
		absent := fmt.Sprintf("%s is not alive, or not watched, at tick %d", v.AgentName(agent.Kind, agent.ID), v.Time.Tick)
		if agent.Lane == nil || v.Layout.Plain != nil {
			return say("", absent)
		}
		return say("", absent, "Click the coloured part of its lane, below, to see what it did")
	case agent.Moment == nil:
		return say("", "No "+cmp.Or(KindName(agent.Kind), "agent")+" is alive")
	case row == nil:
		return v.explainRest()
	case row.Node < 0:
		return say(whyNot(row), "It is not in the tree that runs at this tick. An edit counts from the next tick at which the tree has no fault")
	case v.IsRunning(row):
		return Answer{Question: "Why " + row.Info.Label() + "?", Running: true, Reasons: agent.Moment.Why(row.Node)}
	}
	return Answer{Question: whyNot(row), Reasons: agent.Moment.Why(row.Node)}
}

// explainRest answers for a tree in which nothing runs, about the first task that its last run left out.
func (v *View) explainRest() Answer {
	m := v.Agent.Moment
	root := &m.Nodes[0]
	ended := root.Result == ai.Success || root.Result == ai.Failure
	if ended && v.Tree.Graph != nil && m.Tree == v.Tree.Running {
		for _, card := range v.Tree.Graph.Cards {
			row := card.Main()
			if len(card.Children) == 0 && row.Node > 0 && m.Nodes[row.Node].Entered < root.Entered {
				return Answer{Question: whyNot(row), Reasons: m.Why(row.Node)}
			}
		}
	}
	return say("", "Nothing is running. Choose a card to ask about it")
}

func whyNot(row *graph.Row) string { return "Why not " + row.Info.Label() + "?" }

// say makes an answer of sentences that name no node.
func say(question string, sentences ...string) Answer {
	a := Answer{Question: question}
	for _, text := range sentences {
		a.Reasons = append(a.Reasons, trace.Reason{Text: text, Node: -1})
	}
	return a
}
