// Package e2e tests and measures the real program in a real window, under Xvfb.
package e2e
