#!/usr/bin/env bash
# Builds, runs and checks Head Table, installing whatever that needs.
set -euo pipefail
cd "$(dirname "$0")"

# X11 carries touch on every desktop, XWayland included; OpenGL 2.1 is what every Pi has.
readonly desktop_tags=x11,opengl21
readonly fetched_go=go1.27.3
readonly linter_version=v2.15.0
readonly tools=${XDG_CACHE_HOME:-$HOME/.cache}/headtable

readonly build_packages=(
	ca-certificates gcc libc6-dev libgl1-mesa-dev libgl1-mesa-dri libx11-dev libxi-dev libxcursor-dev
	libxrandr-dev libxinerama-dev libwayland-dev libxkbcommon-dev libasound2-dev
)
readonly test_packages=(
	xvfb xdotool poppler-utils chromium chromium-sandbox dbus-daemon
	cups-daemon cups-client cups-ipp-utils cups-core-drivers
)
readonly lint_packages=(shellcheck libgles-dev libegl-dev libdrm-dev libgbm-dev)

say() { echo "build.sh: $*" >&2; }

usage() {
	cat <<-'TEXT'
		Usage: ./build.sh [command]
		  (none)       build bin/kiosk
		  run [flags]  build and start the kiosk
		  test         run the tests
		  lint         run the linters
		  bench        run the benchmarks
		  screenshots  remake the pictures in docs/
	TEXT
}

install_packages() {
	local package missing=() as_root=()
	if ! command -v dpkg-query >/dev/null; then
		say "this is not Debian; assuming that these are installed: $*"
		return
	fi
	for package; do
		dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	say "installing ${missing[*]}"
	((EUID == 0)) || as_root=(sudo)
	"${as_root[@]}" apt-get update -qq >&2
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

go_is_new_enough() {
	local have want
	have=$(cd / && GOTOOLCHAIN=local go env GOVERSION 2>/dev/null) || return 1
	want=go$(sed -n 's/^go //p' go.mod)
	[[ $(printf '%s\n' "$want" "$have" | sort -V | head -n 1) == "$want" ]]
}

# Debian's Go is too old to build the kiosk, but it can fetch a newer one as a
# Go module, and check it against Go's checksum database.
find_go() {
	go_is_new_enough && return
	if [[ ! -x $tools/$fetched_go/bin/go ]]; then
		command -v go >/dev/null || install_packages golang-go
		say "fetching $fetched_go"
		local module
		module=golang.org/toolchain@v0.0.1-$fetched_go.linux-$(cd / && go env GOARCH)
		(cd / && go mod download "$module")
		mkdir -p "$tools"
		rm -rf "$tools/unpacking"
		cp -R --no-preserve=mode "$(cd / && go env GOMODCACHE)/$module" "$tools/unpacking"
		chmod +x "$tools"/unpacking/bin/* "$tools"/unpacking/pkg/tool/*/*
		# A module cannot hold other go.mod files, so they travel under another name.
		find "$tools/unpacking" -name _go.mod -execdir cp _go.mod go.mod ';'
		mv "$tools/unpacking" "$tools/$fetched_go"
	fi
	unset GOROOT
	export PATH=$tools/$fetched_go/bin:$PATH
}

prepare() {
	install_packages "${build_packages[@]}" "$@"
	find_go
	export CGO_ENABLED=1
}

build() {
	[[ -e bin/kiosk ]] || say "building; the first time takes some minutes"
	go build -tags "$desktop_tags" -o bin/kiosk ./cmd/kiosk
}

lint() {
	local tags linter
	linter=$tools/golangci-lint-$linter_version-$(go env GOVERSION)
	[[ -x $linter/golangci-lint ]] ||
		GOBIN=$linter go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$linter_version"
	for tags in "$desktop_tags" drm; do
		go vet -tags "$tags" ./...
		"$linter/golangci-lint" run --build-tags "$tags"
	done
	shellcheck build.sh .ci/run
	go mod tidy -diff
}

readonly caller=$OLDPWD command=${1:-build}
shift || true
case $command in
build)
	prepare
	build
	;;
run)
	prepare
	build
	kiosk=$PWD/bin/kiosk
	cd "$caller" # paths in the flags are the caller's
	exec "$kiosk" run "$@"
	;;
test)
	prepare "${test_packages[@]}"
	go test -tags "$desktop_tags" -timeout 60m "$@" ./...
	;;
lint)
	prepare "${lint_packages[@]}"
	lint
	;;
bench)
	prepare "${test_packages[@]}"
	go test -tags "$desktop_tags" -p 1 -run '^$' -bench . -timeout 60m "$@" ./... | grep -v '^?'
	;;
screenshots)
	prepare "${test_packages[@]}"
	go test -count 1 ./display/internal/e2e -run Screenshots -screenshots "$PWD/docs/images"
	;;
help | -h | --help)
	usage
	;;
*)
	say "unknown command: $command"
	usage >&2
	exit 2
	;;
esac
