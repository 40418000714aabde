//go:build direct && !drm

package sdl

func newPanelPresenter() presenter { return &copier{} }
