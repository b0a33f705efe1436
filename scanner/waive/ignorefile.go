package waive

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/bailiwick-scan/bailiwick/internal/peer"
)

var ignoreFiles = []string{".trivyignore", ".trivyignore.yaml", ".trivyignore.yml"}

// readIgnoreFile returns the entries of one of Trivy's ignoreFiles.
func readIgnoreFile(name string, text []byte) ([]*Suppression, error) {
	if path.Base(name) != ignoreFiles[0] {
		return readIgnoreYAML(name, text)
	}
	var all []*Suppression
	var remarks []string
	afterEntry := false
	for i, line := range strings.Split(string(text), "\n") {
		entry, remark, _ := strings.Cut(line, "#")
		fields, remark := strings.Fields(entry), strings.TrimFunc(remark, func(r rune) bool { return r == '#' || unicode.IsSpace(r) })
		if len(fields) == 0 {
			// A comment holds for the entries below it, up to a blank line or the next comment.
			if afterEntry || remark == "" {
				remarks = nil
			}
			if remark != "" && len(remarks) < mostRemarkLines {
				remarks = append(remarks, remark)
			}
			afterEntry = false
			continue
		}
		s := &Suppression{File: name, Line: i + 1, Check: fields[0], tool: peer.Trivy, reason: remark}
		if remark == "" {
			s.reason = strings.Join(remarks, " ")
		}
		if at := slices.IndexFunc(fields, func(field string) bool { return strings.HasPrefix(field, "exp:") }); at > 0 {
			s.expires = strings.TrimPrefix(fields[at], "exp:")
		}
		all, afterEntry = append(all, s), true
	}
	return all, nil
}

func readIgnoreYAML(name string, text []byte) ([]*Suppression, error) {
	var file struct{ Misconfigurations []yaml.Node }
	if err := yaml.Unmarshal(text, &file); err != nil {
		return nil, err
	}
	var all []*Suppression
	for _, node := range file.Misconfigurations {
		var entry struct {
			ID, Statement string
			Paths         []string
			ExpiredAt     string `yaml:"expired_at"`
		}
		if node.Decode(&entry) != nil || entry.ID == "" {
			return nil, fmt.Errorf("line %d: expected an id, and perhaps a list of paths, a statement and expired_at", node.Line)
		}
		all = append(all, &Suppression{
			File: name, Line: node.Line, Check: entry.ID, tool: peer.Trivy, paths: entry.Paths,
			reason: strings.TrimSpace(entry.Statement), expires: entry.ExpiredAt[:min(len(entry.ExpiredAt), len(time.DateOnly))],
		})
	}
	return all, nil
}
