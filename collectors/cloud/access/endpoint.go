package access

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// auditServices are the APIs that an audit may call, by the first label of their host.
var auditServices = []string{
	"apigee", "backupdr", "cloudasset", "cloudkms", "cloudresourcemanager", "compute", "container", "dataflow", "datastream",
	"firestore", "iamcredentials", "logging", "monitoring", "orgpolicy", "policyanalyzer", "pubsub", "spanner", "storage", "tpu",
}

// services are all that an endpoint may name.
var services = append(slices.Clip(auditServices), "securitycenter")

// endpoints maps a service to the address that replaces Google's. The key "" is for all the others.
type endpoints map[string]*url.URL

func parseEndpoints(texts []string) (endpoints, error) {
	parsed := endpoints{}
	for i, text := range texts {
		service, address, named := strings.Cut(text, "=")
		if !named {
			service, address = "", text
		} else if !slices.Contains(services, service) {
			return nil, fmt.Errorf("an endpoint names the service %q; use one of %s", service, strings.Join(services, ", "))
		}
		if !strings.Contains(address, "://") {
			address = "https://" + address
		}
		target, err := url.Parse(strings.TrimSuffix(address, "/"))
		switch {
		case err != nil || target.Hostname() == "" || target.String() != target.Scheme+"://"+target.Host:
			// The text is not repeated, since what is wrong with it may be a password.
			return nil, fmt.Errorf("endpoint number %d is not an address; write [SERVICE=]https://HOST[:PORT]", i+1)
		case target.Scheme != "https" && (target.Scheme != "http" || !isLoopback(target.Hostname())):
			return nil, fmt.Errorf("the endpoint %s would send credentials unencrypted; use https, or http on a loopback address", target)
		}
		parsed[service] = target
	}
	return parsed, nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

func (e endpoints) of(service string) *url.URL {
	if target, ok := e[service]; ok {
		return target
	}
	return e[""]
}

// allLocal reports whether no call to the services can leave this machine.
func (e endpoints) allLocal(called []string) bool {
	return !slices.ContainsFunc(called, func(service string) bool { return e.of(service) == nil || e.of(service).Scheme != "http" })
}

// route sends each request to its service's endpoint. Doing it here, below every client, also
// covers impersonation, whose client has no such option.
func (e endpoints) route(next http.RoundTripper) http.RoundTripper {
	return roundTripper(func(request *http.Request) (*http.Response, error) {
		// A location may come before the service, as in eu-apigee, or after it, as in securitycenter.eu.rep.
		label, domain, _ := strings.Cut(request.URL.Host, ".")
		service := label[strings.LastIndexByte(label, '-')+1:]
		if target := e.of(service); target != nil {
			request = request.Clone(request.Context())
			if service != label || strings.Contains(domain, ".rep.") {
				request.Header.Set("X-Forwarded-Host", request.URL.Host)
			}
			request.URL.Scheme, request.URL.Host, request.Host = target.Scheme, target.Host, target.Host
		}
		return next.RoundTrip(request)
	})
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }
