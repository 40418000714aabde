// Package runas lets root work on the kiosk's data as the kiosk's own user, so
// that nothing is ever left there which the kiosk cannot open.
package runas

import (
	"errors"
	"fmt"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// Of runs work as the owner of a folder if this process is root, and otherwise as the current user.
// The whole process changes user for that long.
func Of(dir string, work func() error) error {
	info, err := os.Stat(dir)
	if os.Geteuid() != 0 || err != nil || info.Sys().(*syscall.Stat_t).Uid == 0 {
		return work()
	}
	uid := int(info.Sys().(*syscall.Stat_t).Uid)
	gid := int(info.Sys().(*syscall.Stat_t).Gid)
	ourGID := os.Getgid()
	ourGroups, err := os.Getgroups()
	if err == nil {
		// Root stays as the saved user, which is the way back.
		err = errors.Join(syscall.Setgroups(groupsOf(uid)), syscall.Setresgid(gid, gid, 0), syscall.Setresuid(uid, uid, 0))
	}
	if err != nil {
		return fmt.Errorf("becoming the owner of %s: %w", dir, err)
	}
	err = work()
	return errors.Join(err, syscall.Setresuid(0, 0, 0), syscall.Setresgid(ourGID, ourGID, ourGID), syscall.Setgroups(ourGroups))
}

// groupsOf returns a user's groups, which say what devices it may use. One with no account has none.
func groupsOf(uid int) (groups []int) {
	account, err := user.LookupId(strconv.Itoa(uid))
	if err != nil {
		return nil
	}
	ids, _ := account.GroupIds()
	for _, id := range ids {
		if group, err := strconv.Atoi(id); err == nil {
			groups = append(groups, group)
		}
	}
	return groups
}
