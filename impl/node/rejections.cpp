#include <loopcheck/node/rejections.hpp>

#include <utility>

namespace loopcheck::node {

void Rejections::rejected(const void* promise, std::unique_ptr<Rejection> rejection) {
  id_of_[promise] = ++last_id_;
  waiting_[last_id_] = {promise, std::move(rejection)};
}

bool Rejections::handled(const void* promise) {
  const auto entry = id_of_.extract(promise);
  if (entry) waiting_.erase(entry.mapped());
  return !entry.empty();
}

void Rejections::handled_late(std::unique_ptr<Rejection> rejection) {
  late_.push_back(std::move(rejection));
}

const void* Rejections::find_waiting(const std::function<bool(const Rejection&)>& matches) const {
  const void* newest = nullptr;
  for (const auto& [id, waiting] : waiting_) {
    if (matches(*waiting.rejection)) newest = waiting.promise;
  }
  return newest;
}

Completion Rejections::report(bool& reported) {
  reported = !late_.empty();
  while (!late_.empty()) {
    const auto rejection = std::move(late_.front());
    late_.pop_front();
    if (rejection->emit_handled() == Completion::threw) return Completion::threw;
  }
  if (waiting_.empty()) return Completion::normal;

  // REJ-2: a listener cannot withdraw any of these, and one that throws loses the rest.
  const auto snapshot = std::exchange(waiting_, {});
  for (const auto& [id, waiting] : snapshot) id_of_.erase(waiting.promise);
  for (const auto& [id, waiting] : snapshot) {
    reported = true;
    waiting.rejection->mark_reported(id);
    if (report_one(id, *waiting.rejection) == Completion::threw) return Completion::threw;
  }
  return Completion::normal;
}

Completion Rejections::report_one(uint64_t id, Rejection& rejection) const {
  if (mode_ == RejectionMode::strict) rejection.raise();
  bool had_listener = false;
  if (rejection.emit_unhandled(had_listener) == Completion::threw) return Completion::threw;
  if (mode_ == RejectionMode::warn) return rejection.warn(id);
  if (had_listener || mode_ == RejectionMode::none) return Completion::normal;
  if (mode_ == RejectionMode::raise) {
    rejection.raise();
    return Completion::normal;
  }
  if (mode_ == RejectionMode::warn_with_error_code) rejection.fail_process();
  return rejection.warn(id);
}

}  // namespace loopcheck::node
