package terragrunt

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

const scriptEndings = `sh|bash|zsh|py|rb|pl|js|mjs|ts|go|ps1|bat|cmd`

var (
	// writesTerraform matches a command that has a way to write a file, and then names one that Terraform reads.
	writesTerraform = lazyPattern(`(?s)(>|\b(cp|mv|ln|rm|tee|sed|rsync|patch|curl|wget|sops|envsubst|gsutil|gcloud)\b).*\.(tf|tofu|tfvars)\b`)
	// scriptName matches a word that is the name of a script.
	scriptName = lazyPattern(`^[^:=]+\.(` + scriptEndings + `)$`)
	// runsCode matches the programs whose first operand is a script, and runsTasks those that find their own.
	runsCode  = lazyPattern(`^(sh|bash|zsh|source|python[0-9.]*|ruby|perl|node|pwsh)$`)
	runsTasks = lazyPattern(`^(make|just|task|npm|npx|yarn|terramate|cdktf)$`)
	// reachesFiles matches a line of a script, other than a comment, that names Terraform, data or more code.
	reachesFiles = lazyPattern(`(?m)^[ \t]*([^#\s].*)?(\.(tf|tofu|tfvars|json|ya?ml|` + scriptEndings + `)\b|\./|\b(source|make|sed)\s)`)
	// operators end one command of a shell's line and begin the next.
	operators = lazyPattern(`[;&|()\n]|(\S*/|\b)(ba|z)?sh( -[a-z]+)* -[a-z]*c `)
)

func lazyPattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

// checkHooks reports a gap for each hook that may change the module or its values before they are applied.
func (u *unit) checkHooks(root *deploy.Root) {
	early := map[string][]string{
		"before_hook": {"terragrunt-read-config", "init-from-module", "init", "plan", "apply"},
		"after_hook":  {"terragrunt-read-config", "init-from-module", "init"},
	}
	for _, kind := range []string{"before_hook", "after_hook"} {
		for _, hook := range u.config().all("terraform", kind) {
			execute, commands := hook.setting("execute"), hook.setting("commands").value()
			if !execute.set() || deploy.Is(hook.setting("if").value(), false) || commands.IsWhollyKnown() && !holds(commands, early[kind]...) {
				continue
			}
			if u.mayRewrite(root, hook) {
				execute.gap(fmt.Sprintf("the hook at %s may change Terraform or its values, and was not run", expr.Position(execute.Range)), "scan the plan")
			}
		}
	}
}

// mayRewrite reports whether a hook writes Terraform itself, or runs a script that is not seen to leave it alone.
func (u *unit) mayRewrite(root *deploy.Root, hook named) bool {
	execute := hook.setting("execute")
	var words []string
	for i, word := range elements(execute.value()) {
		text, known := deploy.Text(word)
		if !known && (i == 0 || runsCode().MatchString(filepath.Base(words[0]))) {
			return true
		}
		if !known {
			text = string(execute.Range.SliceBytes(execute.File.Text))
		}
		words = append(words, text)
	}
	line := strings.Join(words, " ")
	if writesTerraform().MatchString(line) {
		return true
	}
	dir, _ := deploy.Text(hook.setting("working_dir").value())
	for _, command := range operators().Split(strings.NewReplacer(`"`, "", "'", "").Replace(line), -1) {
		for _, script := range u.scriptsOf(strings.Fields(command)) {
			path := root.Disk.Real(repo.From(repo.From(root.Disk.Dir, dir), script))
			text, err := u.Tree.Read(path)
			u.opened[path] = nil
			if err != nil || reachesFiles().Match(text) {
				return true
			}
		}
	}
	return false
}

// scriptsOf returns the paths of the user's code that a command runs. One that cannot be told is "".
func (u *unit) scriptsOf(command []string) []string {
	if len(command) == 0 {
		return nil
	}
	var scripts []string
	switch program, name := command[0], filepath.Base(command[0]); {
	case name == "echo", name == "printf":
		return nil
	case runsTasks().MatchString(name):
		return []string{""}
	case runsCode().MatchString(name):
		for _, operand := range command[1:] {
			if !strings.HasPrefix(operand, "-") {
				return []string{operand}
			}
		}
	case program != name && (!filepath.IsAbs(program) || repo.Holds(u.Tree.Dir, program)):
		scripts = append(scripts, program)
	}
	for _, word := range command {
		if scriptName().MatchString(word) {
			scripts = append(scripts, word)
		}
	}
	return scripts
}
