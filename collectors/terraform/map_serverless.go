package terraform

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const functionType = "google_cloudfunctions2_function"

func serverlessMappings() map[string]*mapping {
	const function = "cloudfunctions.googleapis.com/Function"
	return map[string]*mapping{
		"google_cloud_run_service": {
			asset: "run.googleapis.com/Service", name: "projects/{project}/locations/{location}/services/{name}",
			fields: fields{
				"template":                           {to: "spec.template"},
				"traffic":                            {to: "spec.traffic"},
				"template.spec.service_account_name": account,
			},
			finish: func(c *conversion) {
				const revision = "spec.template.metadata.annotations"
				c.markContainers("spec.template.spec")
				if key := c.get(revision).Extract(runPrefix + "encryption-key"); key != nil {
					c.annotate(revision, "encryption-key", inPlaceOf(key, c.link(key, cryptoKey, true)))
				}
			},
		},
		"google_cloud_run_v2_service":     runV2("Service", "services", "template."),
		"google_cloud_run_v2_worker_pool": runV2("WorkerPool", "workerPools", "template."),
		"google_cloud_run_v2_job":         runV2("Job", "jobs", "template.template."),
		functionType: {
			asset: function, name: "projects/{project}/locations/{location}/functions/{name}",
			fields: fields{
				"location":                             {provider: []string{"region"}}, // Provider 4 lets it be left out.
				"environment":                          {fallback: model.String("GEN_2")},
				"service_config":                       {fallback: emptyBlock},
				"service_config.service_account_email": account,
				"service_config.vpc_connector":         {follow: "id"},
			},
			finish: finishFunction,
		},
		"google_cloudfunctions_function": {
			asset: function, name: "projects/{project}/locations/{region}/functions/{name}",
			fields: fields{
				"runtime":                       {to: "buildConfig.runtime"},
				"entry_point":                   {to: "buildConfig.entryPoint"},
				"build_environment_variables":   {to: "buildConfig.environmentVariables"},
				"build_service_account":         {to: "buildConfig.serviceAccount"},
				"build_worker_pool":             {to: "buildConfig.workerPool"},
				"docker_repository":             {to: "buildConfig.dockerRepository"},
				"environment_variables":         {to: "serviceConfig.environmentVariables"},
				"https_trigger_security_level":  {to: "serviceConfig.securityLevel"},
				"ingress_settings":              {to: "serviceConfig.ingressSettings"},
				"secret_environment_variables":  {to: "serviceConfig.secretEnvironmentVariables"},
				"service_account_email":         accountTo("serviceConfig.serviceAccountEmail"),
				"vpc_connector":                 {to: "serviceConfig.vpcConnector", follow: "id"},
				"vpc_connector_egress_settings": {to: "serviceConfig.vpcConnectorEgressSettings"},
			},
			finish: func(c *conversion) {
				c.set("environment", model.String("GEN_1"))
				finishFunction(c)
			},
		},
		"google_app_engine_application": {asset: "appengine.googleapis.com/Application", name: "apps/{project}", location: "location_id"},
		"google_artifact_registry_repository": {
			asset: "artifactregistry.googleapis.com/Repository", name: "projects/{project}/locations/{location}/repositories/{repository_id}",
			fields:  fields{"location": {provider: []string{"region"}}, "format": {convert: upper}},
			predict: map[string]string{"name": "{repository_id}"},
		},
	}
}

func finishFunction(c *conversion) {
	c.markVariables("serviceConfig.environmentVariables", "buildConfig.environmentVariables")
	if c.get("environment").Str() != "GEN_1" && c.get("serviceConfig.service").Str() == "" {
		c.set("serviceConfig.service", c.functionService())
	}
}

// functionService names the Cloud Run service behind a function: after it, in the letters that Cloud Run allows.
func (n *typedInstance) functionService() *model.Value {
	service := n.expand("projects/{project}/locations/{location}/services/")
	name := n.segment("name")
	service.Text += strings.ReplaceAll(strings.ToLower(name.Text), "_", "-")
	return inPlaceOf(name, service)
}

// WithPredicted returns an attribute as it is written, with what can be predicted of the outputs inside it.
func WithPredicted(instance *Instance, attribute string, written *model.Value) *model.Value {
	block := written.Get("0")
	if instance.Type != functionType || attribute != "service_config" || instance.DataSource || block.Get("service") != nil {
		return written
	}
	return model.List(block.With("service", withType(instance, nil).functionService()))
}

