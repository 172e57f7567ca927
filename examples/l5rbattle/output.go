package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"
)

// printing makes a command of a function that prints a document, and lets -o send that
// to a new file. Windows PowerShell's > garbles macrons.
func (a *app) printing(c *cobra.Command, write func(out io.Writer, args []string) error) *cobra.Command {
	path := c.Flags().StringP("output", "o", "", "write a new `file`, and print nothing")
	c.RunE = func(c *cobra.Command, args []string) error {
		if !c.Flags().Changed("output") {
			return write(a, args)
		}
		if *path == "" {
			return usage("-o needs a file name")
		}
		var text bytes.Buffer
		if err := write(&text, args); err != nil {
			return fmt.Errorf("%w\n%s was not written", err, *path)
		}
		return writeNew(*path, text.Bytes())
	}
	return c
}

// writeNew writes the whole of a new file, or none of it.
func writeNew(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and is left as it is; choose another name", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(text)
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}
