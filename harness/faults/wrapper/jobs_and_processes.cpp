// The wrapper's pool work, signals and children.
#include "calls.hpp"

namespace faults {
namespace {

void do_work(void* request) {
  Job& job = *static_cast<Request*>(request)->reply.job;
  if (job.work != nullptr) job.work(job.user);
  job.has_run = true;
}

lc_status submit(lc_loop* loop, lc_job_kind kind, lc_callback work, lc_status_callback on_done,
                 void* user, lc_job** result) {
  auto* job = new Job;
  job->loop = &record_of(loop);
  job->work = work;
  job->user = user;
  if (result != nullptr) *result = reinterpret_cast<lc_job*>(job);
  Step call = step_on(*job->loop, Op::submit, kind, [](Step& step) {
    return sound().jobs.submit(step.loop->inner, static_cast<lc_job_kind>(step.value), do_work,
                               finish, step.request, &step.job->inner);
  });
  call.job = job;
  const lc_status status = dispatch_request(call, Op::on_done, on_done, user);
  if (status != LC_OK) delete job;
  return status;
}

lc_status cancel(lc_job* outer) {
  auto* job = reinterpret_cast<Job*>(outer);
  Step call = step_on(*job->loop, Op::cancel, 0, [job](Step&) {
    return job->inner != nullptr ? sound().jobs.cancel(job->inner) : LC_EBUSY;
  });
  call.job = job;
  return static_cast<lc_status>(dispatch(call));
}

lc_status signal_open(lc_loop* loop, int number, lc_callback on_signal, void* user,
                      lc_handle** result) {
  Handle& watcher = new_handle(record_of(loop), Kind::signal, on_signal, user);
  const lc_status status = perform(watcher, Op::signal_open, number, [&](Step& step) {
    return sound().signals.open(step.loop->inner, static_cast<int>(step.value),
                                relay<Op::on_signal>, &watcher, &watcher.inner);
  });
  *result = hand_over(watcher);
  return status;
}

void relay_exit(void* user, int32_t exit_code, int32_t signal) {
  Handle& child = *static_cast<Handle*>(user);
  child.active = false;
  Step step = step_on(child, Op::on_exit, exit_code, [](Step& exit) {
    call_user<lc_exit_callback>(exit, static_cast<int32_t>(exit.value),
                                static_cast<int32_t>(exit.detail));
    return 0;
  });
  step.detail = signal;
  dispatch(step);
}

lc_status spawn(lc_loop* loop, const lc_spawn_options* options, lc_exit_callback on_exit,
                void* user, lc_child* child) {
  Handle& process = new_handle(record_of(loop), Kind::child, on_exit, user);
  lc_spawn_options chosen = *options;
  Step call = step_on(process, Op::spawn, 0, [&](Step& step) {
    return sound().processes.spawn(step.loop->inner, &chosen, relay_exit, &process, child);
  });
  call.spawning = &chosen;
  *child = {};
  const auto status = static_cast<lc_status>(dispatch(call));
  process.inner = child->process;
  child->process = hand_over(process);
  for (lc_handle*& pipe : child->pipes) pipe = adopt_stream(record_of(loop), pipe);
  return status;
}

lc_status kill(lc_handle* process, int signal) {
  return perform(record_of(process), Op::kill, signal, [](Step& step) {
    return sound().processes.kill(step.handle->inner, static_cast<int>(step.value));
  });
}

}  // namespace

void wrap_jobs_and_processes(Tables& tables) {
  tables.core.work_submit = [](lc_loop* loop, lc_callback work, lc_status_callback on_done,
                               void* user) {
    return submit(loop, LC_JOB_ORDINARY, work, on_done, user, nullptr);
  };
  tables.jobs = {.submit = submit, .cancel = cancel};
  tables.signals = {.open = signal_open};
  tables.processes = {.spawn = spawn, .kill = kill};
}

}  // namespace faults
