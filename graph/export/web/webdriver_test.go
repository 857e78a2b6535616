package web

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

type object map[string]any

// command is one of W3C WebDriver's, as Firefox's Marionette and as HTTP name it.
type command struct{ marionette, path string }

// webDriver sends a command, and returns its value.
type webDriver func(command, object) (json.RawMessage, error)

func (send webDriver) do(c command, parameters object) error {
	_, err := send(c, parameters)
	return err
}

func (send webDriver) navigate(address string) error {
	return send.do(command{"Navigate", "url"}, object{"url": address})
}

func (send webDriver) reload() error { return send.do(command{"Refresh", "refresh"}, object{}) }

func (send webDriver) evaluate(promise string) (text string, err error) {
	script := promise + ".then(arguments[0], (error) => arguments[0](String(error)))"
	value, err := send(command{"ExecuteAsyncScript", "execute/async"}, object{"script": script, "args": []string{}})
	if err != nil {
		return "", err
	}
	return text, json.Unmarshal(value, &text)
}

func (send webDriver) perform(kind string, actions ...object) error {
	return send.do(command{"PerformActions", "actions"}, object{"actions": []object{{"id": kind, "type": kind, "actions": actions}}})
}

func (send webDriver) click(x, y float64) error {
	return send.perform("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (send webDriver) press(keys string) error {
	codes := strings.NewReplacer(kb.Backspace, "\uE003", kb.Tab, "\uE004", kb.Enter, "\uE006", kb.Escape, "\uE00C",
		kb.PageUp, "\uE00E", kb.PageDown, "\uE00F", kb.End, "\uE010", kb.Home, "\uE011",
		kb.ArrowLeft, "\uE012", kb.ArrowUp, "\uE013", kb.ArrowRight, "\uE014", kb.ArrowDown, "\uE015")
	var actions []object
	for _, key := range codes.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return send.perform("key", actions...)
}

// resize sets the size of the window, of which the page has a little less.
func (send webDriver) resize(size screen) error {
	return send.do(command{"SetWindowRect", "window/rect"}, object{"width": size.width, "height": size.height})
}

func sessionTimeouts() object {
	return object{"script": 2 * patience.Milliseconds(), "pageLoad": 2 * patience.Milliseconds()}
}

// run starts a program with a home of its own, and ends it with the test.
func run(t *testing.T, program *exec.Cmd, home string, environment ...string) {
	program.Env = append(append(os.Environ(), "HOME="+home), environment...)
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = program.Process.Signal(os.Interrupt)
		timer := time.AfterFunc(5*time.Second, func() { _ = program.Process.Kill() })
		_ = program.Wait()
		timer.Stop()
	})
}

// temporaryHome is like t.TempDir, but bears with a browser's last process still writing there.
func temporaryHome(t *testing.T) string {
	home := must(os.MkdirTemp("", "browser"))
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return home
}

// retry waits for a program to be ready.
func retry[T any](t *testing.T, try func() (T, error)) T {
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		value, err := try()
		if err == nil {
			return value
		}
		if time.Since(start) > patience {
			t.Fatal(err)
		}
	}
}

// startFirefox speaks Marionette, which frames each JSON message with its length and a colon.
// That needs no geckodriver, which Debian lacks.
func startFirefox(t *testing.T) browser {
	program, profile := installed(t, "firefox-esr", "firefox"), temporaryHome(t)
	must(0, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0); user_pref("fission.autostart", false);`), 0o600))
	run(t, exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile), profile)
	connection := retry(t, func() (net.Conn, error) {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err != nil {
			return nil, err
		}
		return net.Dial("tcp", "127.0.0.1:"+string(bytes.TrimSpace(port)))
	})
	replies := bufio.NewReader(connection)
	receive := func() ([]byte, error) {
		var length int64
		if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
			return nil, err
		}
		return io.ReadAll(io.LimitReader(replies, length))
	}
	must(receive()) // a greeting
	send := webDriver(func(c command, parameters object) (json.RawMessage, error) {
		request := must(json.Marshal([]any{0, 1, "WebDriver:" + c.marionette, parameters}))
		if _, err := fmt.Fprintf(connection, "%d:%s", len(request), request); err != nil {
			return nil, err
		}
		reply, err := receive()
		if err != nil {
			return nil, err
		}
		var fault object
		var result struct{ Value json.RawMessage }
		if err := json.Unmarshal(reply, &[]any{nil, nil, &fault, &result}); err != nil || fault != nil {
			return nil, fmt.Errorf("%s: %s", c.marionette, reply)
		}
		return result.Value, nil
	})
	must(0, send.do(command{marionette: "NewSession"}, object{"timeouts": sessionTimeouts()}))
	return send
}

// startWebKit drives WebKitGTK's browser, which needs a display.
func startWebKit(t *testing.T) browser {
	driver, server, home := installed(t, "WebKitWebDriver"), exec.Command(installed(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"), temporaryHome(t)
	display := must(server.StdoutPipe())
	run(t, server, home)
	number := strings.TrimSpace(must(bufio.NewReader(display).ReadString('\n')))

	free := must(net.Listen("tcp", "127.0.0.1:0"))
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	must(0, free.Close())
	run(t, exec.Command(driver, "--host=127.0.0.1", "--port="+port), home, "DISPLAY=:"+number, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")

	request := func(method, path string, parameters object) (json.RawMessage, error) {
		body := bytes.NewReader(must(json.Marshal(parameters)))
		response, err := http.DefaultClient.Do(must(http.NewRequest(method, "http://127.0.0.1:"+port+path, body)))
		if err != nil {
			return nil, err
		}
		defer func() { _ = response.Body.Close() }()
		var result struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&result); err != nil || response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("%s: %s %s", path, response.Status, result.Value)
		}
		return result.Value, nil
	}
	retry(t, func() (json.RawMessage, error) { return request("GET", "/status", nil) })
	var session struct{ SessionID string }
	capabilities := object{"capabilities": object{"alwaysMatch": object{"timeouts": sessionTimeouts()}}}
	must(0, json.Unmarshal(must(request("POST", "/session", capabilities)), &session))
	t.Cleanup(func() { _, _ = request("DELETE", "/session/"+session.SessionID, nil) })
	return webDriver(func(c command, parameters object) (json.RawMessage, error) {
		return request("POST", "/session/"+session.SessionID+"/"+c.path, parameters)
	})
}
