package monitors

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// Watch calls changed, on a goroutine of its own, whenever a card or a panel
// may have come or gone. Closing the result ends that.
func Watch(changed func()) (io.Closer, error) {
	fd, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_RAW|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, unix.NETLINK_KOBJECT_UEVENT)
	if err != nil {
		return nil, fmt.Errorf("asking the kernel for news of devices: %w", err)
	}
	socket := os.NewFile(uintptr(fd), "uevents")
	const fromKernel = 1
	if err := unix.Bind(fd, &unix.SockaddrNetlink{Family: unix.AF_NETLINK, Groups: fromKernel}); err != nil {
		return nil, errors.Join(fmt.Errorf("asking the kernel for news of devices: %w", err), socket.Close())
	}
	go follow(socket, changed)
	return socket, nil
}

func follow(socket io.Reader, changed func()) {
	message := make([]byte, 4096)
	for {
		n, err := socket.Read(message)
		switch {
		case errors.Is(err, unix.ENOBUFS):
			changed() // some news was lost, and it may have been ours
		case err != nil:
			return
		case bytes.Contains(message[:n], []byte("SUBSYSTEM=drm\x00")):
			changed()
		}
	}
}
