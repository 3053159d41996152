# zig knows no -bundle. A dynamic library loads just as well.
set(CMAKE_SHARED_MODULE_CREATE_CXX_FLAGS -dynamiclib)
