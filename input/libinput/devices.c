//go:build drm

#include <errno.h>
#include <fcntl.h>
#include <libinput.h>
#include <linux/input.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int has_keys_to_type_with(int fd) {
	unsigned char keys[KEY_CNT / 8] = {0};
	ioctl(fd, EVIOCGBIT(EV_KEY, sizeof keys), keys);
	for (int key = KEY_ESC; key <= KEY_DELETE; key++) {
		if (keys[key / 8] & 1 << key % 8) {
			return 1;
		}
	}
	return 0;
}

// Keyboards are taken for the kiosk alone, so that Ctrl+Alt+Del, Alt+F2 and SysRq
// reach no console. A power button is left to the system.
static int open_device(const char *path, int flags, void *unused) {
	int fd = open(path, flags | O_CLOEXEC);
	if (fd < 0) {
		return -errno;
	}
	if (has_keys_to_type_with(fd)) {
		ioctl(fd, EVIOCGRAB, 1);
	}
	return fd;
}

static void close_device(int fd, void *unused) { close(fd); }

// open_seat returns NULL if it fails.
struct libinput *open_seat(void) {
	static const struct libinput_interface files = {open_device, close_device};
	struct udev *udev = udev_new();
	struct libinput *context = udev ? libinput_udev_create_context(&files, NULL, udev) : NULL;
	udev_unref(udev);
	if (context != NULL && libinput_udev_assign_seat(context, "seat0") != 0) {
		return libinput_unref(context);
	}
	return context;
}
