// Package fakescc serves the findings of Security Command Center's REST API, version 2, on loopback. It
// refuses what the API's definition forbids, and has not been compared with Google's own servers.
package fakescc

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	pb "cloud.google.com/go/securitycenter/apiv2/securitycenterpb"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/fieldmaskpb"
)

var (
	route       = regexp.MustCompile(`^/v2/(organizations/\d+/sources/\d+)(?:/locations/([a-z0-9-]+))?/findings(?:/([^/:]+)(:setState)?)?$`)
	findingID   = regexp.MustCompile(`^[A-Za-z0-9]{1,32}$`)
	propertyKey = regexp.MustCompile(`^[A-Za-z]\w{0,254}$`)
	filterTerm  = regexp.MustCompile(`^resource_name="([^"\\]*)"$`)
)

// Options say how the server behaves.
type Options struct {
	// Location is the only one that it serves, and then only to calls meant for that location's endpoint.
	// The default is global.
	Location string
	// PageSize, if set, cuts pages shorter than the client asked for.
	PageSize int
	// StateIsOutputOnly makes writes ignore the state, as the definition says. Google's own tools write it.
	StateIsOutputOnly bool
	// Fault, if set, returns the HTTP status with which a call fails, or 0. It is never called twice at once.
	Fault func(*http.Request) int
}

// Server holds the findings of any source.
type Server struct {
	*httptest.Server
	options Options

	mu       sync.Mutex
	findings map[string]*pb.Finding
	writes   int
}

// Start serves until Close.
func Start(options Options) *Server {
	s := &Server{options: options, findings: map[string]*pb.Finding{}}
	s.Server = httptest.NewServer(http.HandlerFunc(s.serve))
	return s
}

// Findings returns copies of the findings, by id.
func (s *Server) Findings() map[string]*pb.Finding {
	s.mu.Lock()
	defer s.mu.Unlock()
	findings := map[string]*pb.Finding{}
	for name, finding := range s.findings {
		findings[name] = proto.CloneOf(finding)
	}
	return findings
}

// Change changes a finding, as a user would.
func (s *Server) Change(id string, change func(*pb.Finding)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(s.findings[id])
}

// Writes returns how many calls have asked for a change.
func (s *Server) Writes() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.writes
}

// refusal is an answer with an error's status.
type refusal struct {
	status  int
	message string
}

func invalid(format string, args ...any) *refusal {
	return &refusal{http.StatusBadRequest, fmt.Sprintf(format, args...)}
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	answer, refused := s.answer(r)
	if refused != nil {
		w.WriteHeader(refused.status)
		fmt.Fprintf(w, `{"error":{"code":%d,"message":%q}}`, refused.status, refused.message) //nolint:gosec // No browser reads it.
		return
	}
	fmt.Fprint(w, protojson.Format(answer)) //nolint:gosec // No browser reads it.
}

func (s *Server) answer(r *http.Request) (proto.Message, *refusal) {
	if r.Method != http.MethodGet {
		s.writes++
	}
	if s.options.Fault != nil {
		status := s.options.Fault(r)
		if status != 0 {
			return nil, &refusal{status, http.StatusText(status)}
		}
	}
	match := route.FindStringSubmatch(r.URL.Path)
	if match == nil {
		return nil, &refusal{http.StatusNotFound, "No such method."}
	}
	location, id, host := cmp.Or(match[2], "global"), match[3], ""
	if location != "global" {
		host = "securitycenter." + location + ".rep.googleapis.com"
	}
	if location != cmp.Or(s.options.Location, "global") || r.Header.Get("X-Forwarded-Host") != host {
		return nil, invalid("This endpoint does not serve the location %s.", location)
	}
	parent := match[1] + "/locations/" + location
	switch {
	case r.Method == http.MethodGet && id == "":
		return s.list(r)
	case r.Method == http.MethodPost && id == "":
		return s.create(r, parent)
	case s.findings[id] == nil:
		return nil, &refusal{http.StatusNotFound, "No such finding."}
	case r.Method == http.MethodPatch:
		return s.update(r, s.findings[id])
	default:
		var request pb.SetFindingStateRequest
		if refused := decode(r, &request); refused != nil {
			return nil, refused
		}
		s.findings[id].State = request.GetState()
		return s.findings[id], nil
	}
}

