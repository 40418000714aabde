package testvm

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"os/exec"
	"runtime"
	"slices"
	"testing"
	"time"
)

// A UEFI machine starts from its card, through its own firmware. Nothing is added to the card:
// the agent is on a second disk, and its unit reaches systemd as a credential in the firmware's tables.
type UEFI struct {
	*Machine
	// Card is the one in its slot.
	Card Card

	firmware firmware
	cpu      []string
}

// A firmware is Debian's UEFI for one architecture, with the board that it runs on.
type firmware struct {
	code, variables  string
	board            []string
	emulatedCPU, gpu string
}

var firmwares = map[string]firmware{
	"arm64": {
		code: "/usr/share/AAVMF/AAVMF_CODE.fd", variables: "/usr/share/AAVMF/AAVMF_VARS.fd",
		board: []string{"-M", "virt"}, emulatedCPU: "cortex-a72", gpu: "virtio-gpu-pci",
	},
	// These have Secure Boot on, with Microsoft's keys, as a PC from a shop does.
	"amd64": {
		code: "/usr/share/OVMF/OVMF_CODE_4M.ms.fd", variables: "/usr/share/OVMF/OVMF_VARS_4M.ms.fd",
		board:       []string{"-M", "q35,smm=on", "-global", "driver=cfi.pflash01,property=secure,value=on"},
		emulatedCPU: "Nehalem", gpu: "virtio-vga",
	},
}

const visitingAgent = `[Unit]
DefaultDependencies=no
Wants=dev-disk-by\x2did-virtio\x2dagent.device
After=dev-disk-by\x2did-virtio\x2dagent.device
[Service]
ExecStartPre=/bin/sh -c 'cat /dev/disk/by-id/virtio-agent >/run/agent && chmod +x /run/agent'
ExecStart=/run/agent
`

// NewUEFI makes a machine with a card in it. It is switched off.
func NewUEFI(tb testing.TB, spec Spec, card Card) *UEFI {
	u := &UEFI{Machine: newMachine(tb, spec), Card: card, firmware: firmwares[spec.Arch]}
	u.Host("cp", u.firmware.variables, u.path("variables"))
	u.Host("truncate", "--size", "%512", u.buildAgent())
	u.cpu = []string{"-accel", "kvm", "-cpu", "host"}
	if spec.Arch != runtime.GOARCH || !u.firmwareRuns() {
		u.cpu = []string{"-accel", "tcg", "-cpu", u.firmware.emulatedCPU}
	}
	return u
}

// computer returns QEMU's options for the board, processor and firmware.
func (u *UEFI) computer() []string {
	return slices.Concat(u.firmware.board, u.cpu, []string{
		"-drive", "if=pflash,format=raw,readonly=on,file=" + u.firmware.code,
		"-drive", "if=pflash,format=raw,file=" + u.path("variables"),
	})
}

// firmwareRuns reports whether the firmware gets as far as to print something. Some computers have a KVM that cannot run it.
func (u *UEFI) firmwareRuns() bool {
	ctx, stop := context.WithTimeout(u.tb.Context(), 10*time.Second)
	defer stop()
	options := append(u.computer(), "-nodefaults", "-display", "none", "-nic", "none", "-snapshot", "-serial", "stdio")
	qemu := exec.CommandContext(ctx, emulators[u.spec.Arch], options...)
	console, err := qemu.StdoutPipe()
	u.check(err)
	u.check(qemu.Start())
	_, err = console.Read(make([]byte, 1))
	stop()
	_ = qemu.Wait() // it has been killed
	return err == nil
}

// SwitchOn does not wait for the agent, so that the start can be watched.
func (u *UEFI) SwitchOn() {
	u.tb.Helper()
	u.start(u.computer(), u.peripherals(u.firmware.gpu), []string{
		"-drive", "if=none,id=card,format=qcow2,file=" + u.Card.Path,
		"-drive", "if=none,id=agentdisk,format=raw,readonly=on,file=agent", "-device", "virtio-blk-pci,drive=agentdisk,serial=agent",
		"-smbios", credential("systemd.extra-unit.agent.service", visitingAgent),
		"-smbios", credential("systemd.unit-dropin.sysinit.target", "[Unit]\nWants=agent.service\n"),
	})
}

func credential(name, text string) string {
	return "type=11,value=io.systemd.credential.binary:" + name + "=" + base64.StdEncoding.EncodeToString([]byte(text))
}

// Freeze returns the card as a power cut would leave it at this moment. The machine runs on, with a copy at the path.
func (u *UEFI) Freeze(path string) Card {
	u.tb.Helper()
	frozen := u.Card
	u.QMP("blockdev-snapshot-sync", map[string]any{"device": "card", "snapshot-file": path, "format": "qcow2"})
	u.Card.Path = path
	return frozen
}

// Traffic is how many bytes have been read from a disk and written to it.
type Traffic struct {
	Read    int64 `json:"rd_bytes"`
	Written int64 `json:"wr_bytes"`
}

// CardTraffic counts from when the machine was switched on.
func (u *UEFI) CardTraffic() Traffic { return u.traffic("card") }

// StickTraffic counts from when the stick was plugged in.
func (u *UEFI) StickTraffic() Traffic { return u.traffic("stick") }

func (u *UEFI) traffic(drive string) Traffic {
	u.tb.Helper()
	var drives []struct {
		Device string
		Stats  Traffic
	}
	u.check(json.Unmarshal(u.QMP("query-blockstats", map[string]any{}), &drives))
	for _, found := range drives {
		if found.Device == drive {
			return found.Stats
		}
	}
	u.tb.Fatalf("the machine has no %s", drive)
	return Traffic{}
}
