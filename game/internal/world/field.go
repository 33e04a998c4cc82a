package world

import "math"

const (
	// The costs of a step along a side and across a corner.
	straight, diagonal = 5, 7
	unreached          = math.MaxUint16
)

// A way is one of the eight steps from a tile: the four sides, then the corners.
type way uint8

const ways way = 8

func (d way) offset() (cols, rows int) {
	// Strings, since an array would be built anew at each call. 1 is no change.
	return int("20112020"[d%ways]) - '1', int("11202002"[d%ways]) - '1'
}

func (d way) back() way { return d ^ 1 }

func (d way) cost() uint16 {
	if d < ways/2 {
		return straight
	}
	return diagonal
}

// A field is a flow field: the way to one tile from those in a window round
// it. All bodies with that goal share it.
type field struct {
	goal                  int
	left, top, cols, rows int
	cells                 []fieldCell
}

type fieldCell struct {
	cost uint16
	next way
}

// cell returns what the field knows of a tile.
func (f *field) cell(col, row int) fieldCell {
	x, y := col-f.left, row-f.top
	if x < 0 || y < 0 || x >= f.cols || y >= f.rows {
		return fieldCell{cost: unreached}
	}
	return f.cells[y*f.cols+x]
}

// downhill returns the next tile towards the goal, or the same one if there is none.
func (f *field) downhill(col, row int) (nextCol, nextRow int) {
	if c := f.cell(col, row); c.cost != 0 && c.cost != unreached {
		cols, rows := c.next.offset()
		return col + cols, row + rows
	}
	return col, row
}

// fields is a cache of the latest fields of one size. They follow from the
// arena alone, so they are no part of a world's state.
type fields struct {
	arena  *Arena
	reach  int // how many tiles a field spreads each way
	all    []field
	byGoal []int16 // counting from 1
	oldest int
	queue  [][2]int16
}

// reset takes at once all the memory that the cache will need.
func (p *fields) reset(a *Arena, reach, most int) {
	size := min(2*reach+1, a.Cols) * min(2*reach+1, a.Rows)
	most = min(most, len(a.tiles))
	*p = fields{arena: a, reach: reach, all: make([]field, most), byGoal: make([]int16, len(a.tiles)), queue: make([][2]int16, 0, 2*size)}
	cells := make([]fieldCell, most*size)
	for i := range p.all {
		p.all[i] = field{goal: -1, cells: cells[i*size : (i+1)*size]}
	}
}

func (p *fields) to(goal int) *field {
	if known := p.byGoal[goal]; known > 0 {
		return &p.all[known-1]
	}
	f := &p.all[p.oldest]
	if f.goal >= 0 {
		p.byGoal[f.goal] = 0
	}
	f.goal, p.byGoal[goal], p.oldest = goal, int16(p.oldest+1), (p.oldest+1)%len(p.all)
	p.spread(f)
	return f
}

func (p *fields) spread(f *field) {
	a := p.arena
	col, row := f.goal%a.Cols, f.goal/a.Cols
	f.left, f.top = max(col-p.reach, 0), max(row-p.reach, 0)
	f.cols, f.rows = min(col+p.reach+1, a.Cols)-f.left, min(row+p.reach+1, a.Rows)-f.top
	for i := range f.cells {
		f.cells[i].cost = unreached
	}
	f.cells[(row-f.top)*f.cols+col-f.left].cost = 0
	queue := p.queue[:0]
	queue = append(queue, [2]int16{int16(col - f.left), int16(row - f.top)})
	for i := 0; i < len(queue); i++ {
		x, y := int(queue[i][0]), int(queue[i][1])
		here, exits := f.cells[y*f.cols+x].cost, a.exits[(y+f.top)*a.Cols+x+f.left]
		for d := range ways {
			cols, rows := d.offset()
			if exits>>d&1 == 0 || uint(x+cols) >= uint(f.cols) || uint(y+rows) >= uint(f.rows) {
				continue
			}
			if c := &f.cells[(y+rows)*f.cols+x+cols]; here+d.cost() < c.cost {
				*c = fieldCell{here + d.cost(), d.back()}
				queue = append(queue, [2]int16{int16(x + cols), int16(y + rows)})
			}
		}
	}
	p.queue = queue
}
