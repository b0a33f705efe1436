package secret

import (
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// FuzzMask holds that masking twice changes nothing more, and that a marker is judged as its value is.
func FuzzMask(f *testing.F) {
	f.Add("DB_PASSWORD", "hunter22")
	f.Add("pushEndpoint", "https://user:word@example.com/hook?token=1")
	f.Add("expression", `request.headers['x-token'] == 'abcdef'`)
	f.Fuzz(func(t *testing.T, name, text string) {
		if LooksLikeCredential(name, Mark(name, text)) != LooksLikeCredential(name, text) {
			t.Errorf("the marker of %s=%q is judged otherwise", name, text)
		}
		masked := Mask("pubsub.googleapis.com/Subscription", model.Object(model.Fields{name: model.String(text)}))
		again := Mask("pubsub.googleapis.com/Subscription", masked)
		if !model.Alike(masked, again) {
			t.Errorf("%s=%q is masked as %v, and that as %v", name, text, masked, again)
		}
	})
}
