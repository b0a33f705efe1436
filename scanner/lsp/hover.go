package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/bailiwick-scan/bailiwick/report"
)

// hover explains the rules that have findings at a position.
func (w *worker) hover(_ context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	var pages []string
	for _, m := range w.shown[params.TextDocument.URI].marks {
		if m.rule() == nil || comparePositions(params.Position, m.span.Start) < 0 || comparePositions(params.Position, m.span.End) > 0 {
			continue
		}
		page := report.Explain(m.rule(), w.markdown)
		if !slices.Contains(pages, page) {
			pages = append(pages, page)
		}
	}
	if len(pages) == 0 {
		return nil, nil
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(pages, "\n\n---\n\n")}
	if w.markdown {
		content.Kind = protocol.MarkupKindMarkdown
	}
	return &protocol.Hover{Contents: content}, nil
}
