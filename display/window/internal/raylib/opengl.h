// These are the few calls that raylib-go has no binding for.
// Each loader is the function that finds OpenGL's functions by name.

#include <stddef.h>

void rlLoadExtensions(void *loader);

enum { TEXTURE_2D = 0x0DE1, UNSIGNED_BYTE = 0x1401, RGBA = 0x1908, BGRA = 0x80E1 };

// glTexImage2D and glTexSubImage2D both have this type.
typedef void texture_function(unsigned, int, int, int, int, int, unsigned, unsigned, const void *);

static inline void *find(void *loader, const char *name) {
	void *(*by_name)(const char *) = loader;
	return by_name(name);
}

static inline void allocate_texture(void *loader, int stored_as, int width, int height) {
	texture_function *allocate = find(loader, "glTexImage2D");
	allocate(TEXTURE_2D, 0, stored_as, width, height, 0, BGRA, UNSIGNED_BYTE, NULL);
}

static inline void send_rows(void *loader, int top, int width, int height, const void *pixels) {
	texture_function *send = find(loader, "glTexSubImage2D");
	send(TEXTURE_2D, 0, 0, top, width, height, BGRA, UNSIGNED_BYTE, pixels);
}

// Not every OpenGL 2.1 has this call.
static inline void release_shader_compiler(void *loader) {
	void (*release)(void) = find(loader, "glReleaseShaderCompiler");
	if (release != NULL) {
		release();
	}
}
