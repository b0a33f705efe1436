package controls

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// An export does not say whether it was limited with --asset-types, so that is inferred from what it holds.

const (
	typeBucket  = "storage.googleapis.com/Bucket"
	typeNetwork = "compute.googleapis.com/Network"
	// broadExport is the number of services, Resource Manager among them, from which the export of an
	// organization is taken to be of all.
	broadExport = 4
)

var (
	// ofEveryProject are assets that Google makes for each project, so an export of every type has them.
	ofEveryProject = []string{
		model.TypeProject, "logging.googleapis.com/LogBucket", "logging.googleapis.com/LogSink", "serviceusage.googleapis.com/Service",
	}
	// impliedBy gives, for a type, others whose resources cannot exist without one of it.
	impliedBy = map[string][]string{
		typeNetwork:                         {"compute.googleapis.com/Subnetwork", "compute.googleapis.com/Firewall"},
		"bigquery.googleapis.com/Dataset":   {"bigquery.googleapis.com/Table"},
		"cloudkms.googleapis.com/KeyRing":   {"cloudkms.googleapis.com/CryptoKey"},
		"iam.googleapis.com/ServiceAccount": {"iam.googleapis.com/ServiceAccountKey"},
	}
	// withPolicies are types whose resources are made with an IAM policy.
	withPolicies = []string{model.TypeProject, typeBucket}
)

// exportShows reports whether an export holds every asset of a type that lies in its scope.
func (in *input) exportShows(name string) bool {
	switch {
	case in.holds(name):
		return true
	case slices.Contains(in.missing, model.ContentOf(name)), slices.ContainsFunc(impliedBy[name], in.holds):
		return false
	case model.ContentOf(name) != model.ContentResource:
		return true
	case !model.Exported(name) && in.services[model.Service(name)]:
		// No export holds the type. It can exist only where its service is in use.
		return false
	default:
		return in.ofEveryType()
	}
}

// ofEveryType reports whether an export seems to have been made without --asset-types.
func (in *input) ofEveryType() bool {
	lacks := func(name string) bool { return !in.holdsData(name) }
	if !slices.ContainsFunc(ofEveryProject, lacks) {
		return true
	}
	return !lacks(model.TypeOrganization) && !lacks(model.TypeProject) && len(in.services) >= broadExport
}

// lacksFolders reports whether the export of an organization names folders, and holds none of them.
func (in *input) lacksFolders() bool {
	return in.isExport() && in.inFolders && in.holds(model.TypeOrganization) && !in.holds(model.TypeFolder)
}

func (in *input) isExport() bool { return in.listed == nil && !in.report.Kind.Terraform }

// withoutPolicies returns the types, among those that a rule judges, whose IAM policies an export seems to have left out.
func (in *input) withoutPolicies(isAbout func(resourceType string) bool) []string {
	if !in.isExport() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(withPolicies), func(name string) bool {
		return !isAbout(name) || !in.holds(name) || in.holdsPolicies(name)
	})
}
