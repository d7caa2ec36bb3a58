// Links and runs GLSL and ESSL programs on Mesa's software driver, through surfaceless EGL.
//
//   input    = job...
//   job      = action es count width height drawBuffer n shader{n} n uniform{n} n resource{n} geometry
//   shader   = type blob
//   uniform  = blob(name) blob(floats)
//   resource = descriptorType binding image blob(name) blob
//   image    = width height shape layers levels isDepth
//   geometry = firstVertex firstInstance instances depthTest n blob(attribute){n}
//   blob     = size byte{size}
//   output   = (blob(log) blob(data))...     the log is empty unless the job failed
//
// Numbers are 32-bit words. The data is the first storage buffer, or the picture.
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINK, DISPATCH, DRAW };
enum { COMBINED_TEXTURE = 1, STORAGE_IMAGE = 3, UNIFORM_BUFFER = 6, STORAGE_BUFFER = 7 };
enum { SECONDS_PER_JOB = 120, MAX_NAME = 1024 };

typedef struct { uint32_t size; char *data; } Blob;
typedef struct { uint32_t width, height, shape, layers, levels, isDepth; } Image;
typedef struct { uint32_t firstVertex, firstInstance, instances, depthTest, attributes; } Geometry;

static EGLDisplay display;
static char failure[1 << 14];

static void die(const char *why) {
  fprintf(stderr, "failed: %s\n", why);
  exit(1);
}

static uint32_t readWord(void) {
  uint32_t word;
  if (fread(&word, 4, 1, stdin) != 1) die("short input");
  return word;
}

static Blob readBlob(void) {
  Blob b = {readWord(), NULL};
  b.data = calloc(b.size + 1, 1);
  if (!b.data || fread(b.data, 1, b.size, stdin) != b.size) die("short input");
  return b;
}

static void writeBlob(const void *data, uint32_t size) {
  fwrite(&size, 4, 1, stdout);
  fwrite(data, 1, size, stdout);
}

// The desktop context is a compatibility one, which alone takes GLSL 1.10.
static void useContext(int es) {
  static EGLContext contexts[2];
  eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
  const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION, es ? 3 : 2, EGL_NONE};
  if (!contexts[es]) contexts[es] = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
  if (!contexts[es] || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, contexts[es])) die("no OpenGL context");
}

static GLuint readProgram(void) {
  GLuint program = glCreateProgram();
  GLint ok;
  for (uint32_t n = readWord(); n > 0; n--) {
    GLuint shader = glCreateShader(readWord());
    const char *source = readBlob().data;
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &ok);
    if (!ok && !*failure) glGetShaderInfoLog(shader, sizeof failure, NULL, failure);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  glGetProgramiv(program, GL_LINK_STATUS, &ok);
  if (!ok && !*failure) glGetProgramInfoLog(program, sizeof failure, NULL, failure);
  if (!ok && !*failure) strcpy(failure, "the program does not link");
  if (ok) glUseProgram(program);
  return program;
}

// setUniform ignores a name that the program does not use, as OpenGL does.
static void setUniform(GLuint program, const char *name, Blob value) {
  GLint at = glGetUniformLocation(program, name), type = 0, ints[64];
  GLuint index = glGetProgramResourceIndex(program, GL_UNIFORM, name);
  if (at < 0) return;
  if (index != GL_INVALID_INDEX) glGetActiveUniformsiv(program, 1, &index, GL_UNIFORM_TYPE, &type);
  const float *v = (const float *)value.data;
  GLsizei n = value.size / 4;
  for (int i = 0; i < n && i < 64; i++) ints[i] = (GLint)v[i];
  switch (type) {
  case GL_FLOAT: glUniform1fv(at, n, v); break;
  case GL_FLOAT_VEC2: glUniform2fv(at, n / 2, v); break;
  case GL_FLOAT_VEC3: glUniform3fv(at, n / 3, v); break;
  case GL_FLOAT_VEC4: glUniform4fv(at, n / 4, v); break;
  case GL_FLOAT_MAT2: glUniformMatrix2fv(at, n / 4, GL_FALSE, v); break;
  case GL_FLOAT_MAT3: glUniformMatrix3fv(at, n / 9, GL_FALSE, v); break;
  case GL_FLOAT_MAT4: glUniformMatrix4fv(at, n / 16, GL_FALSE, v); break;
  case GL_INT: case GL_BOOL: glUniform1iv(at, n < 64 ? n : 64, ints); break;
  case GL_INT_VEC2: glUniform2iv(at, 1, ints); break;
  case GL_UNSIGNED_INT: glUniform1ui(at, ints[0]); break;
  default: snprintf(failure, sizeof failure, "cannot set the uniform %s, of type %#x", name, type);
  }
}

