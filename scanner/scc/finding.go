package scc

import (
	"crypto/sha256"
	"slices"
	"strings"
	"time"

	pb "cloud.google.com/go/securitycenter/apiv2/securitycenterpb"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// The most bytes that are sent of a long text and of a source property. The report has the rest.
const (
	maxText     = 2000
	maxProperty = 500
)

// contentFields are the fields that an update may replace. Mutes and marks belong to users, and are never among them.
var contentFields = []string{"severity", "finding_class", "description", "next_steps", "compliances", "source_properties"}

var severities = map[model.Severity]pb.Finding_Severity{
	model.Low: pb.Finding_LOW, model.Medium: pb.Finding_MEDIUM, model.High: pb.Finding_HIGH, model.Critical: pb.Finding_CRITICAL,
}

// finding returns the event as Security Command Center holds it, without a name.
func (e *Event) finding() *pb.Finding {
	r := &e.Result
	finding := &pb.Finding{
		ResourceName: resourceName(r.Subject), Category: r.Rule.ID,
		State: e.state(), EventTime: timestamppb.New(e.Time),
		Severity: severities[r.Severity], FindingClass: pb.Finding_MISCONFIGURATION,
		Description: clip(description(r), maxText), NextSteps: clip(r.Rule.Fix, maxText),
		Compliances: compliances(e.Controls), SourceProperties: properties(r),
	}
	// A mute rule can match a finding's class, and cannot match its source properties.
	if r.Waiver != nil {
		finding.FindingClass = pb.Finding_OBSERVATION
	}
	return finding
}

func (e *Event) state() pb.Finding_State {
	if e.closes() {
		return pb.Finding_INACTIVE
	}
	return pb.Finding_ACTIVE
}

// resourceName is an asset's full name, or the root, environment and address of a Terraform resource.
func resourceName(r *model.Resource) string {
	parts := slices.DeleteFunc([]string{r.Root(), r.Environment(), r.ID()}, func(part string) bool { return part == "" })
	return strings.ToValidUTF8(strings.Join(parts, ":"), "\uFFFD")
}

func description(r *model.Result) string {
	text := r.Rule.Title + ": " + r.Message
	if r.Verdict == model.VerdictUnknown {
		text = "The verdict is unknown. " + text
	}
	if r.Waiver != nil {
		text = "Waived until " + r.Waiver.Expires + ". " + text
	}
	return text
}

func properties(r *model.Result) map[string]*structpb.Value {
	texts := map[string]string{
		"verdict": string(r.Verdict), "resource_type": r.Subject.Type, "project": r.Subject.Project(),
		"folder": r.Subject.Folder(), "owner": r.Subject.Owner(), "first_seen": r.FirstSeen.String(),
		"path": r.Path, "faults": strings.Join(r.Faults, "; "),
	}
	if r.Waiver != nil {
		texts["waiver_reason"], texts["waiver_owner"], texts["waiver_expires"] = r.Waiver.Reason, r.Waiver.Owner, r.Waiver.Expires
	}
	values := map[string]*structpb.Value{}
	for key, text := range texts {
		if text != "" {
			values[key] = structpb.NewStringValue(clip(text, maxProperty))
		}
	}
	return values
}

// compliances groups controls by framework. Those of one framework lie together.
func compliances(controls []model.ControlRef) []*pb.Compliance {
	var list []*pb.Compliance
	for i, ref := range controls {
		if i == 0 || ref.Framework != controls[i-1].Framework {
			list = append(list, &pb.Compliance{Standard: ref.Framework.ID})
		}
		last := list[len(list)-1]
		last.Ids = append(last.Ids, ref.Control.ID)
	}
	return list
}

// clip returns valid UTF-8, which the API demands, of about limit bytes at most.
func clip(text string, limit int) string {
	if len(text) > limit {
		return strings.ToValidUTF8(text[:limit], "") + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}

// stored is what has to be known of a finding that Security Command Center has.
type stored struct {
	active  bool
	time    time.Time
	content [sha256.Size]byte
}

func storedOf(f *pb.Finding) stored {
	return stored{active: f.GetState() == pb.Finding_ACTIVE, time: f.GetEventTime().AsTime(), content: contentOf(f)}
}

// contentOf returns a digest of the contentFields.
func contentOf(f *pb.Finding) [sha256.Size]byte {
	// Encoding fails only on text that is not UTF-8, which neither clip nor the client lets through.
	encoded, _ := proto.MarshalOptions{Deterministic: true}.Marshal(&pb.Finding{
		Severity: f.GetSeverity(), FindingClass: f.GetFindingClass(), Description: f.GetDescription(), NextSteps: f.GetNextSteps(),
		Compliances: f.GetCompliances(), SourceProperties: f.GetSourceProperties(),
	})
	return sha256.Sum256(encoded)
}
