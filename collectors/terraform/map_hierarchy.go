package terraform

import (
	"cmp"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// container lists the types that a parent such as "folders/123" can name.
var container = []string{"google_folder", "google_project", "google_organization"}

func hierarchyMappings() map[string]*mapping {
	v1 := func(container string, parent fields) *mapping {
		parent["list_policy.allow"], parent["list_policy.deny"] = field{to: "allow"}, field{to: "deny"}
		parent["restore_policy"] = field{to: "restoreDefault"}
		return &mapping{asset: model.TypeOrgPolicy, name: container + "/policies/{constraint}", fields: parent, finish: finishPolicyV1}
	}
	return map[string]*mapping{
		"google_organization": {asset: model.TypeOrganization, name: "organizations/{org_id}", nameFrom: "name", predict: named},
		"google_folder": {
			asset: model.TypeFolder, name: "folders/{#}", nameFrom: "name",
			fields:  fields{"parent": {link: container}},
			predict: map[string]string{"name": "{.}", "folder_id": "{#}"},
		},
		"google_project": {
			asset: model.TypeProject, name: "projects/{project_id}",
			fields: fields{
				"folder_id":  {link: []string{"google_folder"}},
				"org_id":     {link: []string{"google_organization"}},
				"project_id": {provider: []string{"project"}},
			},
			finish: finishProject,
		},
		"google_org_policy_policy": {
			asset: model.TypeOrgPolicy, name: "{parent}/policies/{#}",
			fields: fields{
				"parent":               {link: container},
				"spec.rules.allow_all": {convert: isTrue},
				"spec.rules.deny_all":  {convert: isTrue},
				"spec.rules.enforce":   {convert: isTrue},

				"dry_run_spec.rules.allow_all": {convert: isTrue},
				"dry_run_spec.rules.deny_all":  {convert: isTrue},
				"dry_run_spec.rules.enforce":   {convert: isTrue},
			},
			finish: finishPolicy,
		},
		"google_organization_policy":         v1("organizations/{org_id}", fields{}),
		"google_folder_organization_policy":  v1("{folder}", fields{"folder": {link: []string{"google_folder"}}}),
		"google_project_organization_policy": v1("projects/{project}", fields{}),
	}
}

// isTrue converts the strings "TRUE" and "FALSE".
func isTrue(v *model.Value) *model.Value { return model.Bool(strings.EqualFold(v.Str(), "true")) }

func finishProject(c *conversion) {
	c.set("parent", changed(cmp.Or(c.take("folderId"), c.take("orgId")), func(name *model.Value) *model.Value {
		collection, id, _ := strings.Cut(name.Str(), "/")
		return model.Object(model.Fields{"type": model.String(strings.TrimSuffix(collection, "s")), "id": model.String(id)})
	}))
	number := c.take("number")
	if !number.Is(model.KindString) {
		number = c.predict("number")
	}
	c.set("projectNumber", number)
}

// finishPolicy gives the name in full. The provider reads only its last segment, and so takes a bare constraint too.
func finishPolicy(c *conversion) {
	c.set("name", changed(c.get("name"), func(name *model.Value) *model.Value {
		full := model.String(c.resource.Scope + "/policies/" + model.LastSegment(name.Str()))
		full.Sensitive = c.resource.Sensitive
		return full
	}))
}

func finishPolicyV1(c *conversion) {
	for side, values := range map[string]string{"allow": "allowedValues", "deny": "deniedValues"} {
		block := c.take("listPolicy." + side)
		if flag := block.Get("all"); flag.True() || flag.IsUnknown() {
			c.set("listPolicy.allValues", replaced(flag, model.String(strings.ToUpper(side))))
		}
		c.set("listPolicy."+values, block.Extract("values"))
	}
	if restore := c.get("restoreDefault.default"); !restore.True() && !restore.IsUnknown() {
		c.set("restoreDefault", nil)
	}
	c.resource.Data = model.OrgPolicyFromV1(c.resource.Scope, c.resource.Data)
	if c.resource.Sensitive {
		c.set("name", c.get("name").AsSensitive())
	}
}
