package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakescc"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
	// scanCommand matches from scan to the end of a line, where scan starts it or follows | or &&.
	scanCommand = regexp.MustCompile(`(?m)(?:^|\||&&) *(?:\./)?(scan .*)`)
	// otherFile is the first line of a YAML example that is not one of settings.
	otherFile = regexp.MustCompile(`^# \.\S+\.ya?ml\n`)
	// frameworkFile is the first line of an example of a framework. It gives the path and the id.
	frameworkFile = regexp.MustCompile(`^# (policies/frameworks/(\w+)\.yaml)\n`)
	// ruleFile is the first line of an example of a file that lies beside a rule.
	ruleFile  = regexp.MustCompile(`^# (remedy|gcloud)\.yaml\n`)
	codeSpan  = regexp.MustCompile("`[^`\n]*`")
	link      = regexp.MustCompile(`\]\(([^) ]+)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInSlug = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func blocks(page string, languages ...string) (found []string) {
	for _, match := range fencedBlock.FindAllStringSubmatch(page, -1) {
		if slices.Contains(languages, match[1]) {
			found = append(found, match[2])
		}
	}
	return found
}

func scanCommands(page string) (commands []string) {
	for _, block := range blocks(page, "sh", "bash") {
		for _, match := range scanCommand.FindAllStringSubmatch(strings.ReplaceAll(block, "\\\n", " "), -1) {
			commands = append(commands, match[1])
		}
	}
	return commands
}

// markdownFiles returns the project's pages, by their paths from its root.
func markdownFiles(t *testing.T) (paths []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(fromRoot(t)), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case strings.HasSuffix(path, ".md"):
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// readersFolder returns a folder with what the manual takes its reader to have.
func readersFolder(t *testing.T) string {
	t.Helper()
	files := map[string]string{
		"../trusted/bailiwick.yaml": "boundary: eu", "settings/bailiwick.yaml": "boundary: eu", "reports/.keep": "", "policies/.keep": "",
		"prod.tfvars": "", "infra/shared/main.tf": `variable "region" {}`,
		"estate.ndjson": fakecloud.Sample, "estate.ndjson.gz": fakecloud.Sample, "audit/resource.ndjson": fakecloud.Sample,
		"resource.json": fakecloud.Sample, "iam-policy.json": "[]", "org-policy.json": "[]",
	}
	for _, dir := range []string{".", "infra/dev", "infra/prod", "network", "apps"} {
		for _, name := range []string{"main.tf", "plan.json"} {
			files[filepath.Join(dir, name)] = projectText(t, filepath.Join("fixtures", "plan-with-source", name))
		}
	}
	files["live/prod/bucket/terragrunt.hcl"] = `terraform { source = "../../../modules/bucket" }`
	files["modules/bucket/main.tf"], files["plans/live/prod/bucket/tfplan.json"] = files["main.tf"], files["plan.json"]
	return writeTree(t, filepath.Join(t.TempDir(), "work"), files)
}

// copyNamed copies into dir the folders of the project that a command names, or names a file in.
func copyNamed(t *testing.T, dir, command string) {
	t.Helper()
	for word := range strings.FieldsSeq(command) {
		info, err := os.Stat(fromRoot(t, word))
		if err != nil || !filepath.IsLocal(word) || exists(dir, word) {
			continue
		}
		if !info.IsDir() {
			word = filepath.Dir(word)
		}
		if word == "." {
			continue
		}
		if err := os.CopyFS(filepath.Join(dir, word), os.DirFS(fromRoot(t, word))); err != nil {
			t.Fatal(err)
		}
	}
}

// TestManualRuns runs each page's scan commands in order, and then loads its examples of settings.
func TestManualRuns(t *testing.T) {
	t.Parallel()
	endpoint := regexp.MustCompile(`--endpoint[ =]\S+`)
	sample := strings.NewReplacer("organizations/123", "organizations/1000", "projects/my-dev", "projects/shop-dev", "2030-06-30", "2999-06-30")
	for _, path := range markdownFiles(t) {
		if path != "README.md" && filepath.Dir(path) != "docs" {
			continue
		}
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			page, dir := projectText(t, path), readersFolder(t)
			// Every call to Google goes to the loopback servers, and scan's own code is kept whatever follows it.
			prelude := `scan() { [ "$1" != cloud ] || set -- "$@" --endpoint ` + startCloud(t, fakecloud.Sample, fakecloud.Options{}).URL +
				`; [ "$1" != publish ] || set -- "$@" --endpoint ` + startSCC(t, fakescc.Options{}).URL +
				`; code=0; command scan "$@" || code=$?; echo $code >>../codes; }; exec <plan.json; `
			for _, command := range scanCommands(page) {
				copyNamed(t, dir, command)
				writeTree(t, dir, map[string]string{"../codes": ""})
				r := runShell(t, dir, prelude+sample.Replace(endpoint.ReplaceAllString(command, "")), "HOME="+dir)
				if codes := string(readFile(t, filepath.Join(dir, "..", "codes"))); codes == "" || strings.Trim(codes, "013\n") != "" {
					t.Errorf("%s\nexit %s%s", command, codes, r.stderr)
				}
			}
			for _, block := range blocks(page, "yaml") {
				if otherFile.MatchString(block) {
					checkActionInputs(t, block)
					continue
				}
				if ruleFile.MatchString(block) {
					if err := yaml.Unmarshal([]byte(block), new(yaml.Node)); err != nil {
						t.Errorf("%s\n%v", block, err)
					}
					continue
				}
				if framework := frameworkFile.FindStringSubmatch(block); framework != nil {
					writeTree(t, dir, map[string]string{framework[1]: block})
					runScan(t, dir, nil, "rules", "--policy", "policies", "--baseline", framework[2]).expect(t, model.ExitClean)
					continue
				}
				if strings.HasPrefix(block, "policy:") {
					continue // It needs the page's rules, with which TestGuideToMovingOver runs it.
				}
				writeTree(t, dir, map[string]string{"example.yaml": block})
				if r := runScan(t, dir, nil, "plan", "plan.json", "--config", "example.yaml"); r.code == model.ExitNoScan {
					t.Errorf("%s\n%s", block, r.stderr)
				}
			}
		})
	}
}

// TestREADMEShowsRealOutput holds each sample of output to the command before it. A sample may wrap a long line,
// and "…" stands for what it leaves out.
func TestREADMEShowsRealOutput(t *testing.T) {
	t.Parallel()
	page := projectText(t, "README.md")
	commands := regexp.MustCompile("scan ((?:plan|fix|source) examples/[^`#]+)").FindAllStringSubmatch(page, -1)
	samples := blocks(page, "text", "diff")
	if len(samples) == 0 || len(samples) != len(commands) {
		t.Fatalf("%d samples of output for %d commands", len(samples), len(commands))
	}
	dir := t.TempDir()
	copyNamed(t, dir, "examples")
	unwrapped := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for i, sample := range samples {
		rest := unwrapped(runScan(t, dir, nil, strings.Fields(commands[i][1])...).stdout)
		for piece := range strings.SplitSeq(sample, "…") {
			_, after, found := strings.Cut(rest, unwrapped(piece))
			if !found {
				t.Fatalf("scan %s does not print %q in:\n%s", commands[i][1], piece, rest)
			}
			rest = after
		}
	}
}

