#include <sys/stat.h>
#include <refloop/files.hpp>
#include <refloop/job.hpp>

#include <algorithm>
#include <optional>
#include <tuple>

#include "core.hpp"

#ifdef __APPLE__
#define st_atim st_atimespec
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace refloop {
namespace detail {
namespace {

auto compared_fields(const FileInfo& info) {
  return std::tie(info.device, info.inode, info.generation, info.mode, info.flags, info.user_id,
                  info.group_id, info.size, info.modified, info.changed, info.created);
}

// It alternates between one probe and one wait.
class TimedFilePoller final : public FilePoller {
 public:
  TimedFilePoller(Core& core, Loop& loop, ChangeCallback on_change, Probe probe)
      : FilePoller(core),
        loop_(loop),
        on_change_(std::move(on_change)),
        probe_(probe),
        timer_(Timer::open(loop, [this] { begin_probe(); })) {
    timer_.set_referenced(false);
  }

  Status start(const std::string& path, uint64_t interval_ms) override {
    if (closing()) return Status::invalid_argument;
    if (active()) return Status::ok;
    path_ = path;
    interval_ms_ = std::max<uint64_t>(interval_ms, 1);
    last_status_.reset();
    last_info_ = {};
    const Status status = job_ == nullptr ? begin_probe() : Status::ok;
    if (status == Status::ok) core_.set_active(*this, true);
    return status;
  }

  void stop() override {
    timer_.stop();
    if (job_ != nullptr) job_->cancel();
    probe_is_wanted_ = false;
    path_.clear();
    core_.set_active(*this, false);
  }

  const std::string& path() const override { return path_; }

 private:
  void detach() override {
    stop();
    timer_.close();
  }

  bool ready_to_close() const override { return !awaits_job(); }
  bool awaits_job() const override { return job_ != nullptr; }

  Status begin_probe() {
    probed_path_ = path_;
    probe_is_wanted_ = true;
    began_at_ms_ = core_.now_ms();
    const Result<Job*> job = Job::submit(
        loop_, [this] { probed_ = probe_(probed_path_.c_str()); },
        [this](Status status) { end_probe(status); });
    job_ = *job;
    return job.status();
  }

  void end_probe(Status status) {
    job_ = nullptr;
    // The callback may start another probe, so it gets a copy.
    if (probe_is_wanted_ && status == Status::ok) report(Result<FileInfo>(probed_));
    if (!active() || job_ != nullptr) return;
    if (probe_is_wanted_) {
      timer_.start(interval_ms_ - (core_.now_ms() - began_at_ms_) % interval_ms_);
    } else {
      begin_probe();  // It was stopped and started meanwhile.
    }
  }

  void report(const Result<FileInfo>& probed) {
    const Status status = probed.status();
    const std::optional<Status> before = std::exchange(last_status_, status);
    if (status != Status::ok) {
      if (before != status) on_change_(status, FileInfo(last_info_), FileInfo());
      return;
    }
    const FileInfo previous = std::exchange(last_info_, *probed);
    if (!before.has_value()) return;
    if (before != Status::ok || compared_fields(previous) != compared_fields(*probed)) {
      on_change_(Status::ok, previous, *probed);
    }
  }

  Loop& loop_;
  ChangeCallback on_change_;
  Probe probe_;
  Timer& timer_;
  std::string path_;
  uint64_t interval_ms_ = 1;
  std::optional<Status> last_status_;
  FileInfo last_info_;

  Job* job_ = nullptr;
  bool probe_is_wanted_ = false;
  uint64_t began_at_ms_ = 0;
  // The pool's thread uses these two while there is a job.
  std::string probed_path_;
  Result<FileInfo> probed_ = Status::cancelled;
};

}  // namespace
}  // namespace detail

Result<FileInfo> FilePoller::stat(const char* path) {
  struct stat found = {};
  if (::stat(path, &found) != 0) return detail::last_error();
  const auto wide = [](auto field) { return static_cast<uint64_t>(field); };
  const auto time = [](timespec field) { return FileTime{field.tv_sec, field.tv_nsec}; };
  return FileInfo{
      .device = wide(found.st_dev),
      .mode = wide(found.st_mode),
      .links = wide(found.st_nlink),
      .user_id = wide(found.st_uid),
      .group_id = wide(found.st_gid),
      .special_device = wide(found.st_rdev),
      .inode = wide(found.st_ino),
      .size = wide(found.st_size),
      .block_size = wide(found.st_blksize),
      .blocks = wide(found.st_blocks),
      .accessed = time(found.st_atim),
      .modified = time(found.st_mtim),
      .changed = time(found.st_ctim),
  };
}

FilePoller& FilePoller::open(Loop& loop, ChangeCallback on_change, Probe probe) {
  return loop.core().make_handle<detail::TimedFilePoller>(loop, std::move(on_change), probe);
}

}  // namespace refloop
