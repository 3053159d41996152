/* Between the Winelib launcher and the host library. */
#pragma once

/* NOLINTBEGIN(modernize-use-using): this is C. */
/* Null when the DLL lacks `symbol`, or when it does not load, and `*error` is then not zero. */
typedef void* LoadSymbol(const char* unix_path, const char* symbol, unsigned* error);
/* The host runs on a thread with this much stack, since Wine's main thread has little. */
enum { host_stack_bytes = 8 << 20 };
/* A DLL can be called only from a thread that Wine made. */
typedef void StartWineThread(void (*body)(void* user), void* user);
typedef int HostEntry(LoadSymbol* load_symbol, StartWineThread* start_thread, int argc,
                      char** argv);
/* NOLINTEND(modernize-use-using) */
