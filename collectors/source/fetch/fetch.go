// Package fetch has the user's own Terraform or OpenTofu download modules into a cache. So their logins, mirrors
// and git settings apply, and no code of the checkout is involved but each module's address.
package fetch

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// Key is the name by which the manifest in a cache entry knows the module that was asked for.
	Key = "fetched"
	// atOnce is how many downloads run together, and timeLimit how long each may take.
	atOnce    = 8
	timeLimit = 5 * time.Minute
)

// errNoProgram is the error where there is nothing to fetch with.
var errNoProgram = errors.New("--get needs terraform or tofu on the PATH; install one, or scan without --get")

// errorLine finds the summary of the first error. The detail that follows it may quote a URL with a token.
var errorLine = regexp.MustCompile(`(?m)^Error: ([A-Za-z ,']+)`)

// Cache is a folder with an entry for each Module, in which `terraform get` has run.
type Cache struct {
	Dir string
	// Environ is that of the program, and Progress gets a line for each module.
	Environ  []string
	Progress io.Writer
}

// Entry returns the folder of a module's entry, which may not exist.
func (c *Cache) Entry(m Module) string {
	sum := sha256.Sum256([]byte(m.Source + "\x00" + m.Version))
	return filepath.Join(c.Dir, hex.EncodeToString(sum[:12]))
}

// Get downloads the modules, and returns the error of each that failed. It runs the first of the programs
// that is installed.
func (c *Cache) Get(ctx context.Context, modules []Module, programs ...string) (map[Module]error, error) {
	at := slices.IndexFunc(programs, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if at < 0 {
		return nil, errNoProgram
	}
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return nil, fmt.Errorf("--get cannot make its cache: %w", err)
	}
	_, _ = fmt.Fprintf(c.Progress, "Fetching modules with %s into %s\n", programs[at], c.Dir)
	failures, done := map[Module]error{}, 0
	var mu sync.Mutex
	var downloads errgroup.Group
	downloads.SetLimit(atOnce)
	for _, m := range modules {
		downloads.Go(func() error {
			err := c.download(ctx, programs[at], m)
			mu.Lock()
			defer mu.Unlock()
			done++
			outcome := "fetched"
			if err != nil {
				failures[m], outcome = err, err.Error()
			}
			_, _ = fmt.Fprintf(c.Progress, "  [%d/%d] %s: %s\n", done, len(modules), m, outcome)
			return ctx.Err()
		})
	}
	return failures, downloads.Wait()
}

// download works in a scratch folder and then renames it, so that an entry is whole or absent.
func (c *Cache) download(ctx context.Context, program string, m Module) error {
	scratch, err := os.MkdirTemp(c.Dir, "partial-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := os.WriteFile(filepath.Join(scratch, "main.tf.json"), m.caller(), 0o600); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, "get", "-no-color")
	cmd.Dir, cmd.Env, cmd.WaitDelay = scratch, c.environ(), time.Second
	output, err := cmd.CombinedOutput()
	if ctx.Err() != nil {
		return fmt.Errorf("%s was stopped before it finished", program)
	}
	// It also fails over a module that it has downloaded, such as one that must be given providers.
	if err != nil && !listed(scratch) {
		if summary := errorLine.FindSubmatch(output); summary != nil {
			return fmt.Errorf("%s says: %s", program, strings.ToLower(strings.TrimSpace(string(summary[1]))))
		}
		return fmt.Errorf("%s failed: %w", program, err)
	}
	entry := c.Entry(m)
	// There may be no old entry, and another scan may be first with the new one.
	_ = os.Rename(entry, scratch+"-old")
	defer os.RemoveAll(scratch + "-old")
	if err := os.Rename(scratch, entry); err != nil && !listed(entry) {
		return err
	}
	return nil
}

// environ keeps the program from writing elsewhere, from prompting, and from asking for its latest version.
func (c *Cache) environ() []string {
	environ := slices.DeleteFunc(slices.Clone(c.Environ), func(entry string) bool { return strings.HasPrefix(entry, "TF_CLI_ARGS") })
	return append(environ, "TF_DATA_DIR=.terraform", "TF_INPUT=0", "GIT_TERMINAL_PROMPT=0", "CHECKPOINT_DISABLE=1")
}
