package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// fixtures has small scenarios, saves and Foundry characters.
const fixtures = "../../massbattle/battlefile/testdata"

func TestMain(m *testing.M) {
	// Under the race detector a program otherwise waits a second before it exits.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"l5rbattle": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			data, err := filepath.Abs(fixtures)
			env.Setenv("DATA", data)
			env.Setenv("TERM", "xterm-256color")
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "json": checkJSON},
	})
}

// exits runs "exits STATUS ARGUMENT...". Whatever the command, no control character
// may reach a pipe, and a failure must be explained on standard error.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec("l5rbattle", args[1:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		status = failure.ExitCode()
	} else {
		ts.Check(err)
	}
	complaint := ts.ReadFile("stderr")
	switch {
	case strconv.Itoa(status) != args[0]:
		ts.Fatalf("the exit status is %d", status)
	case status != 0 && complaint == "" || strings.Contains(complaint, "goroutine "):
		ts.Fatalf("it failed without saying why")
	case strings.ContainsAny(ts.ReadFile("stdout")+complaint, "\x00\a\b\r\x1b"):
		ts.Fatalf("a control character was printed")
	}
}

// checkJSON runs "json PATH[=VALUE]..." on standard output. A number matches to as
// many places as are given. A list has a length, and * is any of its items.
func checkJSON(ts *testscript.TestScript, negated bool, args []string) {
	var root any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &root))
	for _, arg := range args {
		path, want, _ := strings.Cut(arg, "=")
		if holds(root, strings.Split(path, "."), want) == negated {
			ts.Fatalf("%s is %v", arg, negated)
		}
	}
}

func holds(value any, path []string, want string) bool {
	if len(path) == 0 {
		got, isNumber := value.(float64)
		if wanted, err := strconv.ParseFloat(want, 64); isNumber && err == nil {
			_, places, _ := strings.Cut(want, ".")
			return got == wanted || places != "" && math.Abs(got-wanted) <= math.Pow10(-len(places))/2
		}
		return want == "" || want == fmt.Sprint(value) || want == "null" && value == nil
	}
	if list, ok := value.([]any); ok {
		for i, item := range list {
			if (path[0] == "*" || path[0] == strconv.Itoa(i)) && holds(item, path[1:], want) {
				return true
			}
		}
		return path[0] == "length" && want == strconv.Itoa(len(list))
	}
	object, _ := value.(map[string]any)
	inner, ok := object[path[0]]
	return ok && holds(inner, path[1:], want)
}
