# Cross-builds against another system's real headers with zig. Set ZIG and ZIG_TARGET. For a build
# that is never linked, ZIG_HEADERS_FROM names a prefix whose libraries lend their headers.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG ZIG_TARGET ZIG_HEADERS_FROM)

if(ZIG_TARGET MATCHES "freebsd")
  set(CMAKE_SYSTEM_NAME FreeBSD)
elseif(ZIG_TARGET MATCHES "netbsd")
  set(CMAKE_SYSTEM_NAME NetBSD)
else()
  set(CMAKE_SYSTEM_NAME Darwin)
  # Only installing needs this tool of Apple's.
  set(CMAKE_INSTALL_NAME_TOOL true)
  set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_LIST_DIR}/zig-macos.cmake)
endif()

set(CMAKE_C_COMPILER ${ZIG} cc -target ${ZIG_TARGET})
set(CMAKE_CXX_COMPILER ${ZIG} c++ -target ${ZIG_TARGET})
set(CMAKE_AR ${ZIG})
foreach(language C CXX)
  set(CMAKE_${language}_ARCHIVE_CREATE "<CMAKE_AR> ar qcs <TARGET> <OBJECTS>")
  set(CMAKE_${language}_ARCHIVE_FINISH "")
endforeach()
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)

# Nothing that is installed here was built for that system.
set(CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

if(ZIG_HEADERS_FROM)
  set(CMAKE_FIND_ROOT_PATH ${ZIG_HEADERS_FROM})
  set(CMAKE_PREFIX_PATH /)
  set(OPENSSL_CRYPTO_LIBRARY ${ZIG_HEADERS_FROM}/lib/libcrypto.so)
  set(ZLIB_LIBRARY ${ZIG_HEADERS_FROM}/lib/libz.so)
  # CMake's own probes must not link either: zig would spend minutes building libc++ for them.
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_C_FLAGS -c)
  set(CMAKE_CXX_FLAGS -c)
endif()
