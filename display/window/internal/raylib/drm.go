//go:build !direct && drm

package raylib

import (
	"errors"

	rl "github.com/gen2brain/raylib-go/raylib"
)

// These stand in for raylib's shaders, which ask only for a precision that need not tell 1,920 pixels apart.
const (
	vertexShader = `
attribute vec3 vertexPosition;
attribute vec2 vertexTexCoord;
uniform mat4 mvp;
varying vec2 place;
void main() {
	place = vertexTexCoord;
	gl_Position = mvp * vec4(vertexPosition, 1.0);
}`
	fragmentShader = `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D texture0;
varying vec2 place;
void main() { gl_FragColor = texture2D(texture0, place); }`
)

// A drawer draws the texture as one rectangle, since OpenGL ES 2 has no way to copy it to the screen.
type drawer struct {
	shader rl.Shader
}

func (d *drawer) start(rl.Texture2D) error {
	d.shader = rl.LoadShaderFromMemory(vertexShader, fragmentShader)
	if !rl.IsShaderValid(d.shader) || d.shader.ID == rl.GetShaderIdDefault() {
		return errors.New("the graphics driver refused raylib's shader")
	}
	rl.BeginShaderMode(d.shader)
	rl.DisableColorBlend()
	return nil
}

func (d *drawer) draw(texture rl.Texture2D) {
	rl.SetMatrixProjection(rl.MatrixOrtho(0, float32(texture.Width), float32(texture.Height), 0, -1, 1))
	rl.DrawTexture(texture, 0, 0, rl.White)
	rl.DrawRenderBatchActive()
}

func (d *drawer) close() {
	rl.EndShaderMode()
	rl.UnloadShader(d.shader)
}
