#include "handle.hpp"

#include <cassert>
#include <cstddef>

namespace uv_layer {
namespace {

void link_before(uv__queue& place, uv__queue& link) {
  link = {.next = &place, .prev = place.prev};
  link.prev->next = place.prev = &link;
}

void unlink(uv__queue& link) {
  link.prev->next = link.next;
  link.next->prev = link.prev;
  link = {&link, &link};
}

uv_handle_t* owner_of(uv__queue* link) {
  return reinterpret_cast<uv_handle_t*>(reinterpret_cast<char*>(link) -
                                        offsetof(uv_handle_t, handle_queue));
}

const CloseHooks& hooks_of(const uv_handle_t* handle) {
  return *static_cast<const CloseHooks*>(handle->u.reserved[hooks_slot]);
}

void set_referenced(uv_handle_t* handle, bool referenced) {
  handle->flags = referenced ? handle->flags | referenced_flag : handle->flags & ~referenced_flag;
  if (refloop::Handle* attached = inner_handle(handle)) attached->set_referenced(referenced);
}

void finish_closing(uv_handle_t* handle) {
  if (const auto hook = hooks_of(handle).on_closed) hook(handle);
  handle->u.reserved[inner_slot] = nullptr;
  handle->flags &= ~referenced_flag;
  forget_handle(handle);
  if (handle->close_cb != nullptr) handle->close_cb(handle);
}

void print_handle(uv_handle_t* handle, void* stream) {
  std::fprintf(static_cast<FILE*>(stream), "[%c%c-] %-8s %p\n", uv_has_ref(handle) ? 'R' : '-',
               uv_is_active(handle) ? 'A' : '-', LIBUV(uv_handle_type_name)(handle->type),
               static_cast<void*>(handle));
}

void print_handles(uv_loop_t* loop, FILE* stream, uv_walk_cb print) {
  if (loop == nullptr) loop = uv_default_loop();
  if (loop != nullptr) uv_walk(loop, print, stream != nullptr ? stream : stderr);
}

}  // namespace

void init_handle(uv_loop_t* loop, uv_handle_t* handle, uv_handle_type type,
                 const CloseHooks* hooks) {
  static constexpr CloseHooks no_hooks = {};
  handle->loop = loop;
  handle->type = type;
  handle->flags = referenced_flag;
  handle->u.reserved[inner_slot] = nullptr;
  handle->u.reserved[hooks_slot] = const_cast<CloseHooks*>(hooks != nullptr ? hooks : &no_hooks);
  link_before(loop->handle_queue, handle->handle_queue);
}

void forget_handle(uv_handle_t* handle) { unlink(handle->handle_queue); }

void attach(uv_handle_t* handle, refloop::Handle& inner_handle) {
  handle->u.reserved[inner_slot] = &inner_handle;
  inner_handle.set_referenced(uv_has_ref(handle) != 0);
}

}  // namespace uv_layer

using namespace uv_layer;

void uv_close(uv_handle_t* handle, uv_close_cb on_closed) {
  assert(!is_closing(handle));
  handle->flags |= closing_flag;
  handle->close_cb = on_closed;
  if (const auto hook = hooks_of(handle).on_closing) hook(handle);
  refloop::Handle* closed = inner_handle(handle);
  // Any idle handle can hold this one's place in the close phase.
  if (closed == nullptr) closed = &refloop::Timer::open(inner(handle->loop), {});
  closed->close([handle] { finish_closing(handle); });
}

void uv_ref(uv_handle_t* handle) { set_referenced(handle, true); }
void uv_unref(uv_handle_t* handle) { set_referenced(handle, false); }
int uv_has_ref(const uv_handle_t* handle) { return (handle->flags & referenced_flag) != 0; }
int uv_is_closing(const uv_handle_t* handle) { return is_closing(handle); }

int uv_is_active(const uv_handle_t* handle) {
  const refloop::Handle* attached = inner_handle(handle);
  return attached != nullptr && attached->active();
}

// The callback may open handles, which this walk does not visit, and may run the loop.
void uv_walk(uv_loop_t* loop, uv_walk_cb visit, void* argument) {
  uv__queue& listed = loop->handle_queue;
  uv__queue unvisited;
  link_before(listed, unvisited);
  unlink(listed);
  while (unvisited.next != &unvisited) {
    uv__queue* link = unvisited.next;
    unlink(*link);
    link_before(listed, *link);
    visit(owner_of(link), argument);
  }
}

void uv_print_all_handles(uv_loop_t* loop, FILE* stream) {
  print_handles(loop, stream, print_handle);
}

void uv_print_active_handles(uv_loop_t* loop, FILE* stream) {
  print_handles(loop, stream, [](uv_handle_t* handle, void* to) {
    if (uv_is_active(handle)) print_handle(handle, to);
  });
}
