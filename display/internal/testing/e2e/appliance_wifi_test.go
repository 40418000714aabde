package e2e

import "headtable/internal/machine/device"

// The machine's second made-up radio is the router. The stand-ins for raspi-config and sync only note that they were called.
const router = `modprobe mac80211_hwsim radios=2; udevadm settle; sleep 5
nmcli device set wlan1 managed no; sleep 2
printf 'interface=wlan1\nssid=Maple\nchannel=6\nwpa=2\nwpa_key_mgmt=WPA-PSK\nrsn_pairwise=CCMP\nwpa_passphrase=aaaaaaab\n' >/root/hostapd.conf
printf 'interface wlan1\nstart 198.51.100.10\nend 198.51.100.20\noption subnet 255.255.255.0\nlease_file /root/leases\n' >/root/udhcpd.conf
systemd-run -q -u router hostapd /root/hostapd.conf; sleep 5
busybox ip addr add 198.51.100.1/24 dev wlan1; touch /root/leases
systemd-run -q -u addresses busybox udhcpd -f /root/udhcpd.conf
printf '#!/bin/sh\necho "$(id -u) $*" >/root/country\n' >/usr/bin/raspi-config; chmod +x /usr/bin/raspi-config
printf '#!/bin/sh\necho synced >>/root/country\n' >/root/sync; chmod +x /root/sync; mount --bind /root/sync /bin/sync`

func staffJoinWiFi(a *appliance) {
	a.Shell("%s", router)
	a.twin.Machine.Networks = []device.Network{{Name: "Maple", Locked: true}}
	a.twin.Machine.Password = "aaaaaaab"
	a.twin.Machine.NeedsCountry = true
	a.tap("Learn a game", "Home", "Staff", "Wi-Fi", "United States", "Maple")
	a.Expect("cat /root/country", "0 nonint do_wifi_country US\nsynced")
	a.Shell("umount /bin/sync")

	const profiles = "nmcli -g TYPE connection show | grep -c wireless || true"
	a.tap("A", "A", "A", "A", "A", "A", "A", "A", "Done")
	a.twin.See("wrong password")
	a.Expect(profiles, "0")
	a.tap("Try again", "A", "A", "A", "A", "A", "A", "A", "B", "Done", "All right", "Home")
	a.Expect("nmcli -g GENERAL.STATE device show wlan0", "100")
	a.Expect(profiles, "1")
	a.Expect("(journalctl -b; cat /var/lib/headtable/headtable.*) | grep -c aaaaaaab || true", "0")

	a.Shell("systemctl stop router addresses; rm /usr/bin/raspi-config; modprobe -r mac80211_hwsim")
	a.configure("")
	a.home()
}
