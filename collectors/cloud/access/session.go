// Package access connects Google's clients to Google: credentials, endpoints, time limits, retries,
// and what a failed call means for an audit.
package access

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"cloud.google.com/go/auth"
	"cloud.google.com/go/auth/credentials"
	"cloud.google.com/go/auth/credentials/impersonate"
	"cloud.google.com/go/auth/httptransport"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/option"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// Options say how to reach Google. The zero value uses Application Default Credentials.
type Options struct {
	// Impersonate is the address of a service account to act as.
	Impersonate string
	// QuotaProject is charged for the calls, and must have their APIs enabled.
	QuotaProject string
	// Endpoints replace Google's addresses. Each is URL, for all services, or SERVICE=URL.
	Endpoints []string
	// Timeout limits one call. The default is DefaultTimeout.
	Timeout time.Duration
	// Backoff is the pause before the first retry, from which the others grow.
	Backoff time.Duration
}

// DefaultTimeout is what Google's own client allows for a page of assets.
const DefaultTimeout = time.Minute

const (
	defaultBackoff = 200 * time.Millisecond
	// Cloud Asset accepts no read-only scope. The caller's roles are what keep an audit read-only.
	oauthScope  = "https://www.googleapis.com/auth/cloud-platform"
	maxResponse = 1 << 30
)

// Session is an authenticated way to Google's APIs, for the length of one audit.
type Session struct {
	options     Options
	endpoints   endpoints
	credentials *auth.Credentials
	base        *http.Transport
	transport   http.RoundTripper
	universe    string
	// Google's clients log whole responses, secrets included, when a variable asks them to.
	silent *slog.Logger
}

// Open finds the credentials and proves them by getting a token. When every endpoint is on
// loopback, it uses only a key file that GOOGLE_APPLICATION_CREDENTIALS names, and looks no further.
func Open(ctx context.Context, options Options) (*Session, error) {
	return open(ctx, options, auditServices)
}

// OpenService is Open for a session that calls one service, so that only its endpoint has to be on loopback.
func OpenService(ctx context.Context, options Options, service string) (*Session, error) {
	called := []string{service}
	if options.Impersonate != "" {
		called = append(called, "iamcredentials")
	}
	return open(ctx, options, called)
}

func open(ctx context.Context, options Options, called []string) (*Session, error) {
	targets, err := parseEndpoints(options.Endpoints)
	if err != nil {
		return nil, err
	}
	if options.Timeout < 0 {
		return nil, fmt.Errorf("--call-timeout is %s; give a time such as 90s", options.Timeout)
	}
	options.Timeout, options.Backoff = cmp.Or(options.Timeout, DefaultTimeout), cmp.Or(options.Backoff, defaultBackoff)
	s := &Session{
		options: options, endpoints: targets, silent: slog.New(slog.DiscardHandler),
		universe: cmp.Or(os.Getenv("GOOGLE_CLOUD_UNIVERSE_DOMAIN"), "googleapis.com"),
		base: &http.Transport{
			Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: 32,
			// Without pings, every retry would go to the same dead connection.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 20 * time.Second},
		},
	}
	if err := s.signIn(ctx, called); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close releases the session's connections.
func (s *Session) Close() { s.base.CloseIdleConnections() }

func (s *Session) signIn(ctx context.Context, called []string) error {
	var (
		found *auth.Credentials
		err   error
	)
	if !s.endpoints.allLocal(called) || os.Getenv("GOOGLE_APPLICATION_CREDENTIALS") != "" {
		found, err = credentials.DetectDefault(&credentials.DetectOptions{
			Scopes: []string{oauthScope}, UseSelfSignedJWT: s.universe != "googleapis.com", Logger: s.silent,
		})
	}
	if err == nil {
		err = s.use(ctx, found)
	}
	if err != nil {
		return fmt.Errorf("cannot sign in to Google Cloud: %w; %s", err, signInCure)
	}
	if s.options.Impersonate == "" {
		return nil
	}
	found, err = impersonate.NewCredentials(&impersonate.CredentialsOptions{
		TargetPrincipal: s.options.Impersonate, Scopes: []string{oauthScope},
		Credentials: found, Client: &http.Client{Transport: s.transport}, Logger: s.silent,
	})
	if err == nil {
		err = s.use(ctx, found)
	}
	if err != nil {
		return fmt.Errorf("cannot act as %s: %s; %s", s.options.Impersonate, oneLine(err.Error()), impersonationCure(err))
	}
	return nil
}

// impersonationCure goes by the error's text, which is all that the library keeps of Google's answer.
func impersonationCure(err error) string {
	switch text := err.Error(); {
	case strings.Contains(text, "SERVICE_DISABLED"):
		return "enable iamcredentials.googleapis.com in the quota project, or name another with --quota-project"
	case strings.Contains(text, "USER_PROJECT_DENIED"):
		return quotaProjectCure
	case strings.Contains(text, "status code 403"):
		return "grant the caller roles/iam.serviceAccountTokenCreator on that account"
	default:
		return "check the account's address, the network and --endpoint"
	}
}

const quotaProjectCure = "grant the caller roles/serviceusage.serviceUsageConsumer on the quota project, or name another with --quota-project"

const signInCure = "run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS to a valid credentials file"

// use makes the credentials, which may be none, those of all later calls.
func (s *Session) use(ctx context.Context, found *auth.Credentials) error {
	headers := http.Header{}
	if s.options.QuotaProject != "" {
		headers.Set("X-Goog-User-Project", s.options.QuotaProject)
	}
	client, err := httptransport.NewClient(&httptransport.Options{
		Credentials: found, DisableAuthentication: found == nil, DisableTelemetry: true,
		Headers: headers, BaseRoundTripper: s.endpoints.route(s.base), Logger: s.silent,
	})
	if err != nil {
		return err
	}
	s.credentials, s.transport = found, client.Transport
	if found == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, s.options.Timeout)
	defer cancel()
	_, err = found.Token(ctx)
	return err
}

