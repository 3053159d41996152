#include <loopcheck/adapter.hpp>
#include <loopcheck/node/immediates.hpp>

#include <utility>

namespace loopcheck::node {

Immediates::Immediates(const lc_adapter& adapter, lc_loop* loop, Engine& engine, Tasks& tasks)
    : adapter_(adapter), loop_(loop), engine_(engine), tasks_(tasks) {
  set_mode(LC_CHECK_PASSIVE);
}

void Immediates::set_mode(lc_check_mode mode) {
  if (std::exchange(mode_, mode) == mode) return;
  adapter_.check_set(loop_, mode, callback<&Immediates::on_check>, this);
}

void Immediates::add(Immediate& immediate) {
  immediate.place_ = waiting_->emplace(waiting_->end(), immediate);
  immediate.queue_ = waiting_;
  set_referenced(immediate, true);
}

void Immediates::clear(Immediate& immediate) {
  if (immediate.queue_ == nullptr) return;
  set_referenced(immediate, false);
  end(immediate);
}

// IMM-2, IMM-4
void Immediates::set_referenced(Immediate& immediate, bool referenced) {
  if (immediate.queue_ == nullptr || immediate.referenced_ == referenced) return;
  immediate.referenced_ = referenced;
  if (referenced && referenced_count_++ == 0) set_mode(LC_CHECK_BUSY);
  if (!referenced && --referenced_count_ == 0) set_mode(LC_CHECK_PASSIVE);
}

void Immediates::end(Immediate& immediate) {
  immediate.on_ended();
  std::exchange(immediate.queue_, nullptr)->erase(immediate.place_);
}

void Immediates::on_check() {
  engine_.phase_began(Phase::check);
  // Ticks that a throwing callback left behind run first (TICK-8).
  tasks_.in_scope([] { return Completion::normal; });
  // After a throw the batch resumes in this same phase (IMM-6).
  for (bool unfinished = !waiting_->empty(); unfinished;) {
    tasks_.in_scope([&] {
      const Completion outcome = run_batch();
      unfinished = outcome == Completion::threw;
      return outcome;
    });
  }
  if (referenced_count_ == 0) set_mode(LC_CHECK_PASSIVE);
}

Completion Immediates::run_batch() {
  // When the last of a batch threw, this takes those meant for the next turn (IMM-7).
  if (batch_->empty()) std::swap(batch_, waiting_);
  for (bool first = true; !batch_->empty(); first = false) {
    if (!first && tasks_.drain() == Completion::threw) return Completion::threw;
    if (batch_->empty()) break;  // IMM-5
    const Held<Immediate> immediate = batch_->front();
    // The mode is left alone until the phase ends, as the callback often adds another.
    if (std::exchange(immediate->referenced_, false)) --referenced_count_;
    end(*immediate);
    if (immediate->fire() == Completion::threw) return Completion::threw;
  }
  return Completion::normal;
}

}  // namespace loopcheck::node
