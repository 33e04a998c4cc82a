package ai

import "example.com/thicket/ai/internal/script"

type scriptTask struct {
	stateless
	code *script.Expr
}

type scriptCondition scriptTask

func (r *registry) addScripts() {
	r.add(standardType(KindTask, "Script", "script", "Runs a script, and succeeds.").withTraits(Traits{Script: "code"}),
		func(s *Setup) behaviour {
			return &scriptTask{code: s.code("code", "Statements, parted by semicolons.")}
		})
	r.add(standardType(KindCondition, "ScriptCondition", "script", "Succeeds if a script is true.").withTraits(Traits{Script: "code"}),
		func(s *Setup) behaviour { return &scriptCondition{code: s.code("code", "The condition.")} })
}

func (t *scriptTask) tick(r run, n *node, _ bool) Status { return succeedIf(r.execute(n, t.code)) }

func (c *scriptCondition) tick(r run, n *node, _ bool) Status {
	truth, _ := r.check(n, c.code)
	return succeedIf(truth)
}
