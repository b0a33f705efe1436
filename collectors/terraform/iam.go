package terraform

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const managedFolder = "google_storage_managed_folder"

// iamKind splits the type of an IAM resource into its parent's type and its own kind.
func iamKind(resourceType string) (parentType, kind string, ok bool) {
	at := strings.LastIndex(resourceType, "_iam_")
	if at < 0 {
		return "", "", false
	}
	parentType, kind = resourceType[:at], resourceType[at+len("_iam_"):]
	return parentType, kind, parentType != "google" && slices.Contains([]string{"member", "binding", "policy", "audit_config"}, kind)
}

// joinIAM adds an IAM resource to its parent's policy.
func (a *assembly) joinIAM(c *conversion) {
	parentType, kind, _ := iamKind(c.Type)
	if parentType == managedFolder {
		parentType = "google_storage_bucket" // What guards the bucket guards its folders.
	}
	assetType, name := parentType, "//"+parentType+"/"+model.Placeholder(c.Address)
	if target := mappings()[parentType]; target != nil && target.name != "" {
		linked := model.String(model.Placeholder(c.Address))
		if value := c.attribute(c.parentAttribute(target)); value != nil {
			if parentType == "google_storage_bucket" {
				value = changed(value, bucketName)
			}
			value = c.link(value, []string{parentType}, true)
			if value.Is(model.KindString) {
				linked = value
			}
		}
		assetType, name = target.asset, target.fullName(linked.Text)
		c.resource.Sensitive = c.resource.Sensitive || linked.Sensitive
	}
	parent := a.parent(c.resource, assetType, name)
	a.adopt(parent, c, kind != "audit_config")
	bindings, audits := c.policy(kind)
	if len(bindings) > 0 {
		a.append(listOf{parent: parent, iam: true, path: "bindings"}, bindings...)
	}
	if len(audits) > 0 && c.ExistenceUnknown != nil {
		audits = []*model.Value{c.ExistenceUnknown}
	}
	if len(audits) > 0 {
		a.append(listOf{parent: parent, iam: true, path: "auditConfigs"}, audits...)
	}
}

// parentAttribute returns the attribute by which an IAM resource names its parent: the one that is
// neither about the grant nor an earlier part of the parent's name.
func (n *typedInstance) parentAttribute(parent *mapping) string {
	common := []string{"role", "member", "members", "condition", "policy_data", "etag", "id", "project", "region", "zone", "location", "audit_log_config"}
	earlier := parent.name[:max(0, strings.LastIndexByte(parent.name, '{'))]
	names := n.Attributes.Keys
	if n.schema != nil {
		names = slices.Sorted(maps.Keys(n.schema.Attributes))
	}
	for _, name := range names {
		if !slices.Contains(common, name) && !strings.Contains(earlier, "{"+name+"}") && (name != "service" || !strings.HasSuffix(n.Type, "audit_config")) {
			return name
		}
	}
	return "project"
}

// policy returns the bindings and audit configurations that an IAM resource sets.
func (c *conversion) policy(kind string) (bindings, audits []*model.Value) {
	attributes := c.resource.Terraform.Attributes
	switch kind {
	case "audit_config":
		return nil, []*model.Value{auditConfig(attributes, "audit_log_config").From(c.origin("audit_log_config"))}
	case "policy":
		return c.wholePolicy(attributes.Get("policy_data"))
	}
	who := c.principals(attributes.Get("members")).From(c.origin("members"))
	if kind == "member" {
		who = model.List(c.principal(attributes.Get("member"))).From(c.origin("member"))
	}
	binding := model.Fields{"role": c.grantedRole(attributes.Get("role")).From(c.origin("role")), "members": who, "condition": attributes.Extract("condition", "0")}
	return []*model.Value{model.Object(binding).From(c.origin())}, nil
}

func auditConfig(block *model.Value, logs string) *model.Value {
	return model.Object(model.Fields{"service": block.Get("service"), "auditLogConfigs": each(block.Get(logs), func(log *model.Value) *model.Value {
		return model.Object(model.Fields{"logType": log.Get("log_type"), "exemptedMembers": log.Get("exempted_members")})
	})})
}

