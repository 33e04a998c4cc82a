package treefolder

func diskAt(string) Store { return nowhere{} }
