package world

import (
	"math"
	"slices"
)

const (
	// firmness is the part of an overlap that is undone in one tick.
	firmness = 0.6
	// discsPerPart is how many discs make one part of the search for overlaps.
	discsPerPart = 4096
	// maxNeighbours is the most discs in one row of cells that a disc is compared
	// with. Only braced bodies pile up so deep, and a pile would take quadratic time.
	maxNeighbours = 128
	// pairsPerBatch is how many overlaps are found before they are resolved.
	pairsPerBatch = 512
)

// A shove is what the bodies that overlap one do to it.
type shove struct {
	by       Vec
	touching int32
}

// A pair is the indexes of two discs that overlap, the lesser first.
type pair struct{ first, second int32 }

// A pairBuffer has room for a batch, and for all the pairs of the disc that ends it.
type pairBuffer [2 * pairsPerBatch]pair

func (d *disc) mass() float64 { return float64(d.radius * d.radius) }

func (d *disc) overlaps(other *disc) bool { return other.at.Within(d.at, d.radius+other.radius) }

// shoveBodies works out the shove on every disc.
func (w *World) shoveBodies() {
	parts := (len(w.grid.discs) + discsPerPart - 1) / discsPerPart
	w.share(parts, func(w *World, k *worker, part int) {
		first := part * discsPerPart
		end := min(first+discsPerPart, len(w.grid.discs))
		w.grid.shoveRange(k, int32(first), int32(end))
	})
}

// shoveRange works out the shoves on a range of the discs.
//
// A sum of floats depends on its order, so each disc adds up its pairs in order
// of their indexes. A pair that straddles two ranges is worked out in both.
func (g *grid) shoveRange(k *worker, first, end int32) {
	clear(g.shoves[first:end])
	aboveLeft := max(int(g.discs[first].cell)-g.cols-1, 0)
	for next := g.starts[aboveLeft]; next < end; {
		var found []pair
		found, next = g.findPairs(&k.pairs, next, end)
		g.resolvePairs(found, first, end)
	}
}

// findPairs compares discs with those after them, until it has a batch of pairs
// that would overlap if all were as wide as the widest. It returns those, and
// the next disc to compare.
func (g *grid) findPairs(buffer *pairBuffer, next, end int32) ([]pair, int32) {
	discs := g.discs
	widestSquared := g.widest * g.widest
	var count uint
	for ; next < end && count < pairsPerBatch; next++ {
		// It may touch the rest of its own cell and the one beside, and the three
		// below. One loop takes in both runs, since the end of a loop is hard to predict.
		at := discs[next].at
		cell := int(discs[next].cell)
		below := g.starts[cell+g.cols-1:][:4]
		firstBelow := below[0]
		endBelow := min(below[3], firstBelow+maxNeighbours)
		endBeside := min(g.starts[cell+2], next+1+maxNeighbours)
		jump := firstBelow - endBeside
		for i := next + 1; i < endBelow-jump; i++ {
			other := i + jump*int32(oneIf(i >= endBeside))
			buffer[count%uint(len(buffer))] = pair{next, other}
			apart := discs[other].at.Sub(at)
			count += uint(oneIf(apart.Dot(apart) < widestSquared))
		}
	}
	return buffer[:count], next
}

// resolvePairs adds to the shoves of those discs that are in a range.
func (g *grid) resolvePairs(pairs []pair, first, end int32) {
	discs := g.discs
	shoves := g.shoves[:len(discs)]
	for _, p := range pairs {
		a := &discs[p.first]
		b := &discs[p.second]
		if !a.overlaps(b) {
			continue
		}
		force := parting(b.at.Sub(a.at), a.radius+b.radius, a.mass()+b.mass())
		if p.first >= first {
			shoves[p.first].add(force.Scale(-b.mass()))
		}
		if p.second >= first && p.second < end {
			shoves[p.second].add(force.Scale(a.mass()))
		}
	}
}

// parting returns how far to move the second of two bodies that overlap, for
// each unit of the first's mass. They touch at a distance of reach.
func parting(apart Vec, reach, totalMass float64) Vec {
	distance := math.Sqrt(apart.Dot(apart))
	if distance < 1e-6 {
		apart = Vec{X: 1}
		distance = 1
	}
	return apart.Scale(firmness * (reach - distance) / (distance * totalMass))
}

func (s *shove) add(by Vec) {
	s.by = s.by.Add(by)
	s.touching++
}

// shovePlayer adds the player's part to the shoves on the enemies, and returns theirs on the player.
func (w *World) shovePlayer() shove {
	const (
		playerMass = 2 * usualMass
		cellsAway  = 2 // the player may be wider than a small cell
	)
	var total shove
	if w.Dashing() || w.Outcome == Lost || !w.HasPlayer() {
		return total
	}
	g := &w.grid
	player := disc{at: w.Player.At, radius: w.Player.Species.Radius}
	col, row := g.cellOf(player.at)
	for y := max(row-cellsAway, 0); y <= min(row+cellsAway, g.rows-1); y++ {
		first, end := g.span(y, col-cellsAway, col+cellsAway)
		for i := first; i < end; i++ {
			enemy := &g.discs[i]
			if !player.overlaps(enemy) {
				continue
			}
			force := parting(enemy.at.Sub(player.at), player.radius+enemy.radius, playerMass+enemy.mass())
			total.add(force.Scale(-enemy.mass()))
			g.shoves[i].add(force.Scale(playerMass))
		}
	}
	return total
}

// gatherShoves copies the shoves on a chunk's enemies into buffer, in their order.
// A loop that does nothing else has many of these scattered reads under way at once.
func (g *grid) gatherShoves(buffer []shove, c *chunk) []shove {
	buffer = resized(buffer, c.end-c.first)
	for i := range g.bands {
		b := &g.bands[i]
		first, _ := slices.BinarySearch(b.enemies, int32(c.first))
		end, _ := slices.BinarySearch(b.enemies, int32(c.end))
		places := b.places[first:end]
		for n, enemy := range b.enemies[first:end] {
			buffer[int(enemy)-c.first] = g.shoves[places[n]]
		}
	}
	return buffer
}
