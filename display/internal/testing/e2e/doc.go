// Package e2e tests and measures the real program in a real window under Xvfb, and as a package in a virtual machine.
package e2e