// ErrSecondRequest stops a client of Google's that goes on to the next page by itself.
var ErrSecondRequest = errors.New("a call makes one request")

// client returns an HTTP client for one request, and where it leaves the body of the answer, since
// Google's clients drop the fields that they do not know. It supplies the context, without which they
// build their list requests.
func (s *Session) client(ctx context.Context) (client *http.Client, body *[]byte) {
	body = new([]byte)
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: roundTripper(func(request *http.Request) (*http.Response, error) {
			if *body != nil {
				return nil, ErrSecondRequest
			}
			response, err := s.transport.RoundTrip(request.WithContext(ctx))
			if err != nil {
				return nil, err
			}
			defer response.Body.Close()
			*body, err = io.ReadAll(http.MaxBytesReader(nil, response.Body, maxResponse))
			if err != nil {
				return nil, err
			}
			response.Body = io.NopCloser(bytes.NewReader(*body))
			return response, nil
		}),
	}, body
}

// REST returns the options for one call by a REST client of Google's, and where it leaves the body.
func (s *Session) REST(ctx context.Context) (options []option.ClientOption, body *[]byte) {
	client, body := s.client(ctx)
	return []option.ClientOption{option.WithHTTPClient(client), option.WithLogger(s.silent)}, body
}

// Regional returns the option that sends a REST client to a service's endpoint for one location.
func (s *Session) Regional(service, location string) option.ClientOption {
	return option.WithEndpoint("https://" + service + "." + location + ".rep." + s.universe)
}

// Send calls a method for which linking a whole client is not worth its size: by GET, or by POST if
// there is JSON to post.
func (s *Session) Send(ctx context.Context, service, path, post string) ([]byte, error) {
	verb := http.MethodGet
	if post != "" {
		verb = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, verb, "https://"+service+"."+s.universe+"/"+path, strings.NewReader(post))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	client, body := s.client(ctx)
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return *body, googleapi.CheckResponse(response)
}

// GRPC returns the options for a service's gRPC client.
func (s *Session) GRPC(service string) []option.ClientOption {
	options := []option.ClientOption{option.WithLogger(s.silent), option.WithTelemetryDisabled()}
	target := s.endpoints.of(service)
	if target != nil {
		port := cmp.Or(target.Port(), target.Scheme)
		options = append(options, option.WithEndpoint(net.JoinHostPort(target.Hostname(), port)))
	}
	if target != nil && target.Scheme == "http" {
		// gRPC sends no token without TLS.
		return append(options, option.WithoutAuthentication(), option.WithGRPCDialOption(grpc.WithTransportCredentials(insecure.NewCredentials())))
	}
	return append(options, option.WithAuthCredentials(s.credentials), option.WithQuotaProject(s.options.QuotaProject))
}
