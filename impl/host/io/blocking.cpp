#include "io/blocking.hpp"

namespace loopcheck::host {
namespace {

Value to_value(const Outcome& outcome) {
  if (const auto* bytes = std::get_if<std::string>(&outcome)) return Value::bytes(*bytes);
  return std::visit([](const auto& content) { return convert::to(content); }, outcome);
}

class BlockingWork final : public Work {
 public:
  BlockingWork(const BlockingKind& kind, std::function<Outcome()> job, Value kept)
      : Work(kind.resource, kind.listed), job_(std::move(job)), kept_(std::move(kept)) {}

 private:
  // NOLINTNEXTLINE(bugprone-exception-escape): a job throws only when memory has run out.
  void execute() noexcept override { outcome_ = job_(); }
  std::vector<Value> results() override { return {to_value(outcome_)}; }

  std::function<Outcome()> job_;
  Value kept_;
  Outcome outcome_{int64_t{LC_ECANCELED}};
};

}  // namespace

Value run_blocking(const BlockingKind& kind, std::function<Outcome()> job, const Value& callback,
                   Value kept) {
  if (!callback.is_function()) return to_value(job());
  Work::submit(std::make_unique<BlockingWork>(kind, std::move(job), std::move(kept)), callback,
               kind.api, kind.lane);
  return {};
}

}  // namespace loopcheck::host
