package trace

import "example.com/thicket/ai"

// storedType is the JSON of an [ai.DataType].
type storedType struct {
	Name   string      `json:"name"`
	Type   string      `json:"type"`
	Values []string    `json:"values,omitempty"`
	Item   *storedType `json:"item,omitempty"`
	Fields [][2]string `json:"fields,omitempty"`
	NoText bool        `json:"no_text,omitempty"`
}

func storedTypeOf(d *ai.DataType) *storedType {
	if d == nil {
		return nil
	}
	s := &storedType{Name: d.Name, Type: d.Type.String(), Values: d.Values, Item: storedTypeOf(d.Item), NoText: d.NoText}
	for _, field := range d.Fields {
		s.Fields = append(s.Fields, [2]string{field.Name, field.Type})
	}
	return s
}

func (s *storedType) dataType() *ai.DataType {
	if s == nil {
		return nil
	}
	d := &ai.DataType{Name: s.Name, Values: s.Values, Item: s.Item.dataType(), NoText: s.NoText}
	d.Type, _ = ai.ParseType(s.Type)
	if d.Type == ai.TypeList && d.Item == nil {
		d.Item = &ai.DataType{}
	}
	for _, field := range s.Fields {
		d.Fields = append(d.Fields, ai.Field{Name: field[0], Type: field[1]})
	}
	return d
}
