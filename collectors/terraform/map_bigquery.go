package terraform

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const datasetAsset = "bigquery.googleapis.com/Dataset"

func bigqueryMappings() map[string]*mapping {
	dataset := field{to: "-", link: []string{"google_bigquery_dataset"}}
	return map[string]*mapping{
		"google_bigquery_dataset": {
			asset: datasetAsset, name: "projects/{project}/datasets/{dataset_id}", location: "location",
			fields: fields{
				"project":                         {to: "datasetReference.projectId"},
				"dataset_id":                      {to: "datasetReference.datasetId"},
				"default_table_expiration_ms":     {convert: positiveInt64},
				"default_partition_expiration_ms": {convert: positiveInt64},
				"access.user_by_email":            {follow: "email"},
				"delete_contents_on_destroy":      dropped,
			},
		},
		"google_bigquery_dataset_access": {
			part:   &part{parent: "dataset_id", into: "access", grant: true},
			fields: fields{"dataset_id": dataset, "project": dropped, "id": dropped, "user_by_email": {follow: "email"}},
			finish: func(c *conversion) { c.set("iamMember", c.principal(c.get("iamMember"))) },
		},
		"google_bigquery_table": {
			asset: "bigquery.googleapis.com/Table", name: "{dataset_id}/tables/{table_id}",
			fields: fields{
				"dataset_id":                      dataset,
				"project":                         dropped,
				"table_id":                        {to: "tableReference.tableId"},
				"expiration_time":                 {convert: positiveInt64},
				"time_partitioning.expiration_ms": {convert: positiveInt64},
				"schema":                          dropped,
			},
			finish: finishTable,
		},
	}
}

// positiveInt64 writes a number as the API writes 64-bit integers. Zero is how state holds an unset one.
func positiveInt64(v *model.Value) *model.Value {
	if v.Text == "0" {
		return nil
	}
	return model.String(v.Text)
}

// finishTable fills in what BigQuery works out itself: the table's dataset, place and type.
func finishTable(c *conversion) {
	name := c.segment("dataset_id")
	if linked := c.resource.Terraform.Attributes.Get("dataset_id"); linked.Is(model.KindString) {
		name = linked
	}
	project, id, found := strings.Cut(strings.TrimPrefix(name.Text, "projects/"), "/datasets/")
	for path, text := range map[string]string{"tableReference.projectId": project, "tableReference.datasetId": id} {
		value := inPlaceOf(name, model.String(text))
		if !found {
			value = model.Unknown(model.Undecided, "its dataset is only known after apply")
		}
		c.set(path, value.From(c.origin("dataset_id")))
	}
	location := c.get("location")
	if dataset := c.graph.find(datasetAsset, name.Text, true); location == nil && dataset != nil {
		location, _ = dataset.location()
	}
	if location == nil {
		location = model.Unknown(model.Unseen, "its dataset is not declared in this input")
	}
	location = location.From(c.origin("dataset_id"))
	c.set("location", location)
	c.resource.Location = changed(location, lower)
	if c.get("type") == nil {
		c.set("type", tableType(c))
	}
}

func tableType(c *conversion) *model.Value {
	for _, kind := range [][2]string{{"view", "VIEW"}, {"materializedView", "MATERIALIZED_VIEW"}, {"externalDataConfiguration", "EXTERNAL"}} {
		if block := c.get(kind[0]); block != nil {
			return replaced(block, model.String(kind[1]))
		}
	}
	return model.String("TABLE")
}

// dropEchoedAccess handles a dataset whose planned access list is its old state, which echoes the
// public grants of separate resources. Left there, they would fail the very plan that removes them.
func (a *assembly) dropEchoedAccess(before *assembly) {
	if before == nil {
		return
	}
	for _, old := range before.lists {
		dataset := a.parents[a.key(old.parent.Type, old.parent.Name)]
		if old.parent.Type != datasetAsset || dataset == nil {
			continue
		}
		was, merged := before.inline[[3]string{datasetAsset, old.parent.Name, "access"}]
		if !merged {
			was = old.parent.Data.Get("access")
		}
		planned := dataset.Data.Get("access")
		if !planned.Is(model.KindList) || !was.Is(model.KindList) {
			continue
		}
		var echoed []string
		for _, grant := range before.additions[old] {
			echoed = append(echoed, publicAccess(grant)...)
		}
		kept := slices.DeleteFunc(slices.Clone(planned.Items), func(entry *model.Value) bool {
			grants := publicAccess(entry)
			return len(grants) == 1 && slices.Contains(echoed, grants[0]) &&
				slices.ContainsFunc(was.Items, func(other *model.Value) bool { return slices.Equal(publicAccess(other), grants) })
		})
		dataset.Data = dataset.Data.With("access", inPlaceOf(planned, model.List(kept...)))
	}
}

// publicAccess lists what an access entry or an IAM binding gives to the public, in one spelling.
func publicAccess(grant *model.Value) (grants []string) {
	list := model.List(grant)
	for _, b := range slices.Concat(access.Policy.Bindings(list), access.DatasetAccess.Bindings(list)) {
		for _, member := range b.Members {
			if who := access.ParsePrincipal(member.Str()); who.Kinds == access.Public {
				grants = append(grants, who.ID+" "+b.Role.Str())
			}
		}
	}
	return grants
}
