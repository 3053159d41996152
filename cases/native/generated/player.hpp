// Plays one program on an adapter, and writes down every call and callback. That trace is also the
// program's text: a call is indented below the callback that makes it.
//
// The trace must depend neither on the machine's speed nor on the backend. So:
// - Poll may block only when some callback is certain. Otherwise a hidden timer keeps it awake.
// - At most one descriptor of a loop is ready at a time, since backends report them in any order.
// - A run that only repeats itself is ended.
#pragma once

#include <map>
#include <memory>

#include "support/loop.hpp"
#include "vocabulary.hpp"

namespace native::generated {

class Player;
struct Object;

// Where a program's calls come from.
class Script {
 public:
  virtual ~Script() = default;
  virtual void start(Player& player) = 0;
  // `event` is the callback's line without its result, and `subject` the name of its handle.
  virtual void answer(Player& player, const std::string& event, int subject) = 0;
};

// Wake-ups and finished jobs come through one descriptor. Any other has its handle's name.
inline constexpr int wakeup_source = 0;

// A loop of the program, and what the player knows about it.
struct PlayedLoop {
  PlayedLoop(const lc_adapter& adapter, int number);

  Loop loop;
  const std::string label;
  const uint64_t created_ms;
  Handle* guard = nullptr;
  bool guard_started = false;
  bool running = false;
  bool stop_requested = false;
  lc_check_mode check_mode = LC_CHECK_OFF;
  int repeats = 0;       // Callbacks since the last call or one-off event.
  int changed_turn = 0;  // When the descriptors that it watches may last have changed.
  int ready_source = -1;
  std::map<int, int> released_turns;  // When each source ceased to be `ready_source`.
};

// A handle or job of the program, with a model of its state.
struct Object {
  virtual ~Object() = default;

  // Whether a callback is certain to come without a wait.
  virtual bool is_due() const { return false; }
  // Whether poll could find its descriptor ready.
  virtual bool may_be_ready() const { return false; }
  virtual bool may_close() const { return true; }
  // Ends what holds a loop that cannot be asked to stop, other than its reference.
  virtual void let_go() {}
  // Ends what would keep the loop from sleeping, or from being destroyed.
  virtual void quieten() {}

  bool is_open() const { return handle != nullptr && !handle->closing; }
  std::string label() const { return letter + std::to_string(name); }

  char letter = 'h';
  int name = 0;
  Kinds kind = kind::nothing;
  PlayedLoop* home = nullptr;
  Handle* handle = nullptr;  // Null for a job, and for a stream that is not yet accepted.
  bool has_stopped = false;  // Whether it has ever stopped reading or writing.
};

struct Call {
  Player& player;
  const Step& step;
  PlayedLoop& home;  // The target, or its loop.
  Loop& loop;
  Object* object;

  template <class Kind>
  Kind& target() const {
    return static_cast<Kind&>(*object);
  }
  std::string_view word() const { return step.verb->words[step.word]; }
  lc_handle* raw() const { return object->handle->raw; }

  // Adds the object that this call names.
  template <class Kind>
  Kind& add(Kinds kind) const;
};

// Whether a callback comes again and again by itself.
enum class Recurs : uint8_t { no, yes };

std::string status_text(int64_t count_or_status);

class Player {
 public:
  // `helper` is a loop that outlasts the program.
  Player(const Family& played, Script& script, Loop& helper);

  std::string play(bool proves_sleep);

  // For scripts. attempt() returns whether the call could be made.
  bool attempt(const Step& step);
  std::vector<int> targets_of(const Verb& verb) const;
  Kinds kind_of(int name) const;

  // For verbs.
  void event(PlayedLoop& home, const std::string& what, Recurs recurs);
  void event(Object& subject, const std::string& what, const std::string& result = {},
             Recurs recurs = Recurs::no);
  // The callback of the request that `call` makes on its target.
  Completion completion(const Call& call, Object& subject, const char* what);
  Action on_close(Object& subject);
  void run(PlayedLoop& home, void (Loop::*mode)());
  bool create_second_loop();
  bool destroy_second_loop();
  // To be called when opening a handle was refused.
  static void refused(Loop& loop);

  // A call that could make a source ready must first claim the loop for it.
  bool can_claim(const PlayedLoop& home, int source) const;
  bool claim(PlayedLoop& home, int source) const;
  void stop_guard(PlayedLoop& home);

  template <class Kind>
  std::vector<Kind*> all(Kinds kinds) const {
    std::vector<Kind*> found;
    for (const auto& [name, object] : objects) {
      if ((object->kind & kinds) != 0) found.push_back(static_cast<Kind*>(object.get()));
    }
    return found;
  }

  const Family& family;
  Loop& helper_loop;
  std::map<int, std::unique_ptr<Object>> objects;

 private:
  void write_line(std::string_view text);
  void dispatch(PlayedLoop& home, const std::string& event, const std::string& result, int subject,
                Recurs recurs);
  bool has_due_callback(PlayedLoop& home) const;
  void guard_poll(PlayedLoop& home);
  void expect_embedder_wakes(PlayedLoop& home) const;
  void end_run_if_stuck(PlayedLoop& home);
  void create_loop(size_t index);
  void destroy_loop(size_t index);

  Script& script_;
  std::array<std::unique_ptr<PlayedLoop>, 2> loops_;
  std::string trace_;
  size_t depth_ = 0;
};

template <class Kind>
Kind& Call::add(Kinds kind) const {
  auto made = std::make_unique<Kind>();
  Kind& added = *made;
  added.letter = step.verb->names;
  added.name = step.name;
  added.kind = kind;
  added.home = &home;
  player.objects[step.name] = std::move(made);
  return added;
}

}  // namespace native::generated
