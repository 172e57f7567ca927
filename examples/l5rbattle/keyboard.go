package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// A keyboard reads the GM's lines: with editing and history on a terminal, and
// otherwise echoing each, so that a piped dialogue reads the same.
type keyboard struct {
	screen *screen
	editor *term.Terminal
	piped  *bufio.Scanner
}

func newKeyboard(s *screen) *keyboard {
	if s.width == 0 || !term.IsTerminal(int(os.Stdin.Fd())) {
		k := &keyboard{screen: s, piped: bufio.NewScanner(os.Stdin)}
		k.piped.Buffer(nil, 1<<20)
		return k
	}
	return &keyboard{screen: s, editor: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{os.Stdin, s.file}, "")}
}

// read returns the next line, or io.EOF at the end of input or on Ctrl-C.
func (k *keyboard) read(prompt string) (string, error) {
	if k.editor == nil {
		fmt.Fprint(k.screen, prompt)
	}
	if err := k.screen.Flush(); err != nil {
		return "", err
	}
	if k.editor == nil {
		if !k.piped.Scan() {
			return "", cmp.Or(k.piped.Err(), io.EOF)
		}
		line := strings.TrimSpace(strings.TrimPrefix(k.piped.Text(), "\ufeff"))
		fmt.Fprintln(k.screen, narrate.Plain(line))
		return line, nil
	}
	cooked, err := term.MakeRaw(int(os.Stdin.Fd()))
	if err != nil {
		return "", err
	}
	k.screen.measure()
	_ = k.editor.SetSize(k.screen.width, 24)
	k.editor.SetPrompt(prompt)
	line, err := k.editor.ReadLine()
	return strings.TrimSpace(line), cmp.Or(err, term.Restore(int(os.Stdin.Fd()), cooked))
}
