// uv_fs_t. A request with a callback is libuv's synchronous call, run as a job. The call gets a
// request of its own, because it rewrites fields that the caller may read meanwhile.
#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

#include "work.hpp"

namespace uv_layer {
namespace {

// Arguments that the caller need not keep, and that the request therefore copies.
struct Path {
  const char* text;
};
struct NewPath {
  const char* text;
};
struct Buffers {
  const uv_buf_t* list;
  unsigned count;
};

// An argument as it was given.
const char* given(Path path) { return path.text; }
const char* given(NewPath path) { return path.text; }
const uv_buf_t* given(Buffers buffers) { return buffers.list; }
auto given(auto value) { return value; }

char* copy_of(const char* text) {
  const size_t size = std::strlen(text) + 1;
  return static_cast<char*>(std::memcpy(new char[size], text, size));
}

// An argument in a form that lasts until uv_fs_req_cleanup().
const char* kept(uv_fs_t* request, Path path) { return request->path = copy_of(path.text); }
const char* kept(uv_fs_t* request, NewPath path) { return request->new_path = copy_of(path.text); }
const uv_buf_t* kept(uv_fs_t* request, Buffers buffers) {
  const bool fit = buffers.count <= std::size(request->bufsml);
  request->bufs = fit ? request->bufsml : new uv_buf_t[buffers.count];
  std::copy_n(buffers.list, buffers.count, request->bufs);
  return request->bufs;
}
uv_dir_t* kept(uv_fs_t* request, uv_dir_t* directory) {
  request->ptr = directory;
  return directory;
}
auto kept(uv_fs_t* /*request*/, auto value) { return value; }

// Callers of read and write may leave out uv_fs_req_cleanup(), so these go before the callback.
void release_buffers(uv_fs_t* request) {
  if (request->bufs != request->bufsml) delete[] request->bufs;
  request->bufs = nullptr;
}

// Moves the outcome to the caller's request, with whatever libuv allocated for it.
void take_outcome(uv_fs_t* request, uv_fs_t& call) {
  request->result = call.result;
  request->ptr = std::exchange(call.ptr, nullptr);
  if (request->ptr == &call.statbuf) {
    request->statbuf = call.statbuf;
    request->ptr = &request->statbuf;
  }
  if (call.fs_type == UV_FS_MKDTEMP || call.fs_type == UV_FS_MKSTEMP) {
    // The name is no longer than its template.
    if (call.path != nullptr)
      std::memcpy(const_cast<char*>(request->path), call.path, std::strlen(call.path) + 1);
    LIBUV(uv_fs_req_cleanup)(&call);
  }
}

template <class BoundCall>
void run(uv_fs_t* request) {
  uv_fs_t call;
  const int status = (*std::launder(reinterpret_cast<BoundCall*>(request->reserved)))(&call);
  if (status < 0) call.result = status;
  take_outcome(request, call);
}

void finish(uv_fs_t* request, int status) {
  if (status != 0) request->result = status;
  release_buffers(request);
  request->cb(request);
}

// A request and what every file function takes with it.
struct FileRequest {
  // Calls libuv's `function` with `arguments`: now if there is no callback, and else on the pool.
  int start(auto function, auto... arguments) const {
    if (on_done == nullptr) return function(loop, request, given(arguments)..., nullptr);
    if (request == nullptr) return UV_EINVAL;
    init();
    return submit_call([function, ... lasting = kept(request, arguments)](uv_fs_t* call) {
      return function(nullptr, call, lasting..., nullptr);
    });
  }

  // For arguments that libuv refuses before it does anything.
  int refuse() const {
    if (request != nullptr) init();
    return UV_EINVAL;
  }

  void init() const {
    request->type = UV_FS;
    request->fs_type = type;
    request->loop = loop;
    request->cb = on_done;
    request->result = 0;
    request->ptr = nullptr;
    request->path = request->new_path = nullptr;
    request->bufs = nullptr;
    request->nbufs = 0;  // uv_fs_scandir_next() counts in it.
    set_job(request->work_req, nullptr);
  }

  template <class BoundCall>
  int submit_call(BoundCall call) const {
    static_assert(sizeof call <= sizeof request->reserved);
    new (static_cast<void*>(request->reserved)) BoundCall(call);
    return submit<run<BoundCall>, finish>(request);
  }

  uv_fs_type type;
  uv_loop_t* loop;
  uv_fs_t* request;
  uv_fs_cb on_done;
};

}  // namespace
}  // namespace uv_layer

using namespace uv_layer;

void uv_fs_req_cleanup(uv_fs_t* request) {
  if (request != nullptr && request->cb != nullptr) {
    delete[] std::exchange(request->path, nullptr);
    delete[] std::exchange(request->new_path, nullptr);
    release_buffers(request);
  }
  LIBUV(uv_fs_req_cleanup)(request);
}

