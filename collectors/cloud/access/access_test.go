package access

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/api/googleapi"
)

func TestEndpoints(t *testing.T) {
	for text, want := range map[string]string{
		"compute=compute-psc.example.com": "",
		"http://[::1]:8080/":              "",
		"http://localhost:1":              "",
		"http://example.com":              "unencrypted",
		"http://127.0.0.1.example.com":    "unencrypted",
		"ftp://127.0.0.1":                 "unencrypted",
		"bigquery=https://example.com":    "use one of",
		"https://me:planted@example.com":  "not an address",
		"https://example.com/v1":          "not an address",
		"":                                "not an address",
	} {
		_, err := parseEndpoints([]string{text})
		if (err == nil) != (want == "") || err != nil && (!strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "planted")) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestOneRemoteServiceNeedsCredentials(t *testing.T) {
	for texts, want := range map[string]bool{
		"http://127.0.0.1:1": true, "cloudasset=http://127.0.0.1:1": false, "http://127.0.0.1:1 compute=example.com": false, "": false,
	} {
		if parsed, err := parseEndpoints(strings.Fields(texts)); err != nil || parsed.allLocal(auditServices) != want {
			t.Errorf("%q: got %v, want %v", texts, err, want)
		}
	}
}

func session() *Session {
	return &Session{options: Options{Timeout: DefaultTimeout, Backoff: defaultBackoff}}
}

func TestQuotaHoldsInEveryWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, quota, perMinute := time.Now(), NewQuota(100, time.Minute), map[int]int{}
		for i := range 250 {
			failed := false
			session().Call(t.Context(), quota, func(context.Context) error {
				perMinute[int(time.Since(start).Minutes())]++
				if i%10 == 0 && !failed {
					failed = true
					return &googleapi.Error{Code: 503}
				}
				return nil
			})
		}
		// Retries count too.
		if diff := cmp.Diff(map[int]int{0: 100, 1: 100, 2: 75}, perMinute); diff != "" {
			t.Error(diff)
		}
	})
}

func TestRetries(t *testing.T) {
	for code, want := range map[int]int{400: 1, 401: 1, 403: 1, 404: 1, 501: 1, 429: 14, 500: 10, 503: 10, 0: 5} {
		synctest.Test(t, func(t *testing.T) {
			calls := 0
			problem := session().Call(t.Context(), nil, func(ctx context.Context) error {
				calls++
				if code == 0 {
					<-ctx.Done()
					return ctx.Err()
				}
				return &googleapi.Error{Code: code}
			})
			if problem == nil || calls != want {
				t.Errorf("status %d: %d calls and %v, want %d", code, calls, problem, want)
			}
		})
	}
}
