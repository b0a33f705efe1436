package report_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefoxSettings have Firefox pick a free port for its driver, resolve no host's name, and start none of the
// work that it does in the background.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.startup.page", 0);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.getAddons.cache.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
`

// firefox is a tab of headless Firefox, driven through Marionette. Each message of that protocol is its length,
// a colon and JSON.
type firefox struct {
	conn   net.Conn
	reader *bufio.Reader
	lastID int
}

func startFirefox(tb testing.TB) *firefox {
	tb.Helper()
	program, profile := findBrowser(tb, "FIREFOX", "firefox-esr", "firefox"), tb.TempDir()
	must := browser{tb: tb}.must
	must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile, "--width", "1280", "--height", "900")
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	must(cmd.Start())
	f := &firefox{}
	tb.Cleanup(func() {
		if f.conn == nil || f.call("Marionette:Quit", struct{}{}, nil) != nil {
			_ = cmd.Process.Kill()
		}
		_ = cmd.Wait()
	})
	must(f.connect(filepath.Join(profile, "MarionetteActivePort")))
	must(f.call("WebDriver:NewSession", struct{}{}, nil))
	return f
}

// connect waits for the file in which Firefox names its port, and reads the greeting.
func (f *firefox) connect(portFile string) error {
	deadline := time.Now().Add(3 * time.Minute)
	var port []byte
	for len(port) == 0 && time.Now().Before(deadline) {
		time.Sleep(20 * time.Millisecond)
		port, _ = os.ReadFile(portFile)
	}
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		return fmt.Errorf("firefox did not start: %w", err)
	}
	f.conn, f.reader = conn, bufio.NewReader(conn)
	if err := conn.SetDeadline(deadline); err != nil {
		return err
	}
	_, err = f.read()
	return err
}

func (f *firefox) read() ([]byte, error) {
	var length int
	if _, err := fmt.Fscanf(f.reader, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(f.reader, message)
	return message, err
}

// call sends a command, and reads the value in its answer into result, unless that is nil.
func (f *firefox) call(command string, parameters, result any) error {
	f.lastID++
	request, err := json.Marshal([]any{0, f.lastID, command, parameters})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(f.conn, "%d:%s", len(request), request); err != nil {
		return err
	}
	message, err := f.read()
	if err != nil {
		return err
	}
	var failure *struct{ Message string }
	answer := []any{new(int), new(int), &failure, &struct{ Value any }{result}}
	if err := json.Unmarshal(message, &answer); err != nil {
		return err
	}
	if failure != nil {
		return fmt.Errorf("%s: %s", command, failure.Message)
	}
	return nil
}

func (f *firefox) navigate(address string) error {
	return f.call("WebDriver:Navigate", map[string]string{"url": address}, nil)
}

func (f *firefox) reload() error { return f.call("WebDriver:Refresh", struct{}{}, nil) }

func (f *firefox) click(selector string) error {
	var element struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
	}
	if err := f.call("WebDriver:FindElement", map[string]string{"using": "css selector", "value": selector}, &element); err != nil {
		return err
	}
	return f.call("WebDriver:ElementClick", map[string]string{"id": element.ID}, nil)
}

func (f *firefox) run(expression string) (string, error) {
	var text string
	err := f.call("WebDriver:ExecuteScript", map[string]string{"script": "return " + expression}, &text)
	return text, err
}
