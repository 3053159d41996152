// Chooses a program's calls as it is played, so that each fits the state that the loop is in. Two
// loops that behave alike get the same program.
#pragma once

#include "player.hpp"

namespace native::generated {

struct ProgramId {
  uint64_t seed;
  uint64_t index;
};

class RandomScript : public Script {
 public:
  RandomScript(const Family& family, ProgramId id);

  void start(Player& player) override;
  void answer(Player& player, const std::string& event, int subject) override;

 private:
  struct Choice {
    const Verb* verb;
    uint64_t weight;
  };

  template <class Fits>
  const Verb* choose_verb(Fits fits);
  Step fill(const Verb& verb, int target);
  void make_call(Player& player, bool must_open);
  bool is_worth_trying(const Player& player, const Step& step);
  void follow_up(Player& player, const Step& step);
  void observe(Player& player);
  void repeat(Player& player, Step step, uint64_t times);
  void run_a_loop(Player& player);
  void close_everything(Player& player);

  const Family& family_;
  Random random_;
  std::vector<Choice> choices_;
  uint64_t fuel_;       // Calls left to make.
  uint64_t eagerness_;  // The chance that a callback makes another call, in percent.
  bool observes_;       // Whether it asks for the loops' state after every call and callback.
  int last_name_ = 0;
  int focus_ = 0;  // The handle that was last called or called back.
  // A call that each callback of its target makes again, as when one write starts the next.
  Step habit_ = {};
  uint64_t habit_left_ = 0;
};

}  // namespace native::generated
