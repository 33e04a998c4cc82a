package ai

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/thicket/ai/internal/script"
)

// This file finds the fields and the text form of a host's type by reflection.

type hostType struct {
	*goType
	hasOwnText bool
	added      []script.Field // by AddField
}

// A part is a field of a struct, or an item of an array.
type part struct {
	name   string
	goType *goType
	offset uintptr
	// promoted means that it is inside another part, which is embedded.
	promoted bool
}

// refresh works out what depends on the other types that the registry has.
func (h *hostType) refresh(known goTypes) {
	t := h.typ
	whole := h.reflected
	isPointer := whole.Kind() == reflect.Pointer
	if isPointer {
		whole = whole.Elem()
	}
	parts, complete := partsOf(whole, 0, known)
	t.Fields = nil
	for _, p := range parts {
		if p.name != "" {
			t.Fields = withField(t.Fields, p.field(isPointer))
		}
	}
	for _, field := range h.added {
		t.Fields = withField(t.Fields, field)
	}
	if !h.hasOwnText {
		t.Go.Format, t.Go.Parse = nil, nil
		if text := textOfParts(parts); complete && !isPointer {
			t.Go.Format, t.Go.Parse = text.format, text.parse
			t.TextFields = text.fields()
		}
	}
}

func withField(fields []script.Field, field script.Field) []script.Field {
	if i := slices.IndexFunc(fields, func(f script.Field) bool { return f.Name == field.Name }); i >= 0 {
		fields[i] = field
		return fields
	}
	return append(fields, field)
}

// partsOf lists the parts of a t at an offset whose types are known. They are
// complete if they make up all of it, and each has a text form.
func partsOf(t reflect.Type, offset uintptr, known goTypes) (parts []part, complete bool) {
	if kind, basic := basicKindOf(t); basic && t.Kind() != reflect.Struct {
		return []part{{goType: newGoType(t, script.Basic(kind)), offset: offset}}, true
	}
	if t.Kind() == reflect.Array {
		return partsOfArray(t, offset, known)
	}
	if t.Kind() != reflect.Struct {
		return nil, false
	}
	complete = true
	var promoted []part
	for field := range t.Fields() {
		g, err := known.find(field.Type)
		if field.Anonymous && field.Type.Kind() == reflect.Struct {
			inner, _ := partsOf(field.Type, offset+field.Offset, known)
			promoted = append(promoted, inner...)
		}
		if err != nil || !field.IsExported() {
			complete = false
			continue
		}
		parts = append(parts, part{name: fieldName(field.Name), goType: g, offset: offset + field.Offset})
		complete = complete && g.hasText()
	}
	return withPromoted(parts, promoted), complete && len(parts) > 0
}

// withPromoted adds the fields of embedded structs that no other hides.
func withPromoted(parts, promoted []part) []part {
	for _, p := range promoted {
		if !slices.ContainsFunc(parts, func(own part) bool { return own.name == p.name }) {
			p.promoted = true
			parts = append(parts, p)
		}
	}
	return parts
}

func partsOfArray(t reflect.Type, offset uintptr, known goTypes) (parts []part, complete bool) {
	g, err := known.find(t.Elem())
	if err != nil {
		return nil, false
	}
	for i := range t.Len() {
		p := part{goType: g, offset: offset + uintptr(i)*g.size}
		if g.typ.Kind.Numeric() && t.Len() >= 2 && t.Len() <= 4 {
			p.name = "xyzw"[i : i+1]
		}
		parts = append(parts, p)
	}
	return parts, g.hasText() && len(parts) > 0
}

func (g *goType) hasText() bool { return g.typ.Kind != script.Unknown && g.typ.HasText() }

// fieldName makes the first word of a Go name small: X is x, HP is hp, and HPLeft is hpLeft.
func fieldName(goName string) string {
	letters := []rune(goName)
	for i, letter := range letters {
		startsNextWord := i > 0 && i+1 < len(letters) && unicode.IsLower(letters[i+1])
		if !unicode.IsUpper(letter) || startsNextWord {
			break
		}
		letters[i] = unicode.ToLower(letter)
	}
	return string(letters)
}

func (p part) field(behindPointer bool) script.Field {
	g := p.goType
	return script.Field{
		Name: p.name, Type: g.typ, ReadsWorld: behindPointer,
		Get: func(whole address, spare *script.Value) (v script.Value, err error) {
			if behindPointer {
				whole = *(*address)(whole)
			}
			if g.typ.Kind < script.Host {
				return g.decodePlain(inside(whole, p.offset))
			}
			*spare, err = g.decodeAt(inside(whole, p.offset), *spare)
			return *spare, err
		},
	}
}

// textOfParts is the text form that writes each part, with semicolons between.
type textOfParts []part

func (all textOfParts) own() []part {
	return slices.DeleteFunc(slices.Clone(all), func(p part) bool { return p.promoted })
}

// fields counts the parts, or is 0 if they have no names and so are not fields.
func (all textOfParts) fields() int {
	if all[0].name == "" {
		return 0
	}
	return len(all.own())
}

func (all textOfParts) format(whole address) string {
	var texts []string
	for _, p := range all.own() {
		texts = append(texts, script.Escape(p.format(inside(whole, p.offset)), ';'))
	}
	return strings.Join(texts, ";")
}

func (p part) format(at address) string {
	v, err := p.goType.decodeAt(at, script.Value{})
	switch {
	case err != nil:
		return "(" + err.Error() + ")"
	case !v.IsSet():
		return "nil"
	case p.goType.number == reflect.Float32:
		return strconv.FormatFloat(v.Float(), 'g', -1, 32)
	}
	return v.String()
}

func (all textOfParts) parse(text string, whole address) error {
	parts := all.own()
	texts := script.Split(text, ';')
	if len(texts) != len(parts) {
		return fmt.Errorf("write it as %s", formOf(parts))
	}
	for i, p := range parts {
		if err := p.parse(texts[i], inside(whole, p.offset)); err != nil {
			return err
		}
	}
	return nil
}

func (p part) parse(text string, at address) error {
	v, err := p.goType.typ.Parse(text)
	// A file cannot spell these as floats, but a saved value must be read back.
	if p.goType.typ.Kind == script.Float && slices.Contains([]string{"NaN", "+Inf", "-Inf"}, text) {
		f, _ := strconv.ParseFloat(text, 64)
		v, err = script.OfFloat(f), nil
	}
	if err != nil {
		return err
	}
	return p.goType.encodeAt(at, v)
}

// formOf shows how parts are written, as in x;y;z.
func formOf(parts []part) string {
	names := make([]string, len(parts))
	for i, p := range parts {
		names[i] = cmp.Or(p.name, p.goType.typ.Name)
	}
	return script.Brief(strings.Join(names, ";"))
}
