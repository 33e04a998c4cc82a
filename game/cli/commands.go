package cli

// commands lists the subcommands. The first, with no name, plays.
func commands() []command {
	return []command{
		{"", "", "Plays Thicket, an arena game in which you can see and change what every enemy is thinking.", setupPlay},
		{"sim", "", "Has the bot play with no window, and reports what happened.", setupSim},
		{"trial", "[ID [FILE]]", "Lists the trials, describes one, or judges a tree file for it.", setupTrial},
		{"duel", "FILE FILE...", "Plays each squad against each other one, from both sides.", setupDuel},
		{"check", "FILE...", "Reports every mistake in tree files.", setupCheck},
		{"trace", "FILE|URL", "Prints each step of a tree, or of an agent in a running process.", setupTrace},
		{"export", "[FILE]", "Writes a tree as XML or as a Mermaid chart, or the node model for Groot2.", setupExport},
		{"view", "FILE|URL", "Opens any tree file, a recording or a running process in the inspector.", setupView},
	}
}
