// Package cups prints through CUPS, and keeps watch on what it has sent.
package cups

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/user"
	"strings"
	"time"

	"github.com/OpenPrinting/goipp"

	"headtable/internal/text/words"
)

const (
	localSocket = "/run/cups/cups.sock"
	// jobUser is the user name on the kiosk's jobs, so that it can find them after a restart.
	jobUser = "headtable"
	// patience is the time limit on every request.
	patience = 15 * time.Second
	maxReply = 4 << 20

	noService = "the print service is not answering; restart the kiosk, and tell whoever set it up if that does not help"
)

// cups speaks IPP to one server.
type cups struct {
	client *http.Client
	host   string
}

// dial returns a client for a socket's path, or a host with or without its port.
func dial(server string) cups {
	server = cmp.Or(server, os.Getenv("CUPS_SERVER"))
	network := "unix"
	address := server
	host := "localhost" // CUPS insists on this name over its socket
	if server == "" {
		address = localSocket
	} else if !strings.HasPrefix(server, "/") {
		if _, _, err := net.SplitHostPort(server); err != nil {
			address = net.JoinHostPort(server, "631")
		}
		network = "tcp"
		host = address
	}
	return cups{&http.Client{Timeout: patience, Transport: &http.Transport{
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}}, host}
}

// A refusalError is an answer from CUPS that says no.
type refusalError struct {
	status  goipp.Status
	message string
}

func (e refusalError) Error() string { return fmt.Sprintf("%s (%v)", e.message, e.status) }

func refused(status goipp.Status, message string) error {
	return words.Plainly("the print service would not do that; try again, or choose the printer afresh", refusalError{status, message})
}

func notFound(err error) bool {
	refusal, ok := errors.AsType[refusalError](err)
	return ok && refusal.status == goipp.StatusErrorNotFound
}

func text(name string, tag goipp.Tag, values ...string) goipp.Attribute {
	attribute := goipp.Attribute{Name: name}
	for _, value := range values {
		attribute.Values.Add(tag, goipp.String(value))
	}
	return attribute
}

func wanted(names ...string) goipp.Attribute {
	return text("requested-attributes", goipp.TagKeyword, names...)
}

// request makes a message about the printer or job at a path.
func request(op goipp.Op, path string, more ...goipp.Attribute) *goipp.Message {
	m := goipp.NewRequest(goipp.DefaultVersion, op, 1)
	target := "printer-uri"
	if strings.HasPrefix(path, "/jobs/") {
		target = "job-uri"
	}
	m.Operation = append(goipp.Attributes{
		text("attributes-charset", goipp.TagCharset, "utf-8"),
		text("attributes-natural-language", goipp.TagLanguage, "en"),
		text(target, goipp.TagURI, "ipp://localhost"+path),
		text("requesting-user-name", goipp.TagName, jobUser),
	}, more...)
	return m
}

// facts is one printer's or job's attributes, as text.
type facts map[string][]string

// one returns an attribute's first value, or "".
func (f facts) one(name string) string {
	if len(f[name]) == 0 {
		return ""
	}
	return f[name][0]
}

func (c cups) post(ctx context.Context, m *goipp.Message, document []byte, credentials string) (*http.Response, error) {
	head, err := m.EncodeBytes()
	if err != nil {
		return nil, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+c.host+"/", bytes.NewReader(append(head, document...)))
	if err != nil {
		return nil, err
	}
	post.Header.Set("Content-Type", goipp.ContentType)
	if credentials != "" {
		post.Header.Set("Authorization", credentials)
	}
	return c.client.Do(post)
}

// postAsUser says who is asking, if CUPS wants to know. Over its socket, it then asks the kernel whether that is so.
func (c cups) postAsUser(ctx context.Context, m *goipp.Message, document []byte) (*http.Response, error) {
	reply, err := c.post(ctx, m, document, "")
	if err != nil || reply.StatusCode != http.StatusUnauthorized {
		return reply, err
	}
	_ = reply.Body.Close() // it was only read
	me, err := user.Current()
	if err != nil {
		return nil, err
	}
	return c.post(ctx, m, document, "PeerCred "+me.Username)
}

// send returns what the answer says of each printer or job.
func (c cups) send(ctx context.Context, m *goipp.Message, document []byte) ([]facts, error) {
	reply, err := c.postAsUser(ctx, m, document)
	if err != nil {
		return nil, words.Plainly(noService, err)
	}
	defer reply.Body.Close()
	if reply.StatusCode == http.StatusUnauthorized || reply.StatusCode == http.StatusForbidden {
		return nil, errors.New("the print service does not let the kiosk do that; have someone add its user to the lpadmin group")
	}
	if reply.StatusCode != http.StatusOK {
		return nil, refused(goipp.StatusErrorNotAuthorized, reply.Status)
	}
	var answer goipp.Message
	if err := answer.Decode(io.LimitReader(reply.Body, maxReply)); err != nil {
		return nil, words.Plainly(noService, err)
	}
	var all []facts
	for _, group := range answer.Groups {
		f := facts{}
		for _, attribute := range group.Attrs {
			for _, value := range attribute.Values {
				f[attribute.Name] = append(f[attribute.Name], value.V.String())
			}
		}
		if status := goipp.Status(answer.Code); status >= goipp.StatusErrorBadRequest {
			return nil, refused(status, f.one("status-message"))
		}
		if group.Tag == goipp.TagPrinterGroup || group.Tag == goipp.TagJobGroup {
			all = append(all, f)
		}
	}
	return all, nil
}

// only is send for an answer about one thing.
func (c cups) only(ctx context.Context, m *goipp.Message, document []byte) (facts, error) {
	all, err := c.send(ctx, m, document)
	if err == nil && len(all) == 0 {
		err = refused(goipp.StatusErrorNotFound, "the answer was empty")
	}
	if err != nil {
		return nil, err
	}
	return all[0], nil
}
