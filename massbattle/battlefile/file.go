package battlefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/l5rbattle/l5rbattle/massbattle"
)

// Reasons that a save cannot be written.
var (
	// ErrLocked is returned for a save that another [File] has open.
	ErrLocked = errors.New("another program has this save open")
	// ErrChanged is returned when a [File] no longer holds what it last read or wrote.
	ErrChanged = errors.New("something else has changed or replaced it, so it is left as it is")
	// ErrReadOnly goes by the file's mode, whoever the user is.
	ErrReadOnly = errors.New("it is read-only")
)

// A File is a save on disk that only its holder can write. Close it when done.
type File struct {
	name    string // as it was given, for errors
	path    string
	lock    *flock.Flock
	encoder encoder
	text    []byte // as it was last read or written
}

// Create saves a battle to a new file. If anything is already there it is left as it
// is, and the error matches [fs.ErrExist].
func Create(path string, b *massbattle.Battle) (*File, error) {
	if err := vacant(path); err != nil {
		return nil, err
	}
	f, err := hold(path, path)
	if err != nil {
		return nil, err
	}
	err = vacant(path) // the last holder may have only just made it
	if err == nil {
		err = f.Save(b)
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func vacant(path string) error {
	_, err := os.Lstat(path)
	if err == nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return cannotSave(path, err)
}

// cannotSave leaves out the name of the lock or the draft, which nobody asked for.
func cannotSave(name string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot save to %s: %w", name, err)
}

// Open takes up the battle in a save. One that cannot be read is left as it is. A
// read-only one opens, but [File.Save] refuses it.
func Open(path string, options ...massbattle.Option) (*File, *massbattle.Battle, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	} else if !info.Mode().IsRegular() {
		return nil, nil, cannotSave(path, errors.New("it is not an ordinary file"))
	}
	real, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, nil, err
	}
	f, err := hold(path, real)
	if err != nil {
		return nil, nil, err
	}
	var b *massbattle.Battle
	f.text, err = robustio.ReadFile(real)
	if err == nil {
		b, err = Decode(f.text, options...)
	}
	if err != nil {
		return nil, nil, errors.Join(fmt.Errorf("%s: %w", path, err), f.Close())
	}
	return f, b, nil
}

// hold locks a file beside the save, since each write replaces the save itself.
func hold(name, path string) (*File, error) {
	// The save stays where it is if the program changes folder.
	folder, base := filepath.Split(path)
	folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
	if err == nil {
		folder, err = filepath.Abs(folder)
	}
	if err == nil && base == "" {
		err = errors.New("it needs a file name")
	}
	if err != nil {
		return nil, cannotSave(name, err)
	}
	f := &File{name: name, path: filepath.Join(folder, base)}
	f.lock = flock.New(f.beside("lock"))
	locked, err := f.lock.TryLock()
	if err != nil {
		return nil, cannotSave(name, err)
	}
	// The last holder removes the lock file, perhaps just after we opened it.
	held, _ := f.lock.Stat()
	if there, _ := os.Stat(f.lock.Path()); !locked || !os.SameFile(held, there) {
		return nil, errors.Join(fmt.Errorf("%s: %w", name, ErrLocked), f.lock.Close())
	}
	return f, nil
}

func (f *File) beside(use string) string {
	return filepath.Join(filepath.Dir(f.path), "."+filepath.Base(f.path)+".l5rbattle-"+use)
}

// Save replaces the file with the battle as it stands. If it fails, or the program
// is killed, the file is as the last save left it. It writes nothing over a file that
// has changed or is read-only, and makes again one that has gone.
func (f *File) Save(b *massbattle.Battle) error {
	if !f.lock.Locked() {
		return fmt.Errorf("%s: %w", f.name, fs.ErrClosed)
	}
	text, err := f.encoder.encode(b)
	if err == nil {
		err = f.replace(text)
	}
	if err != nil {
		return cannotSave(f.name, err)
	}
	f.text = text
	return nil
}

// Check returns nil if the file is as it was last read or written, and is not read-only.
// Otherwise the error matches [ErrChanged], [ErrReadOnly] or [fs.ErrNotExist], unless
// the file cannot be read at all. [ErrReadOnly] means that it has not changed.
func (f *File) Check() error {
	if err := f.check(); err != nil {
		return cannotSave(f.name, err)
	}
	return nil
}

// check compares the text itself. Times miss a quick edit, and would count a backup
// program's identical copy as a change.
func (f *File) check() error {
	info, err := os.Lstat(f.path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Size() != int64(len(f.text)) {
		return ErrChanged
	}
	text, err := robustio.ReadFile(f.path)
	switch {
	case err != nil:
		return err
	case !bytes.Equal(text, f.text):
		return ErrChanged
	case info.Mode()&0o200 == 0:
		return ErrReadOnly
	}
	return nil
}

func (f *File) replace(text []byte) error {
	draft := f.beside("draft")
	_ = os.Remove(draft) // one left by a kill
	err := f.writeDraft(draft, text)
	if err == nil {
		err = f.putInPlace(draft)
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

func (f *File) writeDraft(draft string, text []byte) error {
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, err := os.Stat(f.path); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = file.Write(text)
	return cmp.Or(err, file.Sync(), file.Close())
}

// putInPlace looks at the last moment, since syncing the draft can take a while.
func (f *File) putInPlace(draft string) error {
	if err := f.check(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return robustio.Rename(draft, f.path)
}

// Close lets others write the save.
func (f *File) Close() error {
	if !f.lock.Locked() {
		return nil
	}
	// The lock file must never be removed from under the next holder. Windows sees to
	// that, by removing no file that is open. Elsewhere it goes while we still hold it.
	if runtime.GOOS == "windows" {
		err := f.lock.Close()
		_ = os.Remove(f.lock.Path())
		return err
	}
	_ = os.Remove(f.lock.Path())
	return f.lock.Close()
}
