package script

import (
	"fmt"
	"strings"

	"example.com/thicket/ai/internal/near"
)

// This file parses what starts with a name, and what may follow a value.

// name parses a name that has been read, and is no function's. A key outranks any other meaning.
func (p *parser) name(at token) *term {
	s := p.scope
	isKey := s.IsKey(at.text)
	if !isKey {
		if t := p.otherThanKey(at); t != nil {
			return t
		}
	}
	key := s.Key(at.text, Read)
	t := &term{op: opLoad, key: key, kind: key.Kind, typ: key.Type}
	if !isKey {
		t.word = at.text
	}
	return t
}

func (p *parser) otherThanKey(at token) *term {
	s := p.scope
	if item := s.Item; item != nil && item.Name == at.text {
		t := &term{op: opItem, word: item.Name, spare: item.Spare}
		t.gives(item.Type)
		return t
	}
	if enum := s.Vocabulary.byName[at.text]; enum != nil && enum.Kind == Enum && p.accept(".") {
		word := p.tokens[0]
		if word.kind != tokenName {
			return p.unexpected("a value of " + enum.Name)
		}
		p.tokens = p.tokens[1:]
		v, err := enum.parseEnum(word.text)
		if err != nil {
			return p.fail(word, err.Error())
		}
		return literalTerm(v)
	}
	enums := s.Vocabulary.enumsWith[at.text]
	if len(enums) == 0 {
		return nil
	}
	v, _ := enums[0].parseEnum(at.text)
	t := literalTerm(v)
	t.word = at.text
	t.ambiguous = len(enums) > 1
	p.words = append(p.words, wordUse{t, at})
	return t
}

func literalTerm(v Value) *term { return &term{op: opLiteral, value: v, kind: v.Kind, typ: v.Type()} }

// A wordUse is an enum's value that is written without its enum.
type wordUse struct {
	term *term
	at   token
}

// checkWords refuses a value of several enums, if nothing beside it has told which is meant.
func (p *parser) checkWords() {
	for _, use := range p.words {
		if use.term.ambiguous {
			enums := p.scope.Vocabulary.enumsWith[use.at.text]
			p.fail(use.at, fmt.Sprintf("%s is a value of both %s and %s: write %[2]s.%[1]s or %[3]s.%[1]s", use.at.text, enums[0].Name, enums[1].Name))
		}
	}
}

// expect tells a term which type is wanted of it. A string literal is read as
// one of that type, and a bare word is taken from that enum.
func (t *term) expect(want *Type) error {
	switch {
	case t.op == opChoose:
		for _, branch := range t.operands[1:] {
			if err := branch.expect(want); err != nil {
				return err
			}
		}
		t.inferChoice()
	case t.op == opLoad && t.word != "" && want.Kind == Enum:
		_, t.doubt = want.parseEnum(t.word)
	case t.op == opLiteral && (t.kind == String && want.Kind != Unknown || t.word != "" && want.Kind == Enum):
		v, err := want.Parse(t.value.String())
		if err != nil {
			return err
		}
		t.value, t.kind, t.typ, t.ambiguous = v, v.Kind, v.Type(), false
	}
	return nil
}

// parts parses any [index] and .field after a value.
func (p *parser) parts(whole *term) *term {
	for {
		at := p.tokens[0]
		switch {
		case p.accept("["):
			index := p.expression()
			p.expect("]")
			whole = p.checked(at, &term{op: opIndex, operands: []*term{whole, index}})
		case p.accept("."):
			name := p.tokens[0]
			if name.kind != tokenName {
				return p.unexpected("the name of a field")
			}
			p.tokens = p.tokens[1:]
			whole = p.checked(name, &term{op: opField, word: name.text, operands: []*term{whole}})
			if whole.needsSpare() {
				whole.spare = p.scope.Spares(1)
			}
		default:
			return whole
		}
	}
}

// call parses a call whose name and ( have been read.
func (p *parser) call(name token) *term {
	if name.text == "isset" {
		return p.isSet()
	}
	function := p.scope.Vocabulary.hostFunction(name.text)
	builtIn := findBuiltIn(name.text)
	if function == nil && builtIn == nil {
		return p.fail(name, "unknown function "+Brief(name.text)+p.functionHint(name.text))
	}
	args := p.arguments()
	if function != nil {
		return p.checked(name, &term{op: opCall, function: function, operands: args, spare: p.scope.Spares(len(args) + 1)})
	}
	for builtIn.folds && len(args) > 2 {
		args[1] = p.checked(name, &term{op: opBuiltIn, builtIn: builtIn, operands: []*term{args[0], args[1]}})
		args = args[1:]
	}
	return p.checked(name, &term{op: opBuiltIn, builtIn: builtIn, operands: args})
}

func (p *parser) functionHint(name string) string {
	names := []string{"isset"}
	for _, f := range p.scope.Vocabulary.Functions() {
		names = append(names, f.Name)
	}
	if hint := near.Hint(name, names); hint != "" {
		return hint
	}
	return ": the functions are " + listNames(names)
}

func listNames(names []string) string { return Brief(strings.Join(names, ", ")) }

func (p *parser) arguments() []*term {
	if p.accept(")") {
		return nil
	}
	args := []*term{p.expression()}
	for p.accept(",") {
		args = append(args, p.expression())
	}
	p.expect(")")
	return args
}

// isSet parses the rest of isset(key), or of the same with a field or a call.
func (p *parser) isSet() *term {
	name := p.tokens[0]
	if name.kind != tokenName {
		return p.unexpected("a key")
	}
	operand := p.nested(p.prefix)
	p.expect(")")
	if operand.op == opLoad {
		return &term{op: opIsSet, key: operand.key, kind: Float}
	}
	return &term{op: opHasValue, operands: []*term{operand}, kind: Float}
}
