package world

// Sandbox is an empty arena, in which nothing arrives unless it is spawned.
const Sandbox sandboxMode = 2

type sandboxMode int

func (sandboxMode) rules() modeRules { return modeRules{} }
