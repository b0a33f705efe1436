// Command demo-cloud serves a sample organization, or any Cloud Asset export in NDJSON, on loopback,
// so that `scan cloud` can be tried without a Google account. With -feed it writes changes to the sample for `scan watch`.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

// maxExport is the size of an export of a few million assets, which is served from memory.
const maxExport = 4 << 30

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "demo-cloud:", err)
		os.Exit(model.ExitNoScan)
	}
}

func run() error {
	var options fakecloud.Options
	flag.IntVar(&options.Port, "port", 0, "port on 127.0.0.1 (default: any free one)")
	flag.IntVar(&options.AssetQuota, "asset-quota", 100, "Cloud Asset requests answered in a minute; 0 for no limit")
	failOneIn := flag.Int("fail-one-in", 0, "fail one call in `N`, by throttling, erring or dropping the connection")
	deny := flag.String("deny", "", "refuse every call about this `CONTAINER`, such as organizations/1000")
	feeds := flag.Bool("feed", false, "do not serve, but write a few changes to the sample as a feed's messages, for scan watch --changes -")
	pause := flag.Duration("pause", 3*time.Second, "with -feed, the `TIME` before each change")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: demo-cloud [FLAGS] [EXPORT.ndjson]")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *feeds && flag.NArg() > 0 {
		return errors.New("-feed has changes only for the sample, so it takes no export")
	}
	if *feeds {
		return feed(*pause)
	}
	estate, err := load(flag.Args())
	if err != nil {
		return err
	}
	options.Fault = faults(*deny, *failOneIn)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := fakecloud.Start(ctx, estate, options)
	if err != nil {
		return err
	}
	defer server.Close()
	fmt.Printf("Serving until you press Ctrl-C. In another terminal, run:\n\n  scan cloud %s --boundary eu --endpoint %s\n\n",
		strings.Join(estate.Roots(), " "), server.URL)
	<-ctx.Done()
	summarize(server.Calls())
	return nil
}

func load(paths []string) (*fakecloud.Estate, error) {
	if len(paths) == 0 {
		return fakecloud.Load([]byte(fakecloud.Sample))
	}
	if len(paths) > 1 {
		return nil, fmt.Errorf("%s follows the export; give one file, after any flags", paths[1])
	}
	export, err := textfile.ReadFile(paths[0], maxExport)
	if err != nil {
		return nil, err
	}
	estate, err := fakecloud.Load(export)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", paths[0], err)
	}
	return estate, nil
}

func faults(deny string, oneIn int) func(fakecloud.Call) *fakecloud.Fault {
	random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // Faults need to be repeatable, not secret.
	passing := []*fakecloud.Fault{fakecloud.Unavailable, fakecloud.Internal, fakecloud.Throttled, fakecloud.Drop}
	return func(call fakecloud.Call) *fakecloud.Fault {
		switch {
		case deny != "" && call.Container == deny:
			return fakecloud.Denied
		case oneIn > 0 && random.IntN(oneIn) == 0:
			return passing[random.IntN(len(passing))]
		default:
			return nil
		}
	}
}

func summarize(calls []fakecloud.Call) {
	var services []string
	total, failed := map[string]int{}, map[string]int{}
	for _, call := range calls {
		total[call.Service]++
		if total[call.Service] == 1 {
			services = append(services, call.Service)
		}
		if call.Failed {
			failed[call.Service]++
		}
	}
	for _, service := range services {
		fmt.Printf("%s: %d requests, %d failed\n", service, total[service], failed[service])
	}
}
