// Package control lets a command reach the running kiosk, which owns the pins,
// through a Unix socket in the data folder. A request is one line, and its answer
// another: empty for success, or else the reason.
package control

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"time"
)

// ErrNotRunning means that no kiosk is listening.
var ErrNotRunning = errors.New("the kiosk is not running")

const (
	patience = 3 * time.Second
	maxLine  = 1024
)

// at calls use with a path for the socket. A socket's own path may have only
// 107 bytes, so this goes by way of the open folder.
func at(dir string, use func(path string) error) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	return use(fmt.Sprintf("/proc/self/fd/%d/kiosk.sock", folder.Fd()))
}

// Serve answers requests until stop is called. The caller must have claimed the folder.
func Serve(dir string, answer func(request string) error) (stop func(), err error) {
	var listener *net.UnixListener
	err = at(dir, func(path string) error {
		_ = os.Remove(path) // left by a kiosk that was killed
		listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"})
		return err
	})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false)
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go reply(conn, answer)
		}
	}()
	return func() {
		_ = listener.Close() // nothing is lost either way
		_ = at(dir, os.Remove)
	}, nil
}

func reply(conn net.Conn, answer func(string) error) {
	defer conn.Close()
	request, err := readLine(conn)
	if err != nil {
		return
	}
	reason := ""
	if err := answer(request); err != nil {
		reason = err.Error()
	}
	fmt.Fprintln(conn, reason)
}

func readLine(conn net.Conn) (string, error) {
	if err := conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return "", err
	}
	line, err := bufio.NewReader(io.LimitReader(conn, maxLine)).ReadString('\n')
	return strings.TrimSpace(line), err
}

// Ask sends a request to the kiosk that is using dir, and returns its answer.
func Ask(dir, request string) (reason string, err error) {
	var conn net.Conn
	if at(dir, func(path string) error {
		conn, err = net.DialTimeout("unix", path, patience)
		return err
	}) != nil {
		return "", ErrNotRunning
	}
	defer conn.Close()
	if _, err = fmt.Fprintln(conn, request); err == nil {
		reason, err = readLine(conn)
	}
	if err != nil {
		return "", fmt.Errorf("the kiosk is running but does not answer: %w", err)
	}
	return reason, nil
}
