package battlefile

import (
	"cmp"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// This file mends the names that YAML takes apart at a colon, or at a comma within brackets.

// asNames returns a list of names in which each is text, though YAML takes "Ally: Toku" for
// a key and its value.
func asNames(node *yaml.Node) *yaml.Node {
	list := *cmp.Or(node.Alias, node)
	items := list.Content
	switch {
	case list.Kind == yaml.MappingNode || strings.Contains(list.Value, "(") && !hasBareComma(list.Value):
		items = []*yaml.Node{cmp.Or(node.Alias, node)}
	case list.Kind != yaml.SequenceNode || len(items) > mostEntries:
		return node
	}
	list.Kind = yaml.SequenceNode
	list.Content = nil
	for _, item := range items {
		if pair := item.Content; item.Kind == yaml.MappingNode && len(pair) == 2 && isText(pair[0]) && isText(pair[1]) {
			item = withText(pair[0], pair[0].Value+": "+pair[1].Value)
		}
		list.Content = append(list.Content, item)
	}
	list.Content = rejoined(&list, 1)
	return &list
}

func isText(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() != "!!null" }

func withText(node *yaml.Node, text string) *yaml.Node {
	changed := *node
	changed.Value = text
	return &changed
}

var inBrackets = regexp.MustCompile(`\([^)]*\)`)

func hasBareComma(text string) bool {
	return strings.Contains(inBrackets.ReplaceAllString(text, ""), ",")
}

// rejoined returns the content of a list or mapping, whose entries are of size 1 or 2. It
// mends the likes of "Kenjutsu (Katana, Wakizashi)", which in braces YAML ends at the comma.
func rejoined(node *yaml.Node, size int) (content []*yaml.Node) {
	if node.Style&yaml.FlowStyle == 0 || len(node.Content) > mostEntries {
		return node.Content
	}
	const mostPieces = 10
	for rest := node.Content; len(rest) >= size; rest = rest[size:] {
		first := rest[0]
		text := first.Value
		for i := size; i < min(len(rest), mostPieces*size) && isOpen(text); i += size {
			hadValue := size == 2 && !(entry{value: rest[i-1]}).blank()
			if hadValue || !isPlain(first) || !isPlain(rest[i]) {
				break
			}
			text += ", " + rest[i].Value
			if !isOpen(text) {
				first = withText(first, text)
				rest = rest[i:]
			}
		}
		content = append(content, first)
		content = append(content, rest[1:size]...)
	}
	return content
}

func isOpen(text string) bool { return strings.Count(text, "(") > strings.Count(text, ")") }
