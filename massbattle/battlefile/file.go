package battlefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/l5rbattle/l5rbattle/massbattle"
)

// ErrLocked is returned for a save that another [File] has open.
var ErrLocked = errors.New("another program has this save open")

// A File is a save on disk that only its holder can write. Close it when done.
type File struct {
	path    string
	mode    fs.FileMode
	lock    *flock.Flock
	encoder encoder
}

// Create saves a battle to a new file. If anything is already there it is left as it
// is, and the error matches [fs.ErrExist].
func Create(path string, b *massbattle.Battle) (*File, error) {
	f, err := hold(path, 0o666)
	if err != nil {
		return nil, err
	}
	if _, err = os.Lstat(path); err == nil {
		err = fmt.Errorf("%s: %w", path, fs.ErrExist)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = f.Save(b)
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// Open takes up the battle in a save. One that cannot be read is left as it is.
func Open(path string) (*File, *massbattle.Battle, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	real, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, nil, err
	}
	f, err := hold(real, info.Mode().Perm())
	if err != nil {
		return nil, nil, err
	}
	var b *massbattle.Battle
	text, err := robustio.ReadFile(real)
	if err == nil {
		b, err = Decode(text)
	}
	if err != nil {
		return nil, nil, errors.Join(fmt.Errorf("%s: %w", path, err), f.Close())
	}
	return f, b, nil
}

// hold locks a file beside the save, since each write replaces the save itself.
func hold(path string, mode fs.FileMode) (*File, error) {
	f := &File{path: path, mode: mode}
	f.lock = flock.New(f.beside("lock"))
	locked, err := f.lock.TryLock()
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save to %s: %w", path, err)
	}
	// The last holder removes the lock file, perhaps just after we opened it.
	held, _ := f.lock.Stat()
	if there, _ := os.Stat(f.lock.Path()); !locked || !os.SameFile(held, there) {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, ErrLocked), f.lock.Close())
	}
	return f, nil
}

func (f *File) beside(use string) string {
	return filepath.Join(filepath.Dir(f.path), "."+filepath.Base(f.path)+".l5rbattle-"+use)
}

// Save replaces the file with the battle as it stands. If it fails, or the program
// is killed, the file is as the last save left it.
func (f *File) Save(b *massbattle.Battle) error {
	if !f.lock.Locked() {
		return fmt.Errorf("%s: %w", f.path, fs.ErrClosed)
	}
	text, err := f.encoder.encode(b)
	if err == nil {
		err = f.replace(text)
	}
	if err != nil {
		return fmt.Errorf("cannot save to %s: %w", f.path, err)
	}
	return nil
}

func (f *File) replace(text []byte) error {
	draft := f.beside("draft")
	_ = os.Remove(draft) // one left by a kill
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, f.mode)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = robustio.Rename(draft, f.path)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

// Close lets others write the save.
func (f *File) Close() error {
	if !f.lock.Locked() {
		return nil
	}
	_ = os.Remove(f.lock.Path()) // Windows refuses, and the empty file does no harm
	return f.lock.Close()
}
