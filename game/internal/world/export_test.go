package world

// TickInTurn makes a kind's trees tick one after another, however large the crowd.
func (k *Kind) TickInTurn() { k.touchesOthers = true }
