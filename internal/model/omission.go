package model

// Omission is something that a scan left out, or judged by other settings or values: by the user's choice, or
// because the source gives nothing to judge. Unlike a Gap it does not change the exit code, but every format names it.
type Omission struct {
	Kind OmissionKind `json:"kind"`
	// Name is the pattern, the scope's conditions or the rule's id, as the user gave it; or else a path or an address.
	Name string `json:"name"`
	// Root and Environment are set for what lies in one Terraform stack.
	Root        string `json:"root,omitzero"`
	Environment string `json:"environment,omitzero"`
	// Detail says what follows from it, where the kind does not: the settings that a scope gives.
	Detail string `json:"detail,omitzero"`
	// Unmatched is set where it matches nothing in the input.
	Unmatched bool `json:"unmatched,omitzero"`
}

// OmissionKind says how something came to be left out.
type OmissionKind string

// The kinds of omission.
const (
	// OmitInclude, OmitExclude and OmitSkip are the filters of those names.
	OmitInclude OmissionKind = "include"
	OmitExclude OmissionKind = "exclude"
	OmitSkip    OmissionKind = "skip"
	// OmitOutside is all that lies outside the folder or project that a live audit was asked for.
	OmitOutside OmissionKind = "outside"
	// OmitExcerpt is all that scan report left out of an excerpt.
	OmitExcerpt OmissionKind = "excerpt"
	// OmitShard is the projects of the other shards.
	OmitShard OmissionKind = "shard"
	// OmitRoot is a root module that its tool is told not to apply, such as an excluded Terragrunt unit.
	OmitRoot OmissionKind = "root"
	// OmitScope is a scope of the settings, and OmitRule a rule that they switch off.
	OmitScope OmissionKind = "scope"
	OmitRule  OmissionKind = "rule"
	// OmitEnvironment is the environments that were not picked, and OmitEnvironments a root's entry in the settings.
	OmitEnvironment  OmissionKind = "environment"
	OmitEnvironments OmissionKind = "environments"
	// OmitInstances is a block whose count or for_each gives no instances.
	OmitInstances OmissionKind = "no_instances"
	// OmitCaller is a module that nothing calls, and that was judged on its defaults.
	OmitCaller OmissionKind = "defaults"
	// OmitLink is a variable file that is a link to one that does not exist, so that its values are unknown.
	OmitLink OmissionKind = "var_file_link"
	// OmitValues is a variable file that belongs to no root.
	OmitValues OmissionKind = "var_file"
)
