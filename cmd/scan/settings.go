package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

// pathAnnotation marks a flag whose value, when the settings file gives it, is relative to that file.
const pathAnnotation = "path"

func markPaths(flags *pflag.FlagSet, names ...string) {
	for _, name := range names {
		flags.Lookup(name).Annotations = map[string][]string{pathAnnotation: nil}
	}
}

var (
	// credentialFlags decide where credentials go, whom they act as, who pays, and what they change. Anybody may have written
	// the settings of a checkout, so only a file that --config names may set them.
	credentialFlags = []string{"endpoint", "impersonate", "quota-project", "scc", "subscription"}
	// scannedFlags name files that are judged. Settings from another branch must not bring that branch's files.
	scannedFlags = []string{"source", "var-file"}
)

// settingsFlags find the settings file and the user's rules.
type settingsFlags struct {
	config   string
	policies []string
	// found holds, for each flag that was set by settings which nobody named, where they set it.
	found map[string]string
}

func (s *settingsFlags) add(cmd *cobra.Command) {
	s.addConfig(cmd)
	cmd.Flags().StringArrayVar(&s.policies, "policy", nil, "a `DIR` of your own rules and frameworks; may be repeated")
	markPaths(cmd.Flags(), "policy")
}

func (s *settingsFlags) addConfig(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.config, "config", "", "the settings `FILE` (default: "+config.Name+", here or above, or else with the input)")
}

// load reads the settings file, and sets from it each flag that the command line leaves out. only, if
// given, limits which.
func (s *settingsFlags) load(cmd *cobra.Command, only ...string) (*config.File, error) {
	named := cmd.Flags().Changed("config")
	if !named {
		var err error
		s.config, err = findSettings(cmd)
		if err != nil || s.config == "" {
			return &config.File{}, err
		}
	}
	file, err := config.Load(s.config, settingNames(cmd.Root()))
	if err != nil {
		return nil, err
	}
	s.found = map[string]string{}
	for _, setting := range file.Flags {
		flag := cmd.Flags().Lookup(setting.Name)
		if flag == nil || flag.Changed || len(only) > 0 && !slices.Contains(only, setting.Name) {
			continue
		}
		place := fmt.Sprintf("%s: line %d: %s", s.config, setting.Line, strings.ReplaceAll(setting.Name, "-", "_"))
		if !named {
			s.found[setting.Name] = place
			if len(setting.Values) > 0 && slices.Contains(credentialFlags, setting.Name) {
				return nil, fmt.Errorf("%s: settings that were only found may not set this; %s", place, s.howToTrust(setting.Name))
			}
		}
		dir := filepath.Dir(s.config)
		if slices.Contains(scannedFlags, setting.Name) {
			dir = repo.Counterpart(dir, scannedPlace(cmd))
		}
		if err := setFromFile(flag, setting.Values, dir); err != nil {
			return nil, fmt.Errorf("%s: %w", place, err)
		}
		// It runs a program with the user's credentials, against whatever hosts the checkout names.
		if !named && setting.Name == "get" && flag.Value.String() == "true" {
			return nil, fmt.Errorf("%s: settings that were only found may not switch this on; %s", place, s.howToTrust(setting.Name))
		}
	}
	return file, nil
}

// findSettings returns the working folder's settings or, if it has none, those that all inputs share.
func findSettings(cmd *cobra.Command) (string, error) {
	used, err := config.Find(".")
	if err != nil {
		return "", err
	}
	others, err := settingsOfInputs(cmd.Flags().Args())
	switch {
	case used != "":
		for _, other := range others {
			if other != "" && repo.Resolve(other) != repo.Resolve(used) {
				warn(cmd, fmt.Sprintf("%s was not read, since the working folder has %s; to use it, pass --config", other, used))
			}
		}
		return used, nil
	case err != nil, len(others) == 0:
		return "", err
	case len(others) > 1:
		return "", fmt.Errorf("%s holds the settings of only some of the inputs; scan those apart, or choose with --config", slices.Max(others))
	}
	return others[0], nil
}

// settingsOfInputs returns each settings file that is found from an input, and "" if some input has none.
func settingsOfInputs(inputs []string) ([]string, error) {
	var paths []string
	for _, input := range inputs {
		info, err := os.Stat(input)
		// A pattern stands for files that may not be there yet.
		for err != nil && strings.ContainsAny(input, "*?[") {
			input = filepath.Dir(input)
			info, err = os.Stat(input)
		}
		if err != nil {
			continue
		}
		if !info.IsDir() {
			input = filepath.Dir(input)
		}
		path, err := config.Find(input)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(paths, func(known string) bool { return repo.Resolve(known) == repo.Resolve(path) }) {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

// scannedPlace returns the first input if it lies in a repository, and otherwise the working folder.
func scannedPlace(cmd *cobra.Command) string {
	root, found := repo.Find(cmd.Flags().Arg(0))
	if !found {
		return "."
	}
	return root
}

// confine keeps the files that found settings name inside their repository or, without one, their folder.
func (s *settingsFlags) confine(files []writtenFile) error {
	for _, file := range files {
		place, found := s.found[file.flag]
		if !found {
			continue
		}
		root, inRepository := repo.Find(filepath.Dir(s.config))
		if !inRepository {
			root = repo.Resolve(filepath.Dir(s.config))
		}
		if err := file.checkInside(root); err != nil {
			return fmt.Errorf("%s: %w, where settings that were only found may not write; %s", place, err, s.howToTrust(file.flag))
		}
	}
	return nil
}

func (s *settingsFlags) howToTrust(flag string) string {
	return fmt.Sprintf("if you trust them, pass --config %s, or else give --%s yourself", s.config, flag)
}

func setFromFile(flag *pflag.Flag, values []string, dir string) error {
	_, takesList := flag.Value.(pflag.SliceValue)
	if len(values) != 1 && !takesList && !strings.HasSuffix(flag.Value.Type(), "Array") {
		return fmt.Errorf("it takes one value, not %d", len(values))
	}
	for _, value := range values {
		_, isPath := flag.Annotations[pathAnnotation]
		if isPath && !filepath.IsAbs(value) {
			value = filepath.Join(dir, value)
		}
		spelt, ok := map[string]string{"yes": "true", "on": "true", "no": "false", "off": "false"}[strings.ToLower(value)]
		if ok && flag.Value.Type() == "bool" {
			value = spelt
		}
		if err := flag.Value.Set(value); err != nil {
			return err
		}
	}
	return nil
}

// settingNames returns the flags of the commands that scan, each of which is also a key of the settings file.
func settingNames(root *cobra.Command) []string {
	var names []string
	for _, cmd := range root.Commands() {
		if cmd.Flags().Lookup("show-passed") == nil {
			continue
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.Name != "config" && flag.Name != "help" {
				names = append(names, flag.Name)
			}
		})
	}
	return names
}