static uint32_t shrunk(uint32_t size, uint32_t level) { return size >> level ? size >> level : 1; }

static GLuint newTexture(Image image, const char *rows) {
  static const GLenum targets[] = {GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_CUBE_MAP_ARRAY};
  GLenum target = targets[image.shape], stored = image.isDepth ? GL_DEPTH_COMPONENT16 : GL_RGBA8;
  GLenum format = image.isDepth ? GL_DEPTH_COMPONENT : GL_RGBA, type = image.isDepth ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE;
  int isFlat = target == GL_TEXTURE_2D || target == GL_TEXTURE_CUBE_MAP;
  GLuint texture;
  glGenTextures(1, &texture);
  glBindTexture(target, texture);
  if (isFlat) glTexStorage2D(target, image.levels, stored, image.width, image.height);
  else glTexStorage3D(target, image.levels, stored, image.width, image.height, image.layers);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  for (uint32_t level = 0; rows && level < image.levels; level++) {
    uint32_t width = shrunk(image.width, level), height = shrunk(image.height, level);
    uint32_t layers = target == GL_TEXTURE_3D ? shrunk(image.layers, level) : image.layers;
    for (uint32_t i = 0; i < layers; i++, rows += (image.isDepth ? 2 : 4) * width * height) {
      GLenum face = target == GL_TEXTURE_2D ? target : GL_TEXTURE_CUBE_MAP_POSITIVE_X + i;
      if (isFlat) glTexSubImage2D(face, level, 0, 0, width, height, format, type, rows);
      else glTexSubImage3D(target, level, 0, 0, i, width, height, 1, format, type, rows);
    }
  }
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
  glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  if (image.isDepth) glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  return texture;
}

static GLuint newBuffer(GLenum target, const void *data, GLsizeiptr size) {
  GLuint buffer;
  glGenBuffers(1, &buffer);
  glBindBuffer(target, buffer);
  glBufferData(target, size, data, GL_DYNAMIC_COPY);
  return buffer;
}

// readResources binds each resource, also by its name if it has one, and returns the first storage buffer.
static GLuint readResources(GLuint program, uint32_t *firstSize) {
  GLuint first = 0;
  for (uint32_t n = readWord(); n > 0; n--) {
    uint32_t kind = readWord(), binding = readWord();
    Image image;
    if (fread(&image, sizeof image, 1, stdin) != 1) die("short input");
    Blob name = readBlob(), contents = readBlob();
    if (*failure) continue;
    if (kind == UNIFORM_BUFFER || kind == STORAGE_BUFFER) {
      GLenum target = kind == UNIFORM_BUFFER ? GL_UNIFORM_BUFFER : GL_SHADER_STORAGE_BUFFER;
      GLuint buffer = newBuffer(target, contents.data, contents.size), block = glGetUniformBlockIndex(program, name.data);
      glBindBufferBase(target, binding, buffer);
      if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, binding);
      if (kind == STORAGE_BUFFER && !first) first = buffer, *firstSize = contents.size;
      continue;
    }
    glActiveTexture(GL_TEXTURE0 + binding);
    GLuint texture = newTexture(image, contents.data);
    if (kind == STORAGE_IMAGE) glBindImageTexture(binding, texture, 0, GL_FALSE, 0, GL_READ_WRITE, GL_RGBA8);
    else glUniform1i(glGetUniformLocation(program, name.data), binding);
  }
  return first;
}

