package world

import "math"

const (
	// The costs of a step along a side and across a corner.
	straightCost = 5
	diagonalCost = 7
	// unreached is the cost of a tile from which there is no known way.
	unreached = math.MaxUint16
)

// A way is one of the eight steps from a tile: the four sides, then the
// corners. Each is numbered next to its opposite.
type way uint8

const (
	ways way = 8
	// nowhere stands for no step.
	nowhere = ways
)

// offset returns the change of column and row.
func (d way) offset() (cols, rows int) {
	// Strings stand in for constant arrays, which Go lacks. 0 means -1, and 2 means +1.
	const (
		colDigits = "20112020"
		rowDigits = "11202002"
	)
	return int(colDigits[d%ways]) - '1', int(rowDigits[d%ways]) - '1'
}

func (d way) opposite() way { return d ^ 1 }

func (d way) cost() uint16 {
	if d < ways/2 {
		return straightCost
	}
	return diagonalCost
}

// A field is a flow field: the way to one tile from those in a window round
// it. All bodies with that goal share it.
type field struct {
	goal                  int // a tile's index, or -1 for a field that is not yet used
	left, top, cols, rows int // the window
	cells                 []fieldCell
}

type fieldCell struct {
	cost uint16 // of the whole way to the goal
	next way
}

// cell returns what the field knows of a tile.
func (f *field) cell(col, row int) fieldCell {
	x := col - f.left
	y := row - f.top
	if x < 0 || y < 0 || x >= f.cols || y >= f.rows {
		return fieldCell{cost: unreached}
	}
	return f.cells[y*f.cols+x]
}

// wayFrom returns the step from a tile towards the goal, or nowhere.
func (f *field) wayFrom(col, row int) way {
	c := f.cell(col, row)
	if c.cost == 0 || c.cost == unreached {
		return nowhere
	}
	return c.next
}

// downhill returns the next tile towards the goal, or the same one if there is none.
func (f *field) downhill(col, row int) (nextCol, nextRow int) {
	next := f.wayFrom(col, row)
	if next == nowhere {
		return col, row
	}
	cols, rows := next.offset()
	return col + cols, row + rows
}

// A fieldCache holds the latest fields of one size. They follow from the arena
// alone, so they are no part of a world's state.
type fieldCache struct {
	arena  *Arena
	reach  int // how many tiles a field spreads each way
	fields []field
	byGoal []int16 // by tile: its field's index plus 1, or 0
	oldest int     // the field to replace next
	queue  []windowTile
}

// A windowTile is a place in a field's window.
type windowTile struct{ x, y int16 }

// newFieldCache takes at once all the memory that the cache will need.
func newFieldCache(a *Arena, reach, mostFields int) fieldCache {
	side := 2*reach + 1
	size := min(side, a.Cols) * min(side, a.Rows)
	cache := fieldCache{
		arena:  a,
		reach:  reach,
		fields: make([]field, min(mostFields, a.tiles())),
		byGoal: make([]int16, a.tiles()),
		queue:  make([]windowTile, 0, 2*size),
	}
	cells := make([]fieldCell, len(cache.fields)*size)
	for i := range cache.fields {
		cache.fields[i] = field{goal: -1, cells: cells[i*size : (i+1)*size]}
	}
	return cache
}

// to returns the field that leads to a tile. It is good until the next call.
func (c *fieldCache) to(goal int) *field {
	if known := c.byGoal[goal]; known > 0 {
		return &c.fields[known-1]
	}
	f := &c.fields[c.oldest]
	if f.goal >= 0 {
		c.byGoal[f.goal] = 0
	}
	f.goal = goal
	c.byGoal[goal] = int16(c.oldest + 1)
	c.oldest = (c.oldest + 1) % len(c.fields)
	c.spread(f)
	return f
}

// spread fills a field outwards from its goal. A tile is queued again whenever
// a cheaper way to it is found.
func (c *fieldCache) spread(f *field) {
	a := c.arena
	col := f.goal % a.Cols
	row := f.goal / a.Cols
	f.left = max(col-c.reach, 0)
	f.top = max(row-c.reach, 0)
	f.cols = min(col+c.reach+1, a.Cols) - f.left
	f.rows = min(row+c.reach+1, a.Rows) - f.top
	for i := range f.cells {
		f.cells[i].cost = unreached
	}
	f.cells[(row-f.top)*f.cols+col-f.left].cost = 0
	queue := c.queue[:0]
	queue = append(queue, windowTile{int16(col - f.left), int16(row - f.top)})
	for i := 0; i < len(queue); i++ {
		x := int(queue[i].x)
		y := int(queue[i].y)
		costHere := f.cells[y*f.cols+x].cost
		exits := a.exits[(y+f.top)*a.Cols+x+f.left]
		for d := range ways {
			cols, rows := d.offset()
			inWindow := uint(x+cols) < uint(f.cols) && uint(y+rows) < uint(f.rows)
			if exits>>d&1 == 0 || !inWindow {
				continue
			}
			neighbour := &f.cells[(y+rows)*f.cols+x+cols]
			if cost := costHere + d.cost(); cost < neighbour.cost {
				*neighbour = fieldCell{cost: cost, next: d.opposite()}
				queue = append(queue, windowTile{int16(x + cols), int16(y + rows)})
			}
		}
	}
	c.queue = queue
}
