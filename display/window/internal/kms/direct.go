//go:build drm && direct

package kms

var newPanelPresenter = newCopier