int uv_fs_access(uv_loop_t* loop, uv_fs_t* req, const char* path, int mode, uv_fs_cb cb) {
  return FileRequest{UV_FS_ACCESS, loop, req, cb}.start(LIBUV(uv_fs_access), Path{path}, mode);
}

int uv_fs_chmod(uv_loop_t* loop, uv_fs_t* req, const char* path, int mode, uv_fs_cb cb) {
  return FileRequest{UV_FS_CHMOD, loop, req, cb}.start(LIBUV(uv_fs_chmod), Path{path}, mode);
}

int uv_fs_chown(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_uid_t uid, uv_gid_t gid,
                uv_fs_cb cb) {
  return FileRequest{UV_FS_CHOWN, loop, req, cb}.start(LIBUV(uv_fs_chown), Path{path}, uid, gid);
}

int uv_fs_close(uv_loop_t* loop, uv_fs_t* req, uv_file file, uv_fs_cb cb) {
  return FileRequest{UV_FS_CLOSE, loop, req, cb}.start(LIBUV(uv_fs_close), file);
}

int uv_fs_closedir(uv_loop_t* loop, uv_fs_t* req, uv_dir_t* directory, uv_fs_cb cb) {
  const FileRequest request = {UV_FS_CLOSEDIR, loop, req, cb};
  if (directory == nullptr) return request.refuse();
  return request.start(LIBUV(uv_fs_closedir), directory);
}

int uv_fs_copyfile(uv_loop_t* loop, uv_fs_t* req, const char* path, const char* new_path, int flags,
                   uv_fs_cb cb) {
  constexpr int known_flags =
      UV_FS_COPYFILE_EXCL | UV_FS_COPYFILE_FICLONE | UV_FS_COPYFILE_FICLONE_FORCE;
  const FileRequest request = {UV_FS_COPYFILE, loop, req, cb};
  if ((flags & ~known_flags) != 0) return request.refuse();
  return request.start(LIBUV(uv_fs_copyfile), Path{path}, NewPath{new_path}, flags);
}

int uv_fs_fchmod(uv_loop_t* loop, uv_fs_t* req, uv_file file, int mode, uv_fs_cb cb) {
  return FileRequest{UV_FS_FCHMOD, loop, req, cb}.start(LIBUV(uv_fs_fchmod), file, mode);
}

int uv_fs_fchown(uv_loop_t* loop, uv_fs_t* req, uv_file file, uv_uid_t uid, uv_gid_t gid,
                 uv_fs_cb cb) {
  return FileRequest{UV_FS_FCHOWN, loop, req, cb}.start(LIBUV(uv_fs_fchown), file, uid, gid);
}

int uv_fs_fdatasync(uv_loop_t* loop, uv_fs_t* req, uv_file file, uv_fs_cb cb) {
  return FileRequest{UV_FS_FDATASYNC, loop, req, cb}.start(LIBUV(uv_fs_fdatasync), file);
}

int uv_fs_fstat(uv_loop_t* loop, uv_fs_t* req, uv_file file, uv_fs_cb cb) {
  return FileRequest{UV_FS_FSTAT, loop, req, cb}.start(LIBUV(uv_fs_fstat), file);
}

int uv_fs_fsync(uv_loop_t* loop, uv_fs_t* req, uv_file file, uv_fs_cb cb) {
  return FileRequest{UV_FS_FSYNC, loop, req, cb}.start(LIBUV(uv_fs_fsync), file);
}

int uv_fs_ftruncate(uv_loop_t* loop, uv_fs_t* req, uv_file file, int64_t size, uv_fs_cb cb) {
  return FileRequest{UV_FS_FTRUNCATE, loop, req, cb}.start(LIBUV(uv_fs_ftruncate), file, size);
}

int uv_fs_futime(uv_loop_t* loop, uv_fs_t* req, uv_file file, double atime, double mtime,
                 uv_fs_cb cb) {
  return FileRequest{UV_FS_FUTIME, loop, req, cb}.start(LIBUV(uv_fs_futime), file, atime, mtime);
}

int uv_fs_lchown(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_uid_t uid, uv_gid_t gid,
                 uv_fs_cb cb) {
  return FileRequest{UV_FS_LCHOWN, loop, req, cb}.start(LIBUV(uv_fs_lchown), Path{path}, uid, gid);
}

int uv_fs_link(uv_loop_t* loop, uv_fs_t* req, const char* path, const char* new_path, uv_fs_cb cb) {
  return FileRequest{UV_FS_LINK, loop, req, cb}.start(LIBUV(uv_fs_link), Path{path},
                                                      NewPath{new_path});
}

int uv_fs_lstat(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_LSTAT, loop, req, cb}.start(LIBUV(uv_fs_lstat), Path{path});
}

int uv_fs_lutime(uv_loop_t* loop, uv_fs_t* req, const char* path, double atime, double mtime,
                 uv_fs_cb cb) {
  return FileRequest{UV_FS_LUTIME, loop, req, cb}.start(LIBUV(uv_fs_lutime), Path{path}, atime,
                                                        mtime);
}

