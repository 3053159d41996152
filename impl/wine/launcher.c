/* loopjs as a Wine program. QuickJS is packaged only for Linux, so the host stays a Linux library,
 * and this Winelib program lends it what it needs to load a Windows adapter. */
#include <dlfcn.h>
#include <stdio.h>
#include <windows.h>

#include "entry.h"

static int argument_count;
static char** arguments;

static void* load_symbol(const char* unix_path, const char* symbol, unsigned* error) {
  WCHAR* const path = wine_get_dos_file_name(unix_path);
  const HMODULE library = LoadLibraryW(path);
  *error = library == NULL ? GetLastError() : 0;
  HeapFree(GetProcessHeap(), 0, path);
  return library == NULL ? NULL : (void*)GetProcAddress(library, symbol);
}

struct ThreadCall {
  void (*body)(void* user);
  void* user;
};

static DWORD WINAPI run_thread(void* given) {
  const struct ThreadCall call = *(struct ThreadCall*)given;
  HeapFree(GetProcessHeap(), 0, given);
  call.body(call.user);
  return 0;
}

static void start_thread(void (*body)(void* user), void* user) {
  struct ThreadCall* const call =
      HeapAlloc(GetProcessHeap(), HEAP_GENERATE_EXCEPTIONS, sizeof *call);
  *call = (struct ThreadCall){body, user};
  CloseHandle(CreateThread(NULL, 0, run_thread, call, 0, NULL));
}

static DWORD WINAPI run_host(void* entry) {
  ExitProcess(((HostEntry*)entry)(load_symbol, start_thread, argument_count, arguments));
}

/* main() would get its arguments in a Windows code page, which spoils paths beyond ASCII. */
static char* as_linux_wrote_it(const WCHAR* argument) {
  const int size = WideCharToMultiByte(CP_UNIXCP, 0, argument, -1, NULL, 0, NULL, NULL);
  char* const bytes = HeapAlloc(GetProcessHeap(), HEAP_GENERATE_EXCEPTIONS, size);
  WideCharToMultiByte(CP_UNIXCP, 0, argument, -1, bytes, size, NULL, NULL);
  return bytes;
}

int wmain(int argc, WCHAR** argv) {
  argument_count = argc;
  arguments = HeapAlloc(GetProcessHeap(), HEAP_GENERATE_EXCEPTIONS, (argc + 1) * sizeof(char*));
  for (int i = 0; i < argc; ++i) arguments[i] = as_linux_wrote_it(argv[i]);
  arguments[argc] = NULL;

  void* const host = dlopen("$ORIGIN/libloopjs_wine_host.so", RTLD_NOW);
  if (host == NULL) {
    fprintf(stderr, "loopjs: %s\n", dlerror());
    return 2;
  }
  const HANDLE thread =
      CreateThread(NULL, host_stack_bytes, run_host, dlsym(host, "run_under_wine"),
                   STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  if (thread != NULL) WaitForSingleObject(thread, INFINITE);
  return 2;
}
