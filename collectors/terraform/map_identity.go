package terraform

import "github.com/bailiwick-scan/bailiwick/internal/model"

var customRole = []string{"google_project_iam_custom_role", "google_organization_iam_custom_role"}

func identityMappings() map[string]*mapping {
	const email = "{account_id}@{project}.iam.gserviceaccount.com"
	role := func(container string) *mapping {
		return &mapping{
			asset: "iam.googleapis.com/Role", name: container + "/roles/{role_id}",
			fields: fields{"permissions": {to: "includedPermissions"}}, predict: named,
		}
	}
	// googleMade is for what only yields the address of an account that Google makes.
	googleMade := func(attribute, address string) *mapping {
		return &mapping{predict: map[string]string{attribute: address, "member": "serviceAccount:" + address}}
	}
	return map[string]*mapping{
		"google_service_account": {
			asset: "iam.googleapis.com/ServiceAccount", name: "projects/{project}/serviceAccounts/" + email,
			predict: map[string]string{"email": email, "member": "serviceAccount:" + email, "name": "{.}"},
		},
		"google_service_account_key": {
			asset: "iam.googleapis.com/ServiceAccountKey", name: "{service_account_id}/keys/{#}", nameFrom: "name",
			fields: fields{
				"service_account_id": {to: "-", link: []string{"google_service_account"}},
				"valid_after":        {to: "validAfterTime"},
				"valid_before":       {to: "validBeforeTime"},
				"private_key":        dropped,
			},
			finish: func(c *conversion) { c.set("keyType", model.String("USER_MANAGED")) },
		},
		"google_project_iam_custom_role":      role("projects/{project}"),
		"google_organization_iam_custom_role": role("organizations/{org_id}"),
		"google_iam_workload_identity_pool": {
			asset: "iam.googleapis.com/WorkloadIdentityPool", name: workloadPool,
			predict: map[string]string{"name": "projects/{#}/locations/global/workloadIdentityPools/{workload_identity_pool_id}"},
		},
		"google_iam_workload_identity_pool_provider": {
			asset: "iam.googleapis.com/WorkloadIdentityPoolProvider", name: workloadPool + "/providers/{workload_identity_pool_provider_id}",
		},
		"google_iam_workforce_pool_provider": {
			asset: "iam.googleapis.com/WorkforcePoolProvider", name: "locations/{location}/workforcePools/{workforce_pool_id}/providers/{provider_id}",
			fields: fields{"oidc.client_secret": dropped, "extra_attributes_oauth2_client": dropped, "extended_attributes_oauth2_client": dropped},
		},
		"google_iam_deny_policy": {asset: "iam.googleapis.com/PolicyV2", name: "policies/{parent}/denypolicies/{name}"},
		"google_apikeys_key": {
			asset: "apikeys.googleapis.com/Key", name: "projects/{project}/locations/global/keys/{name}",
			fields: fields{"key_string": dropped},
		},

		"google_compute_default_service_account":          googleMade("email", "{#}-compute@developer.gserviceaccount.com"),
		"google_app_engine_default_service_account":       googleMade("email", "{project}@appspot.gserviceaccount.com"),
		"google_bigquery_default_service_account":         googleMade("email", "bq-{#}@bigquery-encryption.iam.gserviceaccount.com"),
		"google_storage_project_service_account":          googleMade("email_address", "service-{#}@gs-project-accounts.iam.gserviceaccount.com"),
		"google_storage_transfer_project_service_account": googleMade("email", "project-{#}@storage-transfer-service.iam.gserviceaccount.com"),
		"google_project_service_identity":                 googleMade("email", "{#}"),
	}
}

const workloadPool = "projects/{project}/locations/global/workloadIdentityPools/{workload_identity_pool_id}"