func (c *conversion) wholePolicy(data *model.Value) (bindings, audits []*model.Value) {
	policy := data
	if source, _ := c.graph.only(data); source != nil && source.Type == "google_iam_policy" {
		binding := func(block *model.Value) *model.Value {
			return model.Object(model.Fields{"role": c.grantedRole(block.Get("role")), "members": c.principals(block.Get("members")), "condition": block.Extract("condition", "0")})
		}
		audit := func(block *model.Value) *model.Value { return auditConfig(block, "audit_log_configs") }
		policy = model.Object(model.Fields{
			"bindings": each(source.Attributes.Get("binding"), binding), "auditConfigs": each(source.Attributes.Get("audit_config"), audit),
		})
	}
	if data.Is(model.KindString) {
		var err error
		policy, err = model.ParseJSON([]byte(data.Text))
		if err != nil || !policy.Is(model.KindObject) {
			policy = model.Unknown(model.Undecided, "policy_data is not a policy in JSON")
		}
	}
	list := func(keys ...string) []*model.Value {
		var items []*model.Value
		for _, key := range keys {
			for _, item := range policy.Extract(key).Members() {
				items = append(items, inPlaceOf(data, item.From(c.origin("policy_data"))))
			}
		}
		return items
	}
	return list("bindings"), list("auditConfigs", "audit_configs")
}

// grantedRole follows a reference to a custom role that does not exist yet.
func (n *typedInstance) grantedRole(role *model.Value) *model.Value {
	if !role.IsUnknown() {
		return role
	}
	return inPlaceOf(role, n.link(role, customRole, true))
}

// accountAttributes hold the address of an account that Google makes, which is never a name for the public.
var accountAttributes = []string{
	"email", "email_address", "member", "writer_identity",
	"service_account", "service_account_id", "service_account_email", "service_account_email_address", "account_email",
	"kms_service_account_id", "logging_service_account_id",
}

// principal works out an IAM member that a plan only knows by its references. A plan shows a condition that
// chooses the public just as it shows text around an identifier, so only a plain reference to an account counts.
func (n *typedInstance) principal(member *model.Value) *model.Value {
	if !member.IsUnknown() || member.Sources == nil || !member.Sources.Plain {
		return member
	}
	for _, reference := range member.Sources.References {
		target := n.graph.byAddress[reference.Address]
		attribute := target.account(reference.Attribute)
		// An account's id is no part of a member, so it more likely decides a condition.
		if attribute == "" || target.isAccount() && !slices.Contains(accountAttributes, attribute) {
			return member
		}
	}
	if target, attribute := n.graph.only(member); target != nil {
		attribute = target.account(attribute)
		predicted := target.predict(attribute)
		if predicted != nil && (attribute == "writer_identity" || target.isAccount() && slices.Contains(accountAttributes, attribute)) {
			principal := *predicted
			principal.Text = "serviceAccount:" + strings.TrimPrefix(principal.Text, "serviceAccount:")
			return inPlaceOf(member, &principal)
		}
	}
	generated := *member
	generated.Cause = model.Generated
	return &generated
}

// principals is principal for each element of a list.
func (n *typedInstance) principals(members *model.Value) *model.Value {
	if !members.Is(model.KindList) {
		return members
	}
	return members.Rewrite(n.principal)
}

// account returns the attribute if it identifies an account or a pool of them, and otherwise "". Where the plan
// lost the attribute, it returns the one that can make a member.
func (n *typedInstance) account(attribute string) string {
	switch {
	case n == nil || !n.google():
		return ""
	case slices.Contains(accountAttributes, attribute):
		return attribute
	case n.isAccount():
		return cmp.Or(attribute, "member")
	case strings.HasSuffix(n.Type, "_pool") && strings.HasPrefix(n.Type, "google_iam_"):
		return cmp.Or(attribute, "name")
	case attribute == "" && strings.HasPrefix(n.Type, "google_logging_") && strings.HasSuffix(n.Type, "_sink"):
		return "writer_identity"
	default:
		return ""
	}
}

func (n *typedInstance) isAccount() bool {
	return n.mapping.predict["member"] != "" || strings.HasSuffix(n.Type, "_service_account")
}
