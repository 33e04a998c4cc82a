package script

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenLiteral
	tokenName
	tokenSymbol
)

type token struct {
	kind   tokenKind
	text   string
	value  Value // of a literal
	offset int   // in bytes from the start of the source
}

// symbols lists the operators, each before any that is its prefix.
const symbols = ":= += -= *= /= == != <= >= && || .. = < > + - * / ! ~ & | ^ ? : ( ) ; [ ] , ."

func lex(source string) ([]token, error) {
	var tokens []token
	for at := 0; ; {
		rest := skipSpace(source[at:])
		at = len(source) - len(rest)
		if rest == "" {
			return append(tokens, token{offset: at}), nil
		}
		next, err := lexOne(rest)
		if err != nil {
			return nil, errorAt(source, at, err.Error())
		}
		next.offset = at
		tokens = append(tokens, next)
		at += len(next.text)
	}
}

// skipSpace also skips a \ that continues a line, which BehaviorTree.CPP once
// allowed. XML tools turn the line break after it into a space.
func skipSpace(text string) string {
	for {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
		if len(text) < 2 || text[0] != '\\' || !strings.ContainsAny(text[1:2], " \t\r\n") {
			return text
		}
		text = text[1:]
	}
}

func lexOne(rest string) (token, error) {
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case first == '\'' || first == '"':
		text, _, closed := strings.Cut(rest[1:], rest[:1])
		if !closed {
			return token{}, fmt.Errorf("the string has no closing %c", first)
		}
		return token{kind: tokenLiteral, text: rest[:len(text)+2], value: OfString(text)}, nil
	case isDigit(rest, 0) || first == '.' && isDigit(rest, 1):
		return lexNumber(rest)
	case first == '@' || first == '_' || unicode.IsLetter(first):
		name := rest[:size+nameLength(rest[size:])]
		if name == "true" || name == "false" {
			return token{kind: tokenLiteral, text: name, value: truthValue(name == "true")}, nil
		}
		if name != "@" {
			return token{kind: tokenName, text: name}, nil
		}
	}
	for symbol := range strings.SplitSeq(symbols, " ") {
		if strings.HasPrefix(rest, symbol) {
			return token{kind: tokenSymbol, text: symbol}, nil
		}
	}
	return token{}, fmt.Errorf("unexpected %q", first)
}

func lexNumber(rest string) (token, error) {
	end := nameLength(rest)
	hex := strings.HasPrefix(rest, "0x") || strings.HasPrefix(rest, "0X")
	if !hex {
		if strings.HasPrefix(rest[end:], ".") && !strings.HasPrefix(rest[end:], "..") {
			end += 1 + nameLength(rest[end+1:])
		}
		exponent := rest[end-1] == 'e' || rest[end-1] == 'E'
		if exponent && isDigit(rest, end+1) && (rest[end] == '-' || rest[end] == '+') {
			end += 1 + nameLength(rest[end+1:])
		}
	}
	number := token{kind: tokenLiteral, text: rest[:end], value: Guess(rest[:end])}
	if hex {
		if i, err := strconv.ParseInt(number.text[2:], 16, 64); err == nil {
			number.value = OfInt(i)
		}
	}
	if number.value.Kind == String {
		return token{}, fmt.Errorf("%q is not a number", number.text)
	}
	return number, nil
}

func isDigit(s string, i int) bool { return i < len(s) && '0' <= s[i] && s[i] <= '9' }

func nameLength(s string) int {
	return len(s) - len(strings.TrimLeftFunc(s, func(r rune) bool {
		return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
	}))
}

func errorAt(source string, offset int, message string) error {
	return fmt.Errorf("at character %d: %s", utf8.RuneCountInString(source[:offset])+1, message)
}
