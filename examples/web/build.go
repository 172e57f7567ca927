package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed page
var page embed.FS

// build writes the whole site to a folder that is new, empty, or from an earlier build.
func build(ctx context.Context, site string) error {
	wasm := filepath.Join(site, "engine.wasm")
	if present, _ := os.ReadDir(site); len(present) > 0 {
		if _, err := os.Stat(wasm); err != nil {
			return fmt.Errorf("%s holds other files; name a new or empty folder", site)
		}
	}
	const engine = "github.com/l5rbattle/l5rbattle/examples/web/engine"
	compile := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", wasm, engine)
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("building the engine, which needs Go and a clone of the project: %w\n%s", err, output)
	}
	// The glue must come from the toolchain that compiled the engine.
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	err = copyFile(site, os.DirFS(strings.TrimSpace(string(root))), "lib/wasm/wasm_exec.js")
	names, _ := fs.Glob(page, "page/*")
	for _, name := range names {
		err = errors.Join(err, copyFile(site, page, name))
	}
	return err
}

func copyFile(folder string, from fs.FS, name string) error {
	content, err := fs.ReadFile(from, name)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, filepath.Base(name)), content, 0o644)
}
