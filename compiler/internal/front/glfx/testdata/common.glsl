#ifdef GL_FRAGMENT_SHADER
#define KILL discard
#else
#define KILL
#endif
