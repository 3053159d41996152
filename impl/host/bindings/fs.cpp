// File operations, one for each trip to the pool. Each takes a callback, or undefined, first.
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdlib>

#include "io/blocking.hpp"
#include "io/system_errors.hpp"

namespace loopcheck::host {
namespace {

using Path = const std::string&;

template <class Call>
int64_t uninterrupted(Call call) {
  int64_t result = call();
  while (result < 0 && errno == EINTR) result = call();
  return checked(result);
}

Outcome open_file(Path path, int flags, mode_t mode) {
  return uninterrupted([&] { return open(path.c_str(), flags | O_CLOEXEC, mode); });
}

// A negative position means the file's own.
Outcome read_file(int fd, Bytes into, int64_t position) {
  return uninterrupted([&] {
    return position < 0 ? read(fd, into.data(), into.size())
                        : pread(fd, into.data(), into.size(), position);
  });
}

Outcome write_file(int fd, Bytes from, int64_t position) {
  int64_t total = 0;
  do {
    const Bytes rest = from.subspan(total);
    const int64_t count = uninterrupted([&] {
      return position < 0 ? write(fd, rest.data(), rest.size())
                          : pwrite(fd, rest.data(), rest.size(), position + total);
    });
    if (count <= 0) return total > 0 ? total : count;
    total += count;
  } while (total < std::ssize(from));
  return total;
}

Outcome stat_fields(int result, const struct stat& info) {
  if (result < 0) return checked(result);
  const auto numbers = [](auto... fields) { return std::vector{static_cast<double>(fields)...}; };
  return numbers(info.st_dev, info.st_mode, info.st_nlink, info.st_uid, info.st_gid, info.st_rdev,
                 info.st_blksize, info.st_ino, info.st_size, info.st_blocks, info.st_atim.tv_sec,
                 info.st_atim.tv_nsec, info.st_mtim.tv_sec, info.st_mtim.tv_nsec,
                 info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

template <int Flags>
Outcome stat_path(Path path) {
  struct stat info{};
  return stat_fields(fstatat(AT_FDCWD, path.c_str(), &info, Flags), info);
}

Outcome stat_file(int fd) {
  struct stat info{};
  return stat_fields(fstat(fd, &info), info);
}

// Sorted names. Each starts with one more character: its type, as bits 12 to 15 of a mode, + 'a'.
Outcome list_folder(Path path, bool with_types) {
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) return checked(-1);
  std::vector<std::string> names;
  while (const dirent* entry = readdir(folder)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  std::ranges::sort(names);
  for (std::string& name : names) {
    struct stat info{};
    if (with_types) fstatat(dirfd(folder), name.c_str(), &info, AT_SYMLINK_NOFOLLOW);
    name.insert(0, 1, static_cast<char>('a' + ((info.st_mode & S_IFMT) >> 12)));
  }
  closedir(folder);
  return names;
}

int64_t copy_content(int source, int target, const struct stat& info) {
  struct stat other{};
  if (fstat(target, &other) < 0) return checked(-1);
  if (other.st_dev == info.st_dev && other.st_ino == info.st_ino) return 0;
  if (ftruncate(target, 0) < 0 || fchmod(target, info.st_mode) < 0) return checked(-1);
  std::vector<char> block(size_t{1} << 18);
  for (;;) {
    const int64_t count = std::get<int64_t>(read_file(source, block, -1));
    if (count <= 0) return count;
    for (Bytes rest(block.data(), count); !rest.empty();) {
      const int64_t written = std::get<int64_t>(write_file(target, rest, -1));
      if (written < 0) return written;
      rest = rest.subspan(written);
    }
  }
}

Outcome copy_file(Path from, Path to, bool exclusive) {
  const int source = open(from.c_str(), O_RDONLY | O_CLOEXEC);
  if (source < 0) return checked(source);
  struct stat info{};
  fstat(source, &info);
  const int flags = O_WRONLY | O_CREAT | O_CLOEXEC | (exclusive ? O_EXCL : 0);
  errno = EISDIR;
  const int target = S_ISDIR(info.st_mode) ? -1 : open(to.c_str(), flags, info.st_mode);
  const int64_t status = target < 0 ? checked(target) : copy_content(source, target, info);
  if (target >= 0) close(target);
  close(source);
  return status;
}

Outcome make_temporary_folder(Path pattern) {
  std::string path = pattern;
  if (mkdtemp(path.data()) == nullptr) return checked(-1);
  return path;
}

Outcome read_link(Path path) {
  char target[PATH_MAX];
  const ssize_t size = readlink(path.c_str(), target, sizeof target);
  if (size < 0) return checked(size);
  return std::string(target, size);
}

Outcome real_path(Path path) {
  char resolved[PATH_MAX];
  if (realpath(path.c_str(), resolved) == nullptr) return checked(-1);
  return std::string(resolved);
}

Outcome set_times(Path path, double accessed_s, double modified_s) {
  const auto split = [](double seconds) {
    const double whole = std::floor(seconds);
    return timeval{static_cast<time_t>(whole), static_cast<suseconds_t>((seconds - whole) * 1e6)};
  };
  const timeval times[] = {split(accessed_s), split(modified_s)};
  return checked(utimes(path.c_str(), times));
}

const char* plain(Path path) { return path.c_str(); }
int64_t plain(int64_t number) { return number; }

// A system call that needs nothing but its arguments.
template <auto Call, class... Parameters>
Outcome direct(Parameters... arguments) {
  return checked(Call(plain(arguments)...));
}

template <auto Operation>
struct Blocking;

template <class... Parameters, Outcome (*Operation)(Parameters...)>
struct Blocking<Operation> {
  template <class>
  using AsValue = const Value&;

  // A callback may name its request in a `kind` property: 1 for a promise's, 2 for a close.
  static Value call(const Value& callback, AsValue<Parameters>... arguments) {
    static constexpr const char* request_kinds[] = {"FSReqCallback", "FSReqPromise", "CloseReq"};
    const int64_t kind = callback.is_function() ? callback.get("kind").to_integer() : 0;
    constexpr bool lends_memory = (std::same_as<Parameters, Bytes> || ...);
    return run_blocking(
        {request_kinds[kind], "fs"},
        [... values = convert::from<Parameters>(arguments)] { return Operation(values...); },
        callback, lends_memory ? Value::array({arguments...}) : Value());
  }
};

Value constants() {
  return Value::object({
      NAMED(F_OK),     NAMED(R_OK),    NAMED(W_OK),       NAMED(X_OK),          NAMED(O_RDONLY),
      NAMED(O_WRONLY), NAMED(O_RDWR),  NAMED(O_CREAT),    NAMED(O_EXCL),        NAMED(O_TRUNC),
      NAMED(O_APPEND), NAMED(O_SYNC),  NAMED(O_NONBLOCK), NAMED(O_NOFOLLOW),    NAMED(O_DIRECTORY),
      NAMED(S_IFMT),   NAMED(S_IFREG), NAMED(S_IFDIR),    NAMED(S_IFCHR),       NAMED(S_IFBLK),
      NAMED(S_IFIFO),  NAMED(S_IFLNK), NAMED(S_IFSOCK),   {"COPYFILE_EXCL", 1},
  });
}

template <auto Operation>
void add(Exports& exports, const char* name) {
  exports.function<&Blocking<Operation>::call>(name);
}

}  // namespace

void bind_fs(Exports& exports) {
  add<&open_file>(exports, "open");
  add<&read_file>(exports, "read");
  add<&write_file>(exports, "write");
  add<&stat_path<0>>(exports, "stat");
  add<&stat_path<AT_SYMLINK_NOFOLLOW>>(exports, "lstat");
  add<&stat_file>(exports, "fstat");
  add<&list_folder>(exports, "scandir");
  add<&copy_file>(exports, "copyfile");
  add<&make_temporary_folder>(exports, "mkdtemp");
  add<&read_link>(exports, "readlink");
  add<&real_path>(exports, "realpath");
  add<&set_times>(exports, "utime");
  add<&direct<close, int>>(exports, "close");
  add<&direct<fsync, int>>(exports, "fsync");
  add<&direct<fsync, int>>(exports, "fdatasync");
  add<&direct<ftruncate, int, int64_t>>(exports, "ftruncate");
  add<&direct<fchmod, int, int>>(exports, "fchmod");
  add<&direct<chmod, Path, int>>(exports, "chmod");
  add<&direct<access, Path, int>>(exports, "access");
  add<&direct<mkdir, Path, int>>(exports, "mkdir");
  add<&direct<rmdir, Path>>(exports, "rmdir");
  add<&direct<unlink, Path>>(exports, "unlink");
  add<&direct<rename, Path, Path>>(exports, "rename");
  add<&direct<link, Path, Path>>(exports, "link");
  add<&direct<symlink, Path, Path>>(exports, "symlink");

  exports.value("constants", constants());
}

}  // namespace loopcheck::host
