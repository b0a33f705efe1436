package report

import "github.com/bailiwick-scan/bailiwick/internal/model"

// The names and numbers in this file are those of https://github.com/ocsf/ocsf-schema.
const (
	ocsfVersion  = "1.8.0"
	ocsfCategory = 2
	ocsfClass    = 2003
	// ocsfRule is a type of analytic, and ocsfProject one of account.
	ocsfRule    = 1
	ocsfProject = 11
)

// An ocsfEnum is a value of an enumeration, which events give by number and by name.
type ocsfEnum struct {
	id   int
	name string
}

var (
	ocsfCreate, ocsfUpdate, ocsfClose     = ocsfEnum{1, "Create"}, ocsfEnum{2, "Update"}, ocsfEnum{3, "Close"}
	ocsfNew, ocsfSuppressed, ocsfResolved = ocsfEnum{1, "New"}, ocsfEnum{3, "Suppressed"}, ocsfEnum{4, "Resolved"}

	ocsfSeverities = [...]ocsfEnum{
		{1, "Informational"}, model.Low: {2, "Low"}, model.Medium: {3, "Medium"}, model.High: {4, "High"}, model.Critical: {5, "Critical"},
	}
	ocsfVerdicts = map[model.Verdict]ocsfEnum{model.VerdictUnknown: {0, "Unknown"}, model.VerdictPass: {1, "Pass"}, model.VerdictFail: {3, "Fail"}}
)

// ocsfEvent is a Compliance Finding with the cloud profile. Times are in milliseconds since 1970.
type ocsfEvent struct {
	Category     int              `json:"category_uid"`
	CategoryName string           `json:"category_name"`
	Class        int              `json:"class_uid"`
	ClassName    string           `json:"class_name"`
	Activity     int              `json:"activity_id"`
	ActivityName string           `json:"activity_name"`
	Type         int              `json:"type_uid"`
	Time         int64            `json:"time"`
	SeverityID   int              `json:"severity_id"`
	Severity     string           `json:"severity"`
	StatusID     int              `json:"status_id"`
	Status       string           `json:"status"`
	StatusDetail string           `json:"status_detail,omitzero"`
	Message      string           `json:"message"`
	Finding      ocsfFinding      `json:"finding_info"`
	Compliance   ocsfCompliance   `json:"compliance"`
	Resources    []ocsfResource   `json:"resources,omitzero"`
	Cloud        ocsfCloud        `json:"cloud"`
	Remediation  *ocsfRemediation `json:"remediation,omitzero"`
	Metadata     ocsfMetadata     `json:"metadata"`
	Unmapped     ocsfUnmapped     `json:"unmapped"`
}

func (e *ocsfEvent) setActivity(activity ocsfEnum) {
	e.Activity, e.ActivityName, e.Type = activity.id, activity.name, 100*ocsfClass+activity.id
}

func (e *ocsfEvent) setStatus(status ocsfEnum) { e.StatusID, e.Status = status.id, status.name }

func (e *ocsfEvent) setSeverity(severity model.Severity) {
	e.SeverityID, e.Severity = ocsfSeverities[severity].id, ocsfSeverities[severity].name
}

func (e *ocsfEvent) setVerdict(verdict model.Verdict) {
	status := ocsfVerdicts[verdict]
	e.Compliance.StatusID, e.Compliance.Status = status.id, status.name
}

type ocsfFinding struct {
	UID       string        `json:"uid"`
	Title     string        `json:"title"`
	Types     []string      `json:"types"`
	Analytic  *ocsfAnalytic `json:"analytic,omitzero"`
	FirstSeen int64         `json:"first_seen_time,omitzero"`
	LastSeen  int64         `json:"last_seen_time,omitzero"`
}

type ocsfAnalytic struct {
	UID    string `json:"uid"`
	TypeID int    `json:"type_id"`
	Type   string `json:"type"`
}

type ocsfCompliance struct {
	StatusID     int      `json:"status_id"`
	Status       string   `json:"status"`
	Control      string   `json:"control,omitzero"`
	Standards    []string `json:"standards"`
	Requirements []string `json:"requirements,omitzero"`
}

type ocsfResource struct {
	UID   string      `json:"uid"`
	Type  string      `json:"type,omitzero"`
	Owner *ocsfEntity `json:"owner,omitzero"`
	Group *ocsfEntity `json:"group,omitzero"`
}

type ocsfEntity struct {
	UID  string `json:"uid,omitzero"`
	Name string `json:"name,omitzero"`
}

type ocsfCloud struct {
	Provider string       `json:"provider"`
	Account  *ocsfAccount `json:"account,omitzero"`
}

type ocsfAccount struct {
	UID    string `json:"uid"`
	TypeID int    `json:"type_id"`
	Type   string `json:"type"`
}

type ocsfRemediation struct {
	Desc       string   `json:"desc"`
	References []string `json:"references,omitempty"`
}

type ocsfMetadata struct {
	Version  string      `json:"version"`
	Profiles []string    `json:"profiles"`
	Product  ocsfProduct `json:"product"`
}

type ocsfProduct struct {
	Name    string `json:"name"`
	Vendor  string `json:"vendor_name"`
	Version string `json:"version,omitzero"`
}

// ocsfUnmapped has, under their names in the JSON report, the fields for which the schema has no place.
type ocsfUnmapped struct {
	Blocks      bool     `json:"blocks"`
	Change      string   `json:"change,omitzero"`
	Root        string   `json:"root,omitzero"`
	Environment string   `json:"environment,omitzero"`
	File        string   `json:"file,omitzero"`
	Line        int      `json:"line,omitzero"`
	Faults      []string `json:"faults,omitempty"`
	Command     string   `json:"command,omitzero"`
}
