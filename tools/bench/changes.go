package main

import (
	"bufio"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// sampled is how many lines of an export the changes are made to.
const sampled = 20_000

// changer makes a feed's messages about the assets of an export. A change is undone the next time that its line
// comes up, so that the estate stays about the same however many there are.
type changer struct {
	random *rand.Rand
	clock  time.Time
	// data and policies are lines of the export, and the others are those of some types among them.
	data, policies, firewalls, projects []*exported
	accounts                            []string
}

// exported is a line of the export.
type exported struct {
	text string
	// undo is the message that undoes its last change, without its time.
	undo string
}

// A change is one kind of message, with its share in hundredths.
type change struct {
	name  string
	share int
	lines func(*changer) []*exported
	make  func(c *changer, asset *model.Value) (changed *model.Value, deleted bool)
}

var changes = []change{
	{"label", 25, func(c *changer) []*exported { return c.data }, (*changer).relabel},
	{"grant to an account", 20, func(c *changer) []*exported { return c.policies }, (*changer).grantToAccount},
	{"grant to others", 20, func(c *changer) []*exported { return c.policies }, (*changer).grantToOthers},
	{"firewall rule", 10, func(c *changer) []*exported { return c.firewalls }, (*changer).switchRule},
	{"deletion", 12, func(c *changer) []*exported { return c.data }, func(_ *changer, asset *model.Value) (*model.Value, bool) { return asset, true }},
	{"creation", 12, func(c *changer) []*exported { return c.data }, (*changer).create},
	{"move of a project", 1, func(c *changer) []*exported { return c.projects }, (*changer).move},
}

func newChanger(export string, random *rand.Rand) (*changer, error) {
	file, err := os.Open(export)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	c := &changer{random: random, clock: time.Now().UTC()}
	var sample []string
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, 64<<20)
	for n := 0; lines.Scan(); n++ {
		if at := random.IntN(n + 1); n < sampled {
			sample = append(sample, lines.Text())
		} else if at < sampled {
			sample[at] = lines.Text()
		}
	}
	for _, text := range sample {
		asset, err := model.ParseJSON([]byte(text))
		if err != nil {
			return nil, fmt.Errorf("%s is not NDJSON: %w", export, err)
		}
		c.file(asset)
	}
	if len(c.policies) == 0 || len(c.firewalls) == 0 || len(c.projects) == 0 || len(c.accounts) == 0 {
		return nil, fmt.Errorf("%s needs IAM policies, firewall rules, projects and service accounts", export)
	}
	return c, lines.Err()
}

func (c *changer) file(asset *model.Value) {
	assetType := cmp.Or(asset.Get("asset_type"), asset.Get("assetType")).Str()
	if policy := cmp.Or(asset.Get("iam_policy"), asset.Get("iamPolicy")); policy != nil {
		c.policies = append(c.policies, &exported{text: asset.With("resource", nil).With("iam_policy", nil).With("iamPolicy", policy).String()})
	}
	data := asset.Get("resource", "data")
	own := &exported{text: asset.With("iam_policy", nil).With("iamPolicy", nil).String()}
	switch {
	case data == nil:
	case assetType == model.TypeProject:
		c.projects = append(c.projects, own)
	case strings.HasSuffix(assetType, "/Firewall"):
		c.firewalls, c.data = append(c.firewalls, own), append(c.data, own)
	case strings.HasSuffix(assetType, "/ServiceAccount"):
		c.accounts, c.data = append(c.accounts, data.Get("email").Str()), append(c.data, own)
	case !model.IsContainer(assetType):
		c.data = append(c.data, own)
	}
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// next returns a message on one line, and the name of its kind.
func (c *changer) next() (message, name string) {
	at, chosen := c.random.IntN(allShares), changes[0]
	for _, chosen = range changes {
		if at -= chosen.share; at < 0 {
			break
		}
	}
	l := pick(c.random, chosen.lines(c)...)
	message, l.undo = l.undo, ""
	if message == "" {
		asset, _ := model.ParseJSON([]byte(l.text)) // It was written from a value.
		changed, deleted := chosen.make(c, asset)
		message, l.undo = fmt.Sprintf(`"asset":%s,"deleted":%t`, changed, deleted), `"asset":`+l.text
		if changed.Get("name") != asset.Get("name") {
			l.undo = fmt.Sprintf(`"asset":%s,"deleted":true`, changed)
		}
	}
	c.clock = c.clock.Add(time.Millisecond)
	return fmt.Sprintf(`{%s,"window":{"startTime":%q}}`+"\n", message, c.clock.Format(time.RFC3339Nano)), chosen.name
}

func (c *changer) relabel(asset *model.Value) (*model.Value, bool) {
	return asset.With("resource.data.labels."+pick(c.random, "env", "cost-centre", "owner", "classification"), model.String(pick(c.random, "pii", "internal"))), false
}

func (c *changer) grantToAccount(asset *model.Value) (*model.Value, bool) {
	return c.grant(asset, "serviceAccount:"+pick(c.random, c.accounts...)), false
}

func (c *changer) grantToOthers(asset *model.Value) (*model.Value, bool) {
	member := pick(c.random, "user:someone@gmail.com", "group:team@example.com")
	if name := asset.Get("name").Str(); strings.HasPrefix(name, "//storage.") || strings.HasPrefix(name, "//run.") {
		member = pick(c.random, member, "allUsers")
	}
	return c.grant(asset, member), false
}

// roles give a power over the assets of each service.
var roles = map[string]string{
	"storage": "storage.objectViewer", "secretmanager": "secretmanager.secretAccessor", "bigquery": "bigquery.dataViewer", "run": "run.invoker",
	"cloudkms": "cloudkms.cryptoKeyDecrypter", "iam": "iam.serviceAccountTokenCreator", "cloudresourcemanager": "editor",
}

func (c *changer) grant(asset *model.Value, member string) *model.Value {
	role := cmp.Or(roles[model.Service(strings.TrimPrefix(asset.Get("name").Str(), "//"))], "viewer")
	binding := model.Object(model.Fields{"role": model.String("roles/" + role), "members": model.List(model.String(member))})
	return asset.With("iamPolicy.bindings", model.List(append(slices.Clone(asset.Get("iamPolicy", "bindings").Elements()), binding)...))
}

func (c *changer) switchRule(asset *model.Value) (*model.Value, bool) {
	return asset.With("resource.data.disabled", model.Bool(!asset.Get("resource", "data", "disabled").True())), false
}

func (c *changer) create(asset *model.Value) (*model.Value, bool) {
	name := asset.Get("name").Str()
	end := strings.LastIndexByte(name, '/') + 1
	if email := asset.Get("resource", "data", "email"); email != nil {
		asset = asset.With("resource.data.email", model.String("new-"+email.Text))
	}
	return asset.With("name", model.String(name[:end]+"new-"+name[end:])), false
}

func (c *changer) move(asset *model.Value) (*model.Value, bool) {
	other, _ := model.ParseJSON([]byte(pick(c.random, c.projects...).text)) // It was written from a value.
	ancestors := slices.Concat(asset.Get("ancestors").Elements()[:1], other.Get("ancestors").Elements()[1:])
	return asset.With("ancestors", model.List(ancestors...)).With("resource.data.parent", other.Get("resource", "data", "parent")), false
}