// serviceBehind returns the service that an unknown names, where one is wanted and it comes from a function's service_config.
func (g *graph) serviceBehind(value *model.Value, wanted []string) *model.Value {
	if g == nil || value.Sources == nil || len(value.Sources.References) != 1 || !strings.HasPrefix(wanted[0], "google_cloud_run_") {
		return nil
	}
	reference := value.Sources.References[0]
	function := g.byAddress[reference.Address]
	if function == nil || function.Type != functionType || reference.Attribute != "service_config" {
		return nil
	}
	return function.functionService()
}

// runPrefix starts the annotations in which Cloud Run's v1 API keeps what Knative has no field for.
const runPrefix = "run.googleapis.com/"

// runV2 maps a resource of Cloud Run's v2 API onto the v1 shape, which is what Cloud Asset gives.
// task is the attribute path of the block that holds the containers.
func runV2(kind, collection, task string) *mapping {
	return &mapping{
		asset: "run.googleapis.com/" + kind, name: "projects/{project}/locations/{location}/" + collection + "/{name}",
		fields: fields{
			"annotations":                        {to: "metadata.annotations"},
			task + "service_account":             accountTo("serviceAccountName"),
			task + "containers.env.value_source": {to: "valueFrom"},
			task + "containers.env.value_source.secret_key_ref.secret":  {to: "name"},
			task + "containers.env.value_source.secret_key_ref.version": {to: "key"},
		},
		finish: func(c *conversion) { finishRunV2(c, task) },
	}
}

func finishRunV2(c *conversion, task string) {
	const own, revision = "metadata.annotations", "spec.template.metadata.annotations"
	c.set("metadata.labels", c.take("labels"))
	c.annotate(own, "ingress", changed(c.take("ingress"), runEnum))
	c.annotate(own, "invoker-iam-disabled", changed(c.take("invokerIamDisabled"), runEnum))
	c.annotate(own, "iap-enabled", changed(c.take("iapEnabled"), runEnum))
	c.annotate(own, "default-url-disabled", changed(c.take("defaultUriDisabled"), runEnum))
	c.annotate(own, "regions", commaSeparated(c.take("multiRegionSettings.regions")))

	c.set(revision, c.take("template.annotations"))
	c.annotate(revision, "encryption-key", c.take(task+"encryptionKey"))
	c.annotate(revision, "vpc-access-connector", c.take(task+"vpcAccess.connector"))
	c.annotate(revision, "vpc-access-egress", changed(c.take(task+"vpcAccess.egress"), runEnum))

	spec := "spec." + strings.ReplaceAll(task, "template.", "template.spec.")
	c.set(strings.TrimSuffix(spec, "."), c.take(strings.TrimSuffix(task, ".")))
	c.set("template", nil)
	c.markVariables("buildConfig.environmentVariables")
	c.markContainers(strings.TrimSuffix(spec, "."))
}

// runEnum spells a value of the v2 API as an annotation of v1 does.
func runEnum(v *model.Value) *model.Value {
	switch text := strings.TrimPrefix(v.Str(), "INGRESS_TRAFFIC_"); text {
	case "INTERNAL_ONLY":
		return model.String("internal")
	case "INTERNAL_LOAD_BALANCER":
		return model.String("internal-and-cloud-load-balancing")
	default:
		return model.String(strings.ReplaceAll(strings.ToLower(text), "_", "-"))
	}
}

// commaSeparated joins a list of strings. It is unknown if any of them is.
func commaSeparated(list *model.Value) *model.Value {
	return changed(list, func(list *model.Value) *model.Value {
		joined := model.String("")
		for _, item := range list.Elements() {
			if item.IsUnknown() {
				return item
			}
			joined.Text += "," + item.Text
			joined.Sensitive = joined.Sensitive || item.Sensitive
		}
		joined.Text = strings.TrimPrefix(joined.Text, ",")
		return joined
	})
}

// annotate sets one of Cloud Run's annotations, whose names hold dots and so cannot be part of a path.
func (c *conversion) annotate(path, name string, value *model.Value) {
	if value == nil {
		return
	}
	old, all := c.get(path), model.Fields{}
	if old.Is(model.KindObject) {
		for i, key := range old.Keys {
			all[key] = inPlaceOf(old, old.Items[i])
		}
	}
	all[runPrefix+name] = value
	annotations := model.Object(all)
	annotations.Open = old.IsUnknown() || old != nil && old.Open
	if old != nil {
		annotations.Origin, annotations.Sensitive = old.Origin, old.Sensitive
	}
	c.set(path, annotations)
}
