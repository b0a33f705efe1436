package report_test

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// chromium is a tab of headless Chromium.
type chromium struct {
	ctx context.Context
}

// startChromium starts a browser that resolves no host's name, and so reaches nothing.
func startChromium(tb testing.TB) chromium {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(tb, "CHROMIUM", "chromium")), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	for _, name := range []string{"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync", "no-proxy-server"} {
		options = append(options, chromedp.Flag(name, true))
	}
	ctx, stopWaiting := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	tb.Cleanup(func() {
		closeTab()
		stopBrowser()
		stopWaiting()
	})
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatal(err)
	}
	return chromium{ctx}
}

// newTab opens a tab in which any console message, which a breach of the content security policy causes too,
// and any request but for the file itself fails the test.
func (c chromium) newTab(tb testing.TB) browser {
	tb.Helper()
	ctx, closeTab := chromedp.NewContext(c.ctx)
	var watchers sync.WaitGroup
	tb.Cleanup(func() {
		closeTab()
		watchers.Wait()
	})
	b := browser{tb, chromium{ctx}}
	b.do(chromedp.EmulateViewport(1280, 900))
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for message, err := range messages {
			if err == nil {
				tb.Errorf("console: %s", message)
			}
		}
	})
	watchers.Go(func() {
		for event, err := range requests {
			if err == nil && !strings.HasPrefix(event.Request.URL, "file:") && !strings.HasPrefix(event.Request.URL, "data:") {
				tb.Errorf("the page asked for %s", event.Request.URL)
			}
		}
	})
	return b
}

// do takes steps that only Chromium's driver has.
func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.tb.Helper()
	b.must(chromedp.Do(b.driver.(chromium).ctx, steps...))
}

func (b browser) print() {
	b.tb.Helper()
	_, err := chromedp.Run(b.driver.(chromium).ctx, chromedp.PrintToPDF())
	b.must(err)
}

func (c chromium) navigate(address string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(address))
}

func (c chromium) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c chromium) click(selector string) error {
	return chromedp.Do(c.ctx, chromedp.Click(chromedp.CSS(selector)))
}

func (c chromium) run(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}
