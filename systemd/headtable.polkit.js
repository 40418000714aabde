// What staff do from the touch screen: set the clock, restart or shut down, join Wi-Fi, and open a USB stick.
polkit.addRule(function (action, subject) {
    var always = [
        "org.freedesktop.timedate1.set-time",
        "org.freedesktop.timedate1.set-timezone",
        "org.freedesktop.timedate1.set-ntp",
        "org.freedesktop.login1.reboot",
        "org.freedesktop.login1.reboot-multiple-sessions",
        "org.freedesktop.login1.power-off",
        "org.freedesktop.login1.power-off-multiple-sessions",
        "org.freedesktop.NetworkManager.enable-disable-wifi",
        "org.freedesktop.NetworkManager.wifi.scan",
        "org.freedesktop.NetworkManager.network-control",
        "org.freedesktop.NetworkManager.settings.modify.system"
    ];
    // The kiosk has no login session, so to udisks every stick is on another seat.
    var forSticks = [
        "org.freedesktop.udisks2.filesystem-mount",
        "org.freedesktop.udisks2.filesystem-mount-other-seat"
    ];
    var isStick = ["vfat", "exfat"].indexOf(action.lookup("id.type")) >= 0 && action.lookup("drive.removable.bus") === "usb";
    // These three small services do the only things that need root.
    var isHelper = action.id === "org.freedesktop.systemd1.manage-units" && action.lookup("verb") === "start" &&
        /^headtable-(clock|certificate|country@[A-Z]{2})\.service$/.test(action.lookup("unit"));
    if (subject.user === "headtable" && (always.indexOf(action.id) >= 0 || isHelper || isStick && forSticks.indexOf(action.id) >= 0)) {
        return polkit.Result.YES;
    }
    return polkit.Result.NOT_HANDLED;
});