// readGeometry binds the attributes in a new vertex array.
static Geometry readGeometry(void) {
  Geometry g;
  GLuint array;
  if (fread(&g, sizeof g, 1, stdin) != 1) die("short input");
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  for (uint32_t i = 0; i < g.attributes; i++) {
    Blob values = readBlob();
    newBuffer(GL_ARRAY_BUFFER, values.data, values.size);
    glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(i);
  }
  return g;
}

// Without attributes, draw gives every vertex input the corners of a triangle that covers the picture.
static void *draw(GLuint program, uint32_t vertices, uint32_t width, uint32_t height, uint32_t drawBuffer, Geometry g) {
  static const float corners[] = {-1, -1, 3, -1, -1, 3};
  GLuint framebuffer;
  glActiveTexture(GL_TEXTURE31);
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + drawBuffer, GL_TEXTURE_2D, newTexture((Image){width, height, 0, 1, 1, 0}, NULL), 0);
  GLenum buffers[8] = {GL_NONE};
  buffers[drawBuffer] = GL_COLOR_ATTACHMENT0 + drawBuffer;
  glDrawBuffers(drawBuffer + 1, buffers);
  glReadBuffer(buffers[drawBuffer]);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, newTexture((Image){width, height, 0, 1, 1, 1}, NULL), 0);
  newBuffer(GL_ARRAY_BUFFER, corners, sizeof corners);
  GLint inputs, size;
  glGetProgramiv(program, GL_ACTIVE_ATTRIBUTES, &inputs);
  for (GLint i = 0; i < inputs && !g.attributes; i++) {
    char name[MAX_NAME];
    GLenum type;
    glGetActiveAttrib(program, i, sizeof name, NULL, &size, &type, name);
    GLint at = glGetAttribLocation(program, name);
    if (at < 0) continue;
    glVertexAttribPointer(at, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(at);
  }
  glViewport(0, 0, width, height);
  glFrontFace(GL_CW);
  (g.depthTest ? glEnable : glDisable)(GL_DEPTH_TEST);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glDrawArraysInstancedBaseInstance(GL_TRIANGLES, g.firstVertex, vertices, g.instances, g.firstInstance);
  void *pixels = malloc(4 * width * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  return pixels;
}

static void runJob(uint32_t action) {
  alarm(SECONDS_PER_JOB);
  *failure = 0;
  useContext(readWord() != 0);
  uint32_t count = readWord(), width = readWord(), height = readWord(), drawBuffer = readWord(), size = 0;
  GLuint program = readProgram();
  for (uint32_t n = readWord(); n > 0; n--) {
    Blob name = readBlob(), value = readBlob();
    if (!*failure) setUniform(program, name.data, value);
  }
  GLuint results = readResources(program, &size);
  Geometry geometry = readGeometry();
  void *data = NULL;
  if (!*failure && action == DISPATCH) {
    glDispatchCompute(count, 1, 1);
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, results);
    data = glMapBufferRange(GL_SHADER_STORAGE_BUFFER, 0, size, GL_MAP_READ_BIT);
  } else if (!*failure && action == DRAW) {
    data = draw(program, count, width, height, drawBuffer, geometry), size = 4 * width * height;
  }
  GLenum error = glGetError();
  if (error && !*failure) snprintf(failure, sizeof failure, "OpenGL error %#x", error);
  writeBlob(failure, strlen(failure));
  writeBlob(data, data ? size : 0);
  fflush(stdout);
  glUseProgram(0);
  glDeleteProgram(program);
}

int main(void) {
  display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
  if (!eglInitialize(display, NULL, NULL)) die("no surfaceless EGL display");
  for (uint32_t action; fread(&action, 4, 1, stdin) == 1;) runJob(action);
  return 0;
}
