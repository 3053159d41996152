// The things that call JavaScript from the loop: handles, requests and pool work.
#pragma once

#include <loopcheck/adapter.hpp>

#include <functional>
#include <list>

#include "core/loop.hpp"
#include "engine/binding.hpp"

namespace loopcheck::host {

class Resource {
 public:
  Resource(const Resource&) = delete;
  Resource& operator=(const Resource&) = delete;
  virtual ~Resource();

  // Node's name for it, such as "TCPSocketWrap" or "FSReqCallback".
  const char* kind() const { return kind_; }
  // Whether process.getActiveResourcesInfo() names it.
  virtual bool listed() const { return true; }

  // Runs `body` in a callback scope: ticks and microtasks follow it, and what it throws is an
  // uncaught exception. Returns false in that case. Only adapter callbacks call this, and they run
  // JavaScript in no other way. To settle a promise, call its resolving function here.
  // `event` is for the trace.
  bool enter(const std::function<void()>& body, const char* event = "") const;

  // Those that exist, oldest first.
  static const std::list<Resource*>& all();
  // The trace's name for it, or zero when nothing is traced.
  uint32_t trace_id() const { return trace_id_; }

 protected:
  explicit Resource(const char* kind);

 private:
  const char* kind_;
  uint32_t trace_id_;
  std::list<Resource*>::iterator place_;
};

// One operation with one completion, such as a write or a connect.
class Request : public Resource {
 public:
  // `kept` stays alive as long as the request: the bytes of a write, say.
  Request(const char* kind, Value callback, Value kept = {})
      : Resource(kind), callback_(std::move(callback)), kept_(std::move(kept)) {}

  // Calls `callback(status)` in a callback scope and deletes the request, which must come from new.
  // Pass it to the adapter as callback<&Request::complete>.
  void complete(lc_status status);

 private:
  Value callback_;
  Value kept_;
};

// Blocking code for the loop's pool.
class Work : public Resource {
 public:
  // Calls `callback(...results())` in a callback scope once execute() has run. Throws when the
  // adapter has no pool; `api` is for that message. Slow work is ordinary without lc_jobs.
  static void submit(std::unique_ptr<Work> work, Value callback, std::string_view api,
                     lc_job_kind kind = LC_JOB_ORDINARY);
  // Whether a pool thread may be running.
  static bool outstanding();

 protected:
  // Node lists file operations and lookups, but not the jobs of crypto and zlib.
  explicit Work(const char* kind, bool is_listed = true) : Resource(kind), listed_(is_listed) {}

  // On a pool thread: it must not touch a Value.
  virtual void execute() noexcept = 0;
  // On the loop's thread.
  virtual std::vector<Value> results() = 0;

 private:
  bool listed() const override { return listed_; }
  void run() { execute(); }
  void finish(lc_status status);

  Value callback_;
  bool listed_;
};

// An adapter's handle and its JavaScript object, which has ref(), unref(), hasRef() and
// close(callback) after `Exports::type<Derived, Handle>()`. Both live at least until it has closed.
class Handle : public Native, public Resource {
 public:
  // Makes a T and its object. Give it the adapter's handle with attach(), at once or later.
  template <std::derived_from<Handle> T, class... Arguments>
  static T* create(Arguments&&... arguments) {
    auto owned = std::make_unique<T>(std::forward<Arguments>(arguments)...);
    T* handle = owned.get();
    static_cast<Handle*>(handle)->self_ = wrap(std::move(owned));
    return handle;
  }

  // Applies an earlier unref().
  void attach(lc_handle* handle);
  // Null before attach() and after close().
  lc_handle* raw() const { return closing_ ? nullptr : handle_; }

  void ref() { set_referenced(true); }
  void unref() { set_referenced(false); }
  bool has_ref() const { return referenced_ && !self_.is_undefined(); }
  bool listed() const override { return has_ref(); }
  // `on_close`, if it is a function, is called in the close phase, even if nothing was attached.
  // Later calls do nothing.
  void close(Value on_close = {});

  // Calls the object's method `name`, such as "onread", in a callback scope.
  bool emit(const char* name, std::initializer_list<Value> arguments = {}) const;

  // Declares the methods above to JavaScript.
  static void bind();

 protected:
  explicit Handle(const char* kind) : Resource(kind) {}

  // For a handle that is idle while the adapter's is active. Call update_hold() after a change.
  virtual bool holds_loop() const { return referenced_; }
  void update_hold() const;
  virtual void before_close() {}

 private:
  void set_referenced(bool referenced);
  void closed();
  void never_called() {}

  lc_handle* handle_ = nullptr;
  Value self_;
  Value on_close_;
  bool referenced_ = true;
  bool closing_ = false;
};

}  // namespace loopcheck::host
