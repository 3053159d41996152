#include "core/resource.hpp"

#include "core/host.hpp"
#include "core/trace.hpp"

namespace loopcheck::host {
namespace {

// Never destroyed: resources outlast exit().
std::list<Resource*>& resources = *new std::list<Resource*>();
size_t outstanding_work = 0;

}  // namespace

Resource::Resource(const char* kind)
    : kind_(kind),
      trace_id_(trace::scheduled("io", kind)),
      place_(resources.insert(resources.end(), this)) {}

Resource::~Resource() {
  resources.erase(place_);
  trace::ended(trace_id_);
}

const std::list<Resource*>& Resource::all() { return resources; }

bool Resource::enter(const std::function<void()>& body, const char* event) const {
  Host& host = Host::get();
  if (host.finished()) return false;
  host.startup_wakeup.poll_reached();
  return host.scheduler.tasks.in_scope([&] {
    const trace::Running running(trace_id_, event);
    return host.attempt(body);
  });
}

void Request::complete(lc_status status) {
  const std::unique_ptr<Request> self(this);
  enter([&] { callback_({status}); });
}

void Work::submit(std::unique_ptr<Work> work, Value callback, std::string_view api,
                  lc_job_kind kind) {
  const lc_jobs* jobs = kind == LC_JOB_SLOW ? extension<lc_jobs>(adapter()) : nullptr;
  require_facility(jobs != nullptr || adapter().work_submit != nullptr, "work", api);
  work->callback_ = std::move(callback);
  const auto run = loopcheck::callback<&Work::run>;
  const auto finish = loopcheck::callback<&Work::finish>;
  Work* const submitted = work.release();
  lc_job* job = nullptr;
  const lc_status status = jobs != nullptr
                               ? jobs->submit(loop(), kind, run, finish, submitted, &job)
                               : adapter().work_submit(loop(), run, finish, submitted);
  if (status != LC_OK) {
    delete submitted;
    throw_error("Error", status_name(status), "The loop refused the work of " + std::string(api));
  }
  ++outstanding_work;
}

bool Work::outstanding() { return outstanding_work > 0; }

void Work::finish(lc_status /*status*/) {
  const std::unique_ptr<Work> self(this);
  --outstanding_work;
  listed_ = false;
  enter([&] { callback_.call({}, results()); });
}

void Handle::attach(lc_handle* handle) {
  handle_ = handle;
  if (!referenced_) adapter().set_ref(handle_, 0);
}

void Handle::set_referenced(bool referenced) {
  if (closing_) return;
  referenced_ = referenced;
  update_hold();
}

void Handle::update_hold() const {
  trace::referenced(trace_id(), holds_loop());
  if (raw() != nullptr) adapter().set_ref(handle_, holds_loop() ? 1 : 0);
}

void Handle::close(Value on_close) {
  if (std::exchange(closing_, true)) return;
  before_close();
  on_close_ = std::move(on_close);
  // Node's handles exist before their sockets do, and take a close phase all the same.
  if (handle_ == nullptr)
    handle_ = adapter().timer_open(loop(), callback<&Handle::never_called>, this);
  adapter().close(handle_, callback<&Handle::closed>, this);
}

void Handle::closed() {
  const Value self = std::move(self_);
  const Value on_close = std::move(on_close_);
  if (on_close.is_function()) enter([&] { on_close.call(self, {}); }, "close");
  trace::ended(trace_id());
}

bool Handle::emit(const char* name, std::initializer_list<Value> arguments) const {
  const Value self = object();
  return enter([&] { self.get(name).call(self, {arguments.begin(), arguments.size()}); }, name);
}

void Handle::bind() {
  Exports::type<Handle>()
      .function<&Handle::ref>("ref")
      .function<&Handle::unref>("unref")
      .function<&Handle::has_ref>("hasRef")
      .function<&Handle::close>("close");
}

}  // namespace loopcheck::host
