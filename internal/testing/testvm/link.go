package testvm

import (
	"encoding/json"
	"fmt"
	"net"
	"strings"
	"time"
)

// A Request is something for the agent to do.
type Request struct {
	Shell string
	// Panel plugs a touch panel in, or unplugs it.
	Panel *bool
	// Touch taps a place, from 0 to 1 across and down.
	Touch *[2]float64
}

// A Reply is how that went.
type Reply struct{ Output, Error string }

// A link carries JSON both ways.
type link struct {
	net.Conn
	decoder *json.Decoder
}

func (l *link) send(value any) error { return json.NewEncoder(l).Encode(value) }

func (l *link) receive(into any) error {
	if err := l.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	return l.decoder.Decode(into)
}

// greetQEMU waits for QEMU, which speaks first.
func (m *Machine) greetQEMU() {
	m.tb.Helper()
	m.qmp = m.dial("qmp")
	m.check(m.qmp.receive(new(any)))
	m.QMP("qmp_capabilities", map[string]any{})
}

// AwaitAgent waits for the agent, which speaks first.
func (m *Machine) AwaitAgent() {
	m.tb.Helper()
	if m.HasAgent() {
		return
	}
	agent := m.dial("agent.sock")
	m.check(agent.receive(new(Reply)))
	m.agent = agent
}

// HasAgent reports whether the agent has spoken since the machine was switched on.
func (m *Machine) HasAgent() bool { return m.agent != nil }

func (m *Machine) dial(name string) *link {
	deadline := time.Now().Add(time.Minute)
	conn, err := net.Dial("unix", m.path(name))
	for err != nil && time.Now().Before(deadline) {
		time.Sleep(50 * time.Millisecond)
		conn, err = net.Dial("unix", m.path(name))
	}
	m.check(err)
	off := m.off
	go func() {
		<-off
		_ = conn.Close()
	}()
	return &link{conn, json.NewDecoder(conn)}
}

// QMP gives QEMU a command, and returns its answer.
func (m *Machine) QMP(command string, arguments map[string]any) json.RawMessage {
	m.tb.Helper()
	m.check(m.qmp.send(map[string]any{"execute": command, "arguments": arguments}))
	for {
		var answer struct {
			Event, Error any
			Return       json.RawMessage
		}
		m.check(m.qmp.receive(&answer))
		if answer.Error != nil {
			m.tb.Fatalf("%s: %v", command, answer.Error)
		}
		if answer.Event == nil {
			return answer.Return
		}
	}
}

// Monitor gives a command that QEMU takes only in its monitor's words, such as "sendkey a".
func (m *Machine) Monitor(format string, args ...any) {
	m.tb.Helper()
	m.QMP("human-monitor-command", map[string]any{"command-line": fmt.Sprintf(format, args...)})
}

// Ask gives the agent something to do, and returns what that printed.
func (m *Machine) Ask(request Request) string {
	m.tb.Helper()
	var reply Reply
	m.check(m.agent.send(request))
	m.check(m.agent.receive(&reply))
	if reply.Error != "" {
		m.tb.Fatalf("%s: %s: %s", request.Shell, reply.Error, reply.Output)
	}
	return strings.TrimSpace(reply.Output)
}

// Expect fails the test unless a script prints some text.
func (m *Machine) Expect(script, want string) {
	m.tb.Helper()
	if got := m.Shell("%s", script); !strings.Contains(got, want) {
		m.tb.Fatalf("%s: want %q in:\n%s", script, want, got)
	}
}

// Shell runs a script as root, which must succeed.
func (m *Machine) Shell(format string, args ...any) string {
	m.tb.Helper()
	return m.Ask(Request{Shell: fmt.Sprintf(format, args...)})
}
