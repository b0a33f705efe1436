package main

import (
	"os"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var timestamp = regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`)

// TestScripts runs testdata/script. Besides testscript's own commands there are:
//
//	code N ARGS...    run scan, and expect the exit code N
//	utf16 FROM TO     save a file as Windows PowerShell does
//	cut FROM TO       save the first half of a file
//	timeless FROM TO  save a report without its times, so that it equals one of another second
func TestScripts(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(*testscript.TestScript, bool, []string) {
		return func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.WriteFile(ts.MkAbs(args[1]), change([]byte(ts.ReadFile(args[0]))), 0o600))
		}
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("CASES", fromRoot(t, "fixtures", "cases"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"code":     expectCode,
			"cut":      rewrite(func(text []byte) []byte { return text[:len(text)/2] }),
			"timeless": rewrite(func(text []byte) []byte { return timestamp.ReplaceAll(text, nil) }),
			"utf16": rewrite(func(text []byte) []byte {
				encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
				return encoded
			}),
		},
	})
}

func expectCode(ts *testscript.TestScript, _ bool, args []string) {
	got := exitCode(model.ExitClean).Error()
	if err := ts.Exec("scan", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] && got != "exit code "+args[0] {
		ts.Fatalf("scan %v: got %s, want %s", args[1:], got, args[0])
	}
}
