// Compiles HLSL files with FXC or DXC. It is built for Windows and runs under Wine.
//
// Each line of standard input is a profile and a file name. For each, it writes
// NAME.ok with the disassembly (FXC only) or NAME.error with the compiler's messages.
// A profile of shader model 6 or later goes to DXC.
#define COBJMACROS
#include <d3dcompiler.h>
#include <stdio.h>
#include <windows.h>

// The parts of DXC's interfaces that are used, as tables of methods after IUnknown's three.
typedef struct { void **methods; } Object;
typedef struct { const void *text; SIZE_T size; UINT encoding; } DxcBuffer;
typedef HRESULT(WINAPI *Create)(const GUID *, const GUID *, Object **);
typedef HRESULT(WINAPI *Compile)(Object *, const DxcBuffer *, const WCHAR **, UINT32, void *, const GUID *, Object **);
typedef HRESULT(WINAPI *Get)(Object *, void *);

static const GUID compilerClass = {0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
static const GUID compiler3 = {0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
static const GUID operationResult = {0xcedb484a, 0xd4e9, 0x445a, {0xb9, 0x91, 0xca, 0x21, 0xca, 0x15, 0x7d, 0xc2}};

static void *load(const char *library, const char *function) {
  void *address = (void *)GetProcAddress(LoadLibraryA(library), function);
  if (!address) {
    fprintf(stderr, "cannot load %s from %s\n", function, library);
    exit(1);
  }
  return address;
}

static void report(const char *name, HRESULT status, ID3DBlob *text) {
  char path[300];
  snprintf(path, sizeof path, "%s.%s", name, SUCCEEDED(status) ? "ok" : "error");
  FILE *out = fopen(path, "wb");
  if (text) fwrite(ID3D10Blob_GetBufferPointer(text), 1, ID3D10Blob_GetBufferSize(text), out);
  fclose(out);
}

static void fxc(const char *profile, const char *name, const char *text, size_t size) {
  pD3DCompile compile = load("d3dcompiler_47.dll", "D3DCompile");
  pD3DDisassemble disassemble = load("d3dcompiler_47.dll", "D3DDisassemble");
  const UINT unboundedArrays = 1 << 20;
  ID3DBlob *code = NULL, *messages = NULL;
  HRESULT status = compile(text, size, name, NULL, NULL, "main", profile, unboundedArrays, 0, &code, &messages);
  if (SUCCEEDED(status)) disassemble(ID3D10Blob_GetBufferPointer(code), ID3D10Blob_GetBufferSize(code), 0, NULL, &messages);
  report(name, status, messages);
}

static void dxc(const char *profile, const char *name, const char *text, size_t size) {
  static Object *compiler;
  if (!compiler) ((Create)load("dxcompiler.dll", "DxcCreateInstance"))(&compilerClass, &compiler3, &compiler);
  WCHAR wide[16];
  mbstowcs(wide, profile, 16);
  const WCHAR *args[] = {L"-T", wide, L"-enable-16bit-types"};
  DxcBuffer source = {text, size, CP_UTF8};
  Object *result = NULL;
  ID3DBlob *messages = NULL; // an IDxcBlob has the same methods
  HRESULT status = ((Compile)compiler->methods[3])(compiler, &source, args, profile[5] >= '2' ? 3 : 2, NULL, &operationResult, &result);
  if (result) {
    ((Get)result->methods[3])(result, &status);
    ((Get)result->methods[5])(result, &messages);
  }
  report(name, status, messages);
}

static char name[256];

static LONG WINAPI giveUp(EXCEPTION_POINTERS *unused) {
  char path[300];
  snprintf(path, sizeof path, "%s.error", name);
  FILE *out = fopen(path, "wb");
  fputs("error: the compiler crashed or did not finish", out);
  fclose(out);
  return TerminateProcess(GetCurrentProcess(), 1);
}

static void CALLBACK timeOut(void *unused, BOOLEAN fired) { giveUp(NULL); }

int main(void) {
  const DWORD patience = 60 * 1000;
  char profile[16];
  while (scanf("%15s %255s", profile, name) == 2) {
    FILE *in = fopen(name, "rb");
    fseek(in, 0, SEEK_END);
    size_t size = ftell(in);
    char *text = malloc(size);
    rewind(in);
    fread(text, 1, size, in);
    fclose(in);
    HANDLE timer;
    CreateTimerQueueTimer(&timer, NULL, timeOut, NULL, patience, 0, 0);
    SetUnhandledExceptionFilter(giveUp);
    (profile[3] >= '6' ? dxc : fxc)(profile, name, text, size);
    DeleteTimerQueueTimer(NULL, timer, NULL);
    free(text);
  }
  return 0;
}
