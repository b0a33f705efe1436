package fakecloud

import (
	"fmt"
	"time"
)

// A Change is something that happens to the sample organization, and the message that a feed would send of it.
type Change struct{ Words, Message string }

const (
	sampleService = `"name":"//run.googleapis.com/projects/shop-dev/locations/europe-west1/services/api","assetType":"run.googleapis.com/Service",` +
		`"ancestors":["projects/3003","folders/2003","folders/2002","organizations/1000"]`
	sampleProject = `"name":"//cloudresourcemanager.googleapis.com/projects/3001","assetType":"cloudresourcemanager.googleapis.com/Project",` +
		`"ancestors":["projects/3001","folders/2001","organizations/1000"]`
	sampleSink = `"name":"//logging.googleapis.com/organizations/1000/sinks/audit","assetType":"logging.googleapis.com/LogSink","ancestors":["organizations/1000"]`
)

// Changes returns a few changes to the Sample, a second apart from start on, in the order in which their messages come.
func Changes(start time.Time) []Change {
	message := func(second int, asset string, deleted bool) string {
		at := start.Add(time.Duration(second) * time.Second).UTC().Format(time.RFC3339)
		return fmt.Sprintf(`{"asset":{%s,"updateTime":%q},"deleted":%t,"window":{"startTime":%q}}`, asset, at, deleted, at)
	}
	policy := func(asset, role, members string) string {
		return fmt.Sprintf(`%s,"iamPolicy":{"bindings":[{"role":%q,"members":[%s]}]}`, asset, role, members)
	}
	const admins = `"group:admins@example.com"`
	tooWide := message(2, policy(sampleProject, "roles/owner", admins+`,"serviceAccount:3003-compute@developer.gserviceaccount.com"`), false)
	return []Change{
		{"Anyone may now call the service api in shop-dev.", message(1, policy(sampleService, "roles/run.invoker", `"allUsers"`), false)},
		{"The account that it runs as becomes an owner of shop-prod, which opens a route from the internet.", tooWide},
		{"The grant is taken back.", message(3, policy(sampleProject, "roles/owner", admins), false)},
		{"The message about the grant comes again, late. It changes nothing.", tooWide},
		{"The organization's audit sink is deleted, which bears on every project.", message(4, sampleSink, true)},
	}
}
