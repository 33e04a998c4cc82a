package cli

// commands lists the subcommands. The first, with no name, plays.
func commands() []command {
	return []command{
		{"", "", "Plays Thicket, an arena game in which you can see and change what every enemy is thinking.", setupPlay},
		{"sim", "", "Has the bot play with no window, and reports what happened.", setupSim},
	}
}
