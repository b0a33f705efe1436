// Package terraform maps Terraform resources onto the shape of Google's APIs. The plan and source
// collectors both produce a Stack, so that one mapping serves both.
package terraform

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Stack is one Terraform root module, as it will be after the apply.
type Stack struct {
	// Root names the root module, relative to the repository's root. It is empty where not known.
	Root string
	// Environment tells apart the stacks of one root, as its variable files do. It may be empty.
	Environment string
	Instances   []*Instance
	// Before holds what a plan starts from, under the addresses that the instances have after any
	// move. It includes deleted instances and the data sources that were read.
	Before []*Instance
	// Forgotten instances leave the state but stay in the cloud. They are not judged, and still count
	// for the resources that rely on them.
	Forgotten []*Instance
	// Variables are the values that a plan gave the root module's variables.
	Variables map[string]*model.Value
	Gaps      []model.Gap
	// Calls are the module blocks, by address.
	Calls map[string]*Call
	// Unchecked names the modules for other clouds that were not read.
	Unchecked []string
	// Sample is set for an example, or a module that nothing calls: what it declares need not exist.
	Sample bool
	// Fallback is set for a root that has environments, as it would be applied without any.
	Fallback bool
	// LeftOut are the filters that were applied within the root.
	LeftOut []model.Omission
}

// Instance is one instance of a resource or data source, of any provider.
type Instance struct {
	// Address is the full address, as Terraform prints it.
	Address string
	// PreviousAddress is where a moved block took the instance from.
	PreviousAddress string
	Type            string
	DataSource      bool
	// ExistenceUnknown is set in source for an instance that may not exist, because its own count or for_each, or
	// that of a module above it, is not known. It is an unknown that says why.
	ExistenceUnknown *model.Value
	// Attributes is an object in the provider's own terms. A block is a list of objects, even where
	// there can only be one. What is unset is absent, or an unknown whose cause is model.Omitted.
	Attributes *model.Value
	// Lifecycle holds the lifecycle block's prevent_destroy, which only source shows: it is a known
	// object there, and absent for a plan without its source.
	Lifecycle *model.Value
	// Secrets is set by FindSecrets.
	Secrets  *model.Value
	Provider *Provider
	Locator  model.Locator
}

func (i *Instance) google() bool {
	return strings.HasPrefix(i.Type, "google_") && (i.Provider == nil || i.Provider.Google)
}

// Provider is the configuration of the provider that manages an instance.
type Provider struct {
	// Google is set for the providers that IsGoogle names.
	Google bool
	// Versions is the constraint on its version, such as "~> 4.84", or "" if the input shows none.
	Versions string
	// Project, Region and Zone are its defaults. Each is absent where neither the configuration nor
	// the user's Defaults give it.
	Project, Region, Zone *model.Value
}

// IsGoogle reports whether the last part of a provider's source is that of one for Google Cloud.
func IsGoogle(provider string) bool { return provider == "google" || provider == "google-beta" }

// Defaults are the provider settings that Terraform took from the environment.
type Defaults struct {
	Project, Region, Zone string
}

// Fill gives the provider the defaults that its configuration leaves out.
func (d Defaults) Fill(provider *Provider) {
	fill := func(setting **model.Value, fallback string) {
		if *setting == nil && fallback != "" {
			*setting = model.String(fallback)
		}
	}
	fill(&provider.Project, d.Project)
	fill(&provider.Region, d.Region)
	fill(&provider.Zone, d.Zone)
}
