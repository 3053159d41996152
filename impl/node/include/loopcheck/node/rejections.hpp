// Promises that were rejected with no handler, and what each --unhandled-rejections mode does.
#pragma once

#include <loopcheck/node/engine.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <unordered_map>

namespace loopcheck::node {

enum class RejectionMode { raise, strict, warn, warn_with_error_code, none };

class Rejection {
 public:
  virtual ~Rejection() = default;

  // From now on a handler comes late: the engine must pass it to Rejections::handled_late().
  virtual void mark_reported(uint64_t id) = 0;
  virtual Completion emit_unhandled(bool& had_listener) = 0;
  // Makes the reason an uncaught exception, and returns if that was handled.
  virtual void raise() = 0;
  virtual Completion warn(uint64_t id) = 0;
  virtual void fail_process() = 0;
  virtual Completion emit_handled() = 0;
};

class Rejections {
 public:
  explicit Rejections(RejectionMode mode) : mode_(mode) {}

  // `promise` is only an identity. It must stay unique for as long as `rejection` lives.
  void rejected(const void* promise, std::unique_ptr<Rejection> rejection);
  // Returns whether the handler came in time, so that nothing is reported.
  bool handled(const void* promise);
  void handled_late(std::unique_ptr<Rejection> rejection);
  // The newest waiting promise that `matches` accepts, or null.
  const void* find_waiting(const std::function<bool(const Rejection&)>& matches) const;

  // Reports late handlers, then the rejections that waited when this began. `reported` tells
  // whether any script ran, which may have queued more.
  Completion report(bool& reported);

 private:
  struct Waiting {
    const void* promise;
    std::unique_ptr<Rejection> rejection;
  };

  Completion report_one(uint64_t id, Rejection& rejection) const;

  RejectionMode mode_;
  std::map<uint64_t, Waiting> waiting_;
  std::unordered_map<const void*, uint64_t> id_of_;
  std::deque<std::unique_ptr<Rejection>> late_;
  uint64_t last_id_ = 0;
};

}  // namespace loopcheck::node
