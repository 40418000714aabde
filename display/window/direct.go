//go:build direct

package window

// Display names what presents the picture in this build.
const Display = "direct"
