// File watchers. A loop has one queue of notices, and watchers of one file share one watch.
#include <refloop/files.hpp>

#include <map>

#include "file_events/queue.hpp"
#include "posix/loop_services.hpp"

namespace refloop {
namespace detail {
namespace {

struct FileSubscription : Link {
  std::string path;
  int watch = -1;
  Callback<const FileEvent&> on_event;
};

class FileRouter final : public LoopService {
 public:
  using LoopService::LoopService;

  Status connect() override {
    stop_reading();
    List<FileSubscription> inherited;
    for (auto& [number, watch] : watches_) {
      remove_file_watch(-1, number);
      watch.subscriptions.drain([&](FileSubscription& each) { inherited.push_back(each); });
    }
    std::erase_if(watches_, [this](const auto& entry) { return &entry.second != delivering_; });
    process_ = {};

    const Result<int> queue = open_file_queue();
    const Status status =
        queue ? start_reading(Descriptor(*queue), ChannelKind::watched) : queue.status();
    // A file that has gone since has nothing more to report.
    inherited.drain([this](FileSubscription& each) { subscribe(each); });
    return status;
  }

  Status subscribe(FileSubscription& subscription) {
    const Result<int> number = add_file_watch(descriptor(), subscription.path.c_str());
    if (!number) return number.status();
    Watch& watch = watches_[*number];
    if (watch.name.empty()) watch.name = subscription.path.substr(subscription.path.rfind('/') + 1);
    watch.subscriptions.push_back(subscription);
    subscription.watch = *number;
    return Status::ok;
  }

  void unsubscribe(FileSubscription& subscription) {
    if (!subscription.linked()) return;
    subscription.unlink();
    remove_if_unused(subscription.watch);
  }

 private:
  struct Watch {
    std::string name;
    List<FileSubscription> subscriptions;
  };

  void on_ready(IoBits /*ready*/) override {
    for (;;) {
      const std::vector<FileNotice> notices = read_file_notices(descriptor());
      if (notices.empty()) return;
      for (const FileNotice& notice : notices) deliver(notice);
    }
  }

  void deliver(const FileNotice& notice) {
    const auto found = watches_.find(notice.watch);
    if (found == watches_.end()) return;
    Watch& watch = found->second;
    const FileEvent event = {(notice.entry.empty() ? watch.name : notice.entry).c_str(),
                             notice.renamed, notice.changed};
    delivering_ = &watch;
    watch.subscriptions.for_each([&](FileSubscription& each) { each.on_event(event); });
    delivering_ = nullptr;
    remove_if_unused(notice.watch);
  }

  void remove_if_unused(int number) {
    const auto found = watches_.find(number);
    if (found == watches_.end() || &found->second == delivering_) return;
    if (!found->second.subscriptions.empty()) return;
    remove_file_watch(process_.inherited() ? -1 : descriptor(), number);
    watches_.erase(found);
  }

  std::map<int, Watch> watches_;
  const Watch* delivering_ = nullptr;
  ProcessMark process_;
};

class RoutedFileWatcher final : public FileWatcher {
 public:
  RoutedFileWatcher(Core& core, Callback<const FileEvent&> on_event) : FileWatcher(core) {
    subscription_.on_event = std::move(on_event);
  }

  Status start(const std::string& path) override {
    if (active() || closing()) return Status::invalid_argument;
    const auto router = LoopServices::get<FileRouter>(core_, &LoopServices::file_events);
    if (!router) return router.status();
    router_ = *router;
    subscription_.path = path;
    const Status status = router_->subscribe(subscription_);
    core_.set_active(*this, status == Status::ok);
    if (status != Status::ok) subscription_.path.clear();
    return status;
  }

  void stop() override {
    if (router_ != nullptr) router_->unsubscribe(subscription_);
    subscription_.path.clear();
    core_.set_active(*this, false);
  }

  const std::string& path() const override { return subscription_.path; }

 private:
  void detach() override { stop(); }

  FileRouter* router_ = nullptr;
  FileSubscription subscription_;
};

}  // namespace
}  // namespace detail

FileWatcher& FileWatcher::open(Loop& loop, Callback<const FileEvent&> on_event) {
  return loop.core().make_handle<detail::RoutedFileWatcher>(std::move(on_event));
}

}  // namespace refloop
