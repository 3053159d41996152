// What Node's scheduling needs from a JavaScript engine.
#pragma once

namespace loopcheck::node {

// How a piece of script ended. After `threw`, the engine holds the exception until it is reported.
enum class [[nodiscard]] Completion { normal, threw };

enum class Phase { entry, timers, check, before_exit, exit };

class Engine {
 public:
  virtual ~Engine() = default;

  // Runs microtasks until none is left. One that throws is reported at once, and the rest follow.
  virtual void run_microtasks() = 0;
  // Hands the held exception to the script's handlers. Returns only if one of them took it.
  virtual void report_exception() = 0;

  virtual Completion run_entry() = 0;
  virtual Completion emit_before_exit() = 0;
  virtual Completion emit_exit() = 0;

  // News only: it must run no script.
  virtual void phase_began(Phase /*phase*/) {}
};

// A callback whose memory the engine manages.
class Collectable {
 public:
  virtual ~Collectable() = default;
  virtual void retain() = 0;
  virtual void release() = 0;
};

// Keeps a Collectable from being collected.
template <class T>
class Held {
 public:
  explicit Held(T& target) : target_(&target) { target_->retain(); }
  Held(const Held& other) : Held(*other.target_) {}
  Held& operator=(const Held&) = delete;
  ~Held() { target_->release(); }

  T& operator*() const { return *target_; }
  T* operator->() const { return target_; }

 private:
  T* target_;
};

}  // namespace loopcheck::node
