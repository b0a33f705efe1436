package terraform

import (
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// platformMappings covers App Engine's versions, the build services, and the smaller managed products.
func platformMappings() map[string]*mapping {
	return map[string]*mapping{
		"google_app_engine_standard_app_version": appVersion("standard"),
		"google_app_engine_flexible_app_version": appVersion("flexible"),
		"google_cloudbuild_worker_pool": {
			asset: "cloudbuild.googleapis.com/WorkerPool", name: "projects/{project}/locations/{location}/workerPools/{name}",
			fields: fields{
				"worker_config":           {to: "privatePoolV1Config.workerConfig"},
				"network_config":          {to: "privatePoolV1Config.networkConfig"},
				"private_service_connect": {to: "privatePoolV1Config.privateServiceConnect"},
			},
			finish: func(c *conversion) {
				private := c.take("privatePoolV1Config.workerConfig.noExternalIp")
				c.set("privatePoolV1Config.networkConfig.egressOption", changed(private, func(private *model.Value) *model.Value {
					if private.True() {
						return model.String("NO_PUBLIC_EGRESS")
					}
					return model.String("PUBLIC_EGRESS")
				}))
			},
		},
		"google_binary_authorization_policy": {
			asset: "binaryauthorization.googleapis.com/Policy", name: "projects/{project}/policy",
			finish: func(c *conversion) {
				c.set("clusterAdmissionRules", keyedBy(c.get("clusterAdmissionRules"), "cluster"))
			},
		},
		"google_data_fusion_instance": {
			asset: "datafusion.googleapis.com/Instance", name: "projects/{project}/locations/{region}/instances/{name}",
			fields: fields{"crypto_key_config.key_reference": {link: cryptoKey}},
		},
		"google_dialogflow_agent":    {asset: "dialogflow.googleapis.com/Agent", name: "projects/{project}/agent"},
		"google_dialogflow_cx_agent": {asset: "dialogflow.googleapis.com/Agent", name: "projects/{project}/locations/{location}/agents/{#}"},
		"google_apigee_target_server": {
			asset: "apigee.googleapis.com/TargetServer", name: "{env_id}/targetservers/{name}",
			fields: fields{"env_id": {link: []string{"google_apigee_environment"}}, "s_sl_info": {to: "sSLInfo"}},
			finish: scopeApigee,
		},
	}
}

func appVersion(environment string) *mapping {
	return &mapping{
		asset: "appengine.googleapis.com/Version", name: "apps/{project}/services/{service}/versions/{version_id}",
		// App Engine gives a version without handlers one for all paths.
		fields: fields{"handlers": {fallback: model.List(model.Object(model.Fields{"url_regex": model.String(".*")}))}},
		finish: func(c *conversion) {
			c.set("env", model.String(environment))
			c.markVariables("envVariables")
		},
	}
}