// checkActionInputs parses an example and, if it is a workflow, checks what it gives the action.
func checkActionInputs(t *testing.T, example string) {
	t.Helper()
	var workflow struct {
		Jobs map[string]struct {
			Steps []struct {
				Uses string
				With map[string]string
			}
		}
	}
	if err := yaml.Unmarshal([]byte(example), &workflow); err != nil {
		t.Errorf("%s\n%v", example, err)
	}
	inputs := projectYAML[actionFile](t, "action.yml").Inputs
	for _, job := range workflow.Jobs {
		for _, step := range job.Steps {
			for name := range step.With {
				if _, ok := inputs[name]; !ok && strings.Contains(step.Uses, "/bailiwick@") {
					t.Errorf("the action has no input %s", name)
				}
			}
		}
	}
}

func TestLinksResolve(t *testing.T) {
	t.Parallel()
	prose := func(path string) string { return fencedBlock.ReplaceAllString(projectText(t, path), "") }
	for _, path := range markdownFiles(t) {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(prose(path), ""), -1) {
			if strings.Contains(match[1], ":") {
				continue
			}
			name, anchor, _ := strings.Cut(match[1], "#")
			target := path
			if name != "" {
				target = filepath.Join(filepath.Dir(path), name)
			}
			isAnchor := func(title []string) bool {
				return strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == anchor
			}
			if !exists(fromRoot(t, target)) || anchor != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(prose(target), -1), isAnchor) {
				t.Errorf("%s: the link to %s leads nowhere", path, match[1])
			}
		}
	}
}