int uv_fs_mkdir(uv_loop_t* loop, uv_fs_t* req, const char* path, int mode, uv_fs_cb cb) {
  return FileRequest{UV_FS_MKDIR, loop, req, cb}.start(LIBUV(uv_fs_mkdir), Path{path}, mode);
}

int uv_fs_mkdtemp(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_MKDTEMP, loop, req, cb}.start(LIBUV(uv_fs_mkdtemp), Path{path});
}

int uv_fs_mkstemp(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_MKSTEMP, loop, req, cb}.start(LIBUV(uv_fs_mkstemp), Path{path});
}

int uv_fs_open(uv_loop_t* loop, uv_fs_t* req, const char* path, int flags, int mode, uv_fs_cb cb) {
  return FileRequest{UV_FS_OPEN, loop, req, cb}.start(LIBUV(uv_fs_open), Path{path}, flags, mode);
}

int uv_fs_opendir(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_OPENDIR, loop, req, cb}.start(LIBUV(uv_fs_opendir), Path{path});
}

int uv_fs_read(uv_loop_t* loop, uv_fs_t* req, uv_file file, const uv_buf_t buffers[],
               unsigned count, int64_t offset, uv_fs_cb cb) {
  const FileRequest request = {UV_FS_READ, loop, req, cb};
  if (buffers == nullptr || count == 0) return request.refuse();
  return request.start(LIBUV(uv_fs_read), file, Buffers{buffers, count}, count, offset);
}

int uv_fs_readdir(uv_loop_t* loop, uv_fs_t* req, uv_dir_t* directory, uv_fs_cb cb) {
  const FileRequest request = {UV_FS_READDIR, loop, req, cb};
  if (directory == nullptr || directory->dir == nullptr || directory->dirents == nullptr)
    return request.refuse();
  return request.start(LIBUV(uv_fs_readdir), directory);
}

int uv_fs_readlink(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_READLINK, loop, req, cb}.start(LIBUV(uv_fs_readlink), Path{path});
}

int uv_fs_realpath(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_REALPATH, loop, req, cb}.start(LIBUV(uv_fs_realpath), Path{path});
}

int uv_fs_rename(uv_loop_t* loop, uv_fs_t* req, const char* path, const char* new_path,
                 uv_fs_cb cb) {
  return FileRequest{UV_FS_RENAME, loop, req, cb}.start(LIBUV(uv_fs_rename), Path{path},
                                                        NewPath{new_path});
}

int uv_fs_rmdir(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_RMDIR, loop, req, cb}.start(LIBUV(uv_fs_rmdir), Path{path});
}

int uv_fs_scandir(uv_loop_t* loop, uv_fs_t* req, const char* path, int flags, uv_fs_cb cb) {
  return FileRequest{UV_FS_SCANDIR, loop, req, cb}.start(LIBUV(uv_fs_scandir), Path{path}, flags);
}

int uv_fs_sendfile(uv_loop_t* loop, uv_fs_t* req, uv_file to, uv_file from, int64_t offset,
                   size_t size, uv_fs_cb cb) {
  return FileRequest{UV_FS_SENDFILE, loop, req, cb}.start(LIBUV(uv_fs_sendfile), to, from, offset,
                                                          size);
}

int uv_fs_stat(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_STAT, loop, req, cb}.start(LIBUV(uv_fs_stat), Path{path});
}

int uv_fs_statfs(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_STATFS, loop, req, cb}.start(LIBUV(uv_fs_statfs), Path{path});
}

int uv_fs_symlink(uv_loop_t* loop, uv_fs_t* req, const char* path, const char* new_path, int flags,
                  uv_fs_cb cb) {
  return FileRequest{UV_FS_SYMLINK, loop, req, cb}.start(LIBUV(uv_fs_symlink), Path{path},
                                                         NewPath{new_path}, flags);
}

int uv_fs_unlink(uv_loop_t* loop, uv_fs_t* req, const char* path, uv_fs_cb cb) {
  return FileRequest{UV_FS_UNLINK, loop, req, cb}.start(LIBUV(uv_fs_unlink), Path{path});
}

int uv_fs_utime(uv_loop_t* loop, uv_fs_t* req, const char* path, double atime, double mtime,
                uv_fs_cb cb) {
  return FileRequest{UV_FS_UTIME, loop, req, cb}.start(LIBUV(uv_fs_utime), Path{path}, atime,
                                                       mtime);
}

int uv_fs_write(uv_loop_t* loop, uv_fs_t* req, uv_file file, const uv_buf_t buffers[],
                unsigned count, int64_t offset, uv_fs_cb cb) {
  const FileRequest request = {UV_FS_WRITE, loop, req, cb};
  if (buffers == nullptr || count == 0) return request.refuse();
  return request.start(LIBUV(uv_fs_write), file, Buffers{buffers, count}, count, offset);
}
