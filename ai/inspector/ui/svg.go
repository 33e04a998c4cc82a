package ui

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
)

// svgNode is any element of the subset that ParsePictures reads.
type svgNode struct {
	XMLName  xml.Name
	ID       string    `xml:"id,attr"`
	ViewBox  string    `xml:"viewBox,attr"`
	Fill     string    `xml:"fill,attr"`
	Stroke   string    `xml:"stroke,attr"`
	Width    float64   `xml:"stroke-width,attr"`
	D        string    `xml:"d,attr"`
	CX       float64   `xml:"cx,attr"`
	CY       float64   `xml:"cy,attr"`
	R        float64   `xml:"r,attr"`
	RX       float64   `xml:"rx,attr"`
	RY       float64   `xml:"ry,attr"`
	Children []svgNode `xml:",any"`
}

// ParsePictures reads a sheet of square pictures, by id, from a subset of SVG.
// The root has a viewBox of "0 0 N N", and each of its children is a picture.
// Elements are g, circle, ellipse and path, whose commands are M, L, H, V, Q, C
// and Z. They take or inherit fill and stroke, as none, #rrggbb or #rrggbbaa,
// and stroke-width. Lines have round ends.
func ParsePictures(svg []byte) (map[string]*Picture, error) {
	var root svgNode
	if err := xml.Unmarshal(svg, &root); err != nil {
		return nil, err
	}
	var side, height float64
	if _, err := fmt.Sscanf(root.ViewBox, "0 0 %g %g", &side, &height); err != nil || side <= 0 || side != height {
		return nil, fmt.Errorf(`the viewBox is %q, not "0 0 N N"`, root.ViewBox)
	}
	pictures := map[string]*Picture{}
	for _, child := range root.Children {
		p := &Picture{}
		if err := p.add(child, root, designSize/side); err != nil {
			return nil, fmt.Errorf("picture %q: %w", child.ID, err)
		}
		pictures[child.ID] = p
	}
	return pictures, nil
}

func (p *Picture) add(n, parent svgNode, scale float64) error {
	n.Fill = cmp.Or(n.Fill, parent.Fill)
	n.Stroke = cmp.Or(n.Stroke, parent.Stroke)
	n.Width = cmp.Or(n.Width, parent.Width, 1)
	for _, child := range n.Children {
		if err := p.add(child, n, scale); err != nil {
			return err
		}
	}
	var pathErr, fillErr, strokeErr error
	f := figure{width: n.Width * scale}
	switch n.XMLName.Local {
	case "g":
		return nil
	case "circle", "ellipse":
		rasterx.AddEllipse(n.CX*scale, n.CY*scale, cmp.Or(n.RX, n.R)*scale, cmp.Or(n.RY, n.R)*scale, 0, &f.path)
	case "path":
		f.path, pathErr = parsePath(n.D, scale)
	default:
		return fmt.Errorf("<%s> is not one of g, circle, ellipse and path", n.XMLName.Local)
	}
	f.fill, fillErr = parsePaint(n.Fill)
	f.stroke, strokeErr = parsePaint(n.Stroke)
	p.figures = append(p.figures, f)
	return errors.Join(pathErr, fillErr, strokeErr)
}

func parsePaint(text string) (color.NRGBA, error) {
	if text == "" || text == "none" {
		return color.NRGBA{}, nil
	}
	digits, isHex := strings.CutPrefix(text, "#")
	if len(digits) == len("rrggbb") {
		digits += "ff"
	}
	v, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || !isHex || len(digits) != len("rrggbbaa") {
		return color.NRGBA{}, fmt.Errorf("%q is not none, #rrggbb or #rrggbbaa", text)
	}
	return color.NRGBA{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}, nil
}

func parsePath(d string, scale float64) (rasterx.Path, error) {
	operands := map[string]int{"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6, "Z": 0}
	var spaced strings.Builder
	for _, r := range strings.ReplaceAll(d, ",", " ") {
		if _, isCommand := operands[string(r)]; isCommand {
			fmt.Fprintf(&spaced, " %c ", r)
		} else {
			spaced.WriteRune(r)
		}
	}
	var pen pathPen
	for _, word := range strings.Fields(spaced.String()) {
		if needs, isCommand := operands[word]; isCommand && len(pen.numbers) == 0 {
			pen.command = word[0]
			pen.needs = needs
		} else if number, err := strconv.ParseFloat(word, 64); err == nil && pen.needs > 0 {
			pen.numbers = append(pen.numbers, number*scale)
		} else {
			return nil, fmt.Errorf("unexpected %q in a path", word)
		}
		if len(pen.path) == 0 && pen.command != 'M' {
			return nil, errors.New("a path starts with M")
		}
		if len(pen.numbers) == pen.needs {
			pen.draw()
		}
	}
	if len(pen.numbers) > 0 {
		return nil, errors.New("a path ends in the middle of a command")
	}
	return pen.path, nil
}

// A pathPen gathers the numbers that a command needs, and then draws it from the point x, y.
type pathPen struct {
	path    rasterx.Path
	command byte
	needs   int
	numbers []float64
	x, y    float64
}

func (p *pathPen) draw() {
	at := rasterx.ToFixedP
	n := p.numbers
	p.numbers = nil
	switch p.command {
	case 'Z':
		p.path.Stop(true)
		return
	case 'H':
		p.x = n[0]
	case 'V':
		p.y = n[0]
	default:
		p.x, p.y = n[len(n)-2], n[len(n)-1]
	}
	switch p.command {
	case 'M':
		p.path.Start(at(p.x, p.y))
		p.command = 'L'
	case 'Q':
		p.path.QuadBezier(at(n[0], n[1]), at(p.x, p.y))
	case 'C':
		p.path.CubeBezier(at(n[0], n[1]), at(n[2], n[3]), at(p.x, p.y))
	default:
		p.path.Line(at(p.x, p.y))
	}
}
