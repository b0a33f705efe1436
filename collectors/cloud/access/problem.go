package access

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"cloud.google.com/go/auth"
	"github.com/googleapis/gax-go/v2/apierror"
	"google.golang.org/api/googleapi"
	"google.golang.org/grpc/codes"
)

// Kind is what a failed call means for the audit.
type Kind uint8

// The kinds of Problem.
const (
	// Other problems are not helped by trying again or elsewhere.
	Other Kind = iota
	Transient
	Throttled
	Stalled
	Unreachable
	// Refused calls may be allowed on a container further down.
	Refused
	// Disabled means that the API is off in the Consumer project.
	Disabled
	NotFound
	Invalid
	BadCredentials
	Cancelled
	kinds
)

// Problem is why a call failed, in words for the user.
type Problem struct {
	Kind     Kind
	Cause    string
	Consumer string
	cure     string
}

// Cure says what to do about the problem, given the role that would allow the call.
func (p *Problem) Cure(role string) string {
	return cmp.Or(p.cure, "check the name, and grant the caller "+role+" there")
}

// Failure words the problem as the error of an action, with its cure.
func (p *Problem) Failure(action, role string) error {
	return fmt.Errorf("cannot %s: %s; %s", action, p.Cause, p.Cure(role))
}

// answer is an error from Google, whichever transport brought it.
type answer struct {
	status   int
	message  string
	reason   string
	metadata map[string]string
}

var httpStatus = map[codes.Code]int{
	codes.InvalidArgument: 400, codes.FailedPrecondition: 400, codes.OutOfRange: 400, codes.Unauthenticated: 401,
	codes.PermissionDenied: 403, codes.NotFound: 404, codes.ResourceExhausted: 429, codes.Unimplemented: 501,
}

// Classify says what an error from one of Google's clients means.
func Classify(err error) *Problem {
	if refusal, ok := errors.AsType[*auth.Error](err); ok && refusal.Response != nil && !refusal.Temporary() {
		return &Problem{Kind: BadCredentials, Cause: oneLine(refusal.Error()), cure: signInCure}
	}
	// Parsing an error that a client has parsed already would lose the details of a REST answer.
	parsed, ok := errors.AsType[*apierror.APIError](err)
	if !ok {
		parsed, ok = apierror.FromError(err)
	}
	if !ok {
		return networkProblem(err)
	}
	a := answer{reason: parsed.Reason(), metadata: parsed.Metadata()}
	if rest, ok := errors.AsType[*googleapi.Error](err); ok {
		a.status, a.message = rest.Code, cmp.Or(rest.Message, http.StatusText(rest.Code))
		// Compute reports its quota as a 403, told apart only by this older field.
		if slices.ContainsFunc(rest.Errors, func(item googleapi.ErrorItem) bool {
			return strings.HasSuffix(strings.ToLower(item.Reason), "ratelimitexceeded")
		}) {
			a.reason = "RATE_LIMIT_EXCEEDED"
		}
	} else {
		a.status, a.message = cmp.Or(httpStatus[parsed.GRPCStatus().Code()], 503), parsed.GRPCStatus().Message()
	}
	a.message = oneLine(a.message)
	return a.problem()
}

func networkProblem(err error) *Problem {
	problem := &Problem{Kind: Transient, cure: "check the network, any proxy and --endpoint, and run again"}
	failed, isNetwork := errors.AsType[*net.OpError](err)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		problem.Kind = Other
	} else if isNetwork && failed.Op == "dial" {
		problem.Kind = Unreachable
	}
	// The URL holds every asset type and a page token.
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	} else {
		// A decoder's complaint would quote the answer, which may hold a secret.
		err = errors.New("the answer was not in the API's format")
	}
	problem.Cause = oneLine(err.Error())
	return problem
}

func (a answer) problem() *Problem {
	p := &Problem{Cause: a.message, Consumer: a.metadata["consumer"]}
	switch {
	case a.status == 401 || a.reason == "ACCESS_TOKEN_SCOPE_INSUFFICIENT":
		p.Kind, p.cure = BadCredentials, signInCure
	case a.status == 429 || a.reason == "RATE_LIMIT_EXCEEDED":
		p.Kind, p.cure = Throttled, "run when other tools do not use the quota, or raise it, or name another --quota-project"
		if limit := strings.ToLower(a.message + a.metadata["quota_limit"]); strings.Contains(limit, "per day") || strings.Contains(limit, "perday") {
			p.Kind = Other
		}
	case a.reason == "SERVICE_DISABLED" && strings.Contains(a.message, "requires a quota project"):
		// The project that it names is Google's own, behind gcloud's sign-in.
		p.cure = "name a project of yours with --quota-project, or run `gcloud auth application-default set-quota-project PROJECT`"
	case a.reason == "SERVICE_DISABLED":
		service, project := a.metadata["service"], strings.TrimPrefix(p.Consumer, "projects/")
		p.Kind, p.Cause = Disabled, fmt.Sprintf("%s is off in project %s", service, project)
		p.cure = fmt.Sprintf("run `gcloud services enable %s --project %s`, or name a project of yours with --quota-project", service, project)
	case a.reason == "USER_PROJECT_DENIED":
		p.cure = quotaProjectCure
	case a.reason == "BILLING_DISABLED" || strings.HasPrefix(a.reason, "CONSUMER_"):
		p.cure = "check that " + cmp.Or(p.Consumer, "the quota project") + " exists, is active and has billing, or name another --quota-project"
	case a.reason == "SECURITY_POLICY_VIOLATED":
		p.Kind, p.Cause = Refused, "VPC Service Controls refused the call (id "+a.metadata["uid"]+")"
		p.cure = "let the caller through the perimeter with an ingress or egress rule"
	case a.status == 403:
		p.Kind = Refused
	case a.status == 404:
		p.Kind, p.cure = NotFound, "check the name; if it was deleted a moment ago, run again"
	case a.status == 400:
		p.Kind, p.cure = Invalid, "check the scope's name and this machine's clock"
	case a.status >= 500 && a.status != 501 || a.status == 408 || a.status == 409:
		p.Kind, p.cure = Transient, "run again later"
	default:
		p.cure = "check any proxy and --endpoint"
	}
	return p
}

func oneLine(text string) string {
	const limit = 400
	runes := []rune(strings.TrimSuffix(strings.Join(strings.Fields(text), " "), "."))
	if len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return string(runes)
}

// Endless is the problem of a list whose pages lead back to each other.
func Endless() *Problem {
	return &Problem{Cause: "the list's pages lead back to each other", cure: "check any proxy and --endpoint, and run again"}
}

// Incomplete is the problem of an answer that names places which it could not reach.
func Incomplete(places []string) *Problem {
	return &Problem{Cause: "Google could not reach " + oneLine(strings.Join(places, ", ")), cure: "run again later"}
}
