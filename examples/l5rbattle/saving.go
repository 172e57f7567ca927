package main

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
)

// A saveError is a step that was taken back because it could not be saved.
type saveError struct{ error }

// remedy says how to go on after a failure to save.
func remedy(err error) string {
	first := "Put that right and try again"
	switch {
	case errors.Is(err, battlefile.ErrChanged):
		return "To go on in a new file, type: save OTHER-FILE"
	case errors.Is(err, battlefile.ErrReadOnly):
		first = "To go on, make it writable"
	case errors.Is(err, syscall.ENOSPC):
		first = "Make room and try again"
	}
	return first + ", or type: save OTHER-FILE"
}

func withRemedy(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w\n%s", err, remedy(err))
}

func (g *game) saveAs(path string) error {
	if path == "" || path == g.save || sameFile(path, g.save) {
		if err := g.file.Save(g.battle); err != nil {
			return withRemedy(err)
		}
	} else {
		file, err := create(path, g.battle)
		if err != nil {
			return err
		}
		g.moveTo(file, path)
	}
	g.say("Saved in %s, as after every answer.", g.save)
	return nil
}

func (g *game) moveTo(file *battlefile.File, path string) {
	_ = g.file.Close()
	g.file = file
	g.save = path
}

// leave says where the battle is. If its file no longer holds it, ours is the only
// copy, so it gets a new one.
func (g *game) leave() error {
	g.say("")
	if err := g.file.Check(); err != nil && !errors.Is(err, battlefile.ErrReadOnly) {
		g.say("%s no longer holds this battle.", g.save)
		file, path, err := createNamed(g.battle)
		if err != nil {
			return err
		}
		g.moveTo(file, path)
	}
	again := "play " + g.save
	if g.pace != autopilot.Everything {
		again += " --pace " + g.pace.String()
	}
	g.say("Saved in %s. To open it again: %s", g.save, again)
	return nil
}

// createNamed saves a battle in a new file that is named for it.
func createNamed(b *massbattle.Battle) (*battlefile.File, string, error) {
	for n := 1; ; n++ {
		path := saveName(b.Result().Name, n)
		file, err := battlefile.Create(path, b)
		if !errors.Is(err, fs.ErrExist) && !errors.Is(err, battlefile.ErrLocked) {
			return file, path, err
		}
	}
}