func (s *Server) list(r *http.Request) (proto.Message, *refusal) {
	query := r.URL.Query()
	var names []string
	for term := range strings.SplitSeq(query.Get("filter"), " OR ") {
		match := filterTerm.FindStringSubmatch(term)
		if match != nil {
			names = append(names, match[1])
		} else if term != "" {
			return nil, invalid("The filter cannot be read.")
		}
	}
	size, _ := strconv.Atoi(cmp.Or(query.Get("pageSize"), "10"))
	if size < 1 || size > 1000 {
		return nil, invalid("The page size is from 1 to 1000.")
	}
	size = min(size, cmp.Or(s.options.PageSize, size))
	var page pb.ListFindingsResponse
	for _, id := range slices.Sorted(maps.Keys(s.findings)) {
		finding := s.findings[id]
		if id < query.Get("pageToken") || names != nil && !slices.Contains(names, finding.GetResourceName()) {
			continue
		}
		if len(page.ListFindingsResults) == size {
			page.NextPageToken = id
			break
		}
		page.ListFindingsResults = append(page.ListFindingsResults, &pb.ListFindingsResponse_ListFindingsResult{Finding: finding})
	}
	return &page, nil
}

func (s *Server) create(r *http.Request, parent string) (proto.Message, *refusal) {
	id := r.URL.Query().Get("findingId")
	finding, refused := readFinding(r)
	switch {
	case refused != nil:
		return nil, refused
	case !findingID.MatchString(id):
		return nil, invalid("A finding's id has 1 to 32 letters and digits.")
	case finding.GetResourceName() == "" || finding.GetCategory() == "":
		return nil, invalid("A finding needs a resource and a category.")
	case s.findings[id] != nil:
		return nil, &refusal{http.StatusConflict, "Requested entity already exists"}
	}
	finding.Name, finding.Parent = path.Join(parent, "findings", id), parent
	if s.options.StateIsOutputOnly {
		finding.State = pb.Finding_ACTIVE
	}
	s.findings[id] = finding
	return finding, nil
}

func (s *Server) update(r *http.Request, stored *pb.Finding) (proto.Message, *refusal) {
	sent, refused := readFinding(r)
	if refused != nil {
		return nil, refused
	}
	var mask fieldmaskpb.FieldMask
	err := protojson.Unmarshal([]byte(strconv.Quote(r.URL.Query().Get("updateMask"))), &mask)
	if err != nil || len(mask.Paths) == 0 || !mask.IsValid(sent) {
		return nil, invalid("The mask is not valid, or is empty and would replace the mute.")
	}
	from, to := sent.ProtoReflect(), stored.ProtoReflect()
	for _, name := range mask.Paths {
		field := from.Descriptor().Fields().ByName(protoreflect.Name(name))
		switch {
		case name == "state" && s.options.StateIsOutputOnly:
		case name != "state" && !writable(field):
			return nil, invalid("%s cannot be updated.", name)
		case from.Has(field):
			to.Set(field, from.Get(field))
		default:
			to.Clear(field)
		}
	}
	return stored, nil
}

// writable reports whether the definition lets an update set a field.
func writable(field protoreflect.FieldDescriptor) bool {
	behaviors, _ := proto.GetExtension(field.Options(), annotations.E_FieldBehavior).([]annotations.FieldBehavior)
	return !slices.Contains(behaviors, annotations.FieldBehavior_IMMUTABLE) && !slices.Contains(behaviors, annotations.FieldBehavior_OUTPUT_ONLY)
}

func readFinding(r *http.Request) (*pb.Finding, *refusal) {
	var finding pb.Finding
	if refused := decode(r, &finding); refused != nil {
		return nil, refused
	}
	if finding.GetEventTime() == nil || finding.GetEventTime().AsTime().After(time.Now()) {
		return nil, invalid("The event time is missing, or in the future.")
	}
	for key := range finding.GetSourceProperties() {
		if !propertyKey.MatchString(key) {
			return nil, invalid("%q is not a source property's key.", key)
		}
	}
	return &finding, nil
}

// decode refuses a field that the definition lacks.
func decode(r *http.Request, message proto.Message) *refusal {
	body, err := io.ReadAll(r.Body)
	if err == nil {
		err = protojson.Unmarshal(body, message)
	}
	if err != nil {
		return invalid("%v", err)
	}
	return nil
}
