// What all of libuv's handle types share. The caller owns a uv_handle_t's memory and refloop owns
// the handle behind it, which the layer calls its inner handle.
#pragma once

#include <refloop/handles.hpp>

#include "libuv.hpp"

namespace uv_layer {

inline refloop::Loop& inner(const uv_loop_t* loop) {
  return *static_cast<refloop::Loop*>(loop->internal_fields);
}

// What a type adds to uv_close(). Either may be null.
struct CloseHooks {
  void (*on_closing)(uv_handle_t* handle);  // Within uv_close(), before the inner handle is closed.
  void (*on_closed)(uv_handle_t* handle);   // After cancelled requests, before the close callback.
};

// Bits of uv_handle_t::flags. A type may use those from `first_type_flag` up.
inline constexpr unsigned closing_flag = 1;
inline constexpr unsigned referenced_flag = 8;
inline constexpr unsigned first_type_flag = 0x100;

// Places in uv_handle_t::u.reserved. A type may use the last two, and its own private fields.
inline constexpr int inner_slot = 0;
inline constexpr int hooks_slot = 1;

template <class UvHandle>
uv_handle_t* as_handle(UvHandle* handle) {
  return reinterpret_cast<uv_handle_t*>(handle);
}

// Sets the shared fields, but for `data`, and lists the handle for uv_walk(). `hooks` is static.
void init_handle(uv_loop_t* loop, uv_handle_t* handle, uv_handle_type type,
                 const CloseHooks* hooks = nullptr);
// Undoes init_handle(), for a call that fails in a way that leaves nothing to close.
void forget_handle(uv_handle_t* handle);

// From now on uv_ref(), uv_is_active() and uv_close() act on `inner_handle`. A handle may have none
// for a while, or for ever: it is then inactive, and closes in its turn like any other.
void attach(uv_handle_t* handle, refloop::Handle& inner_handle);

// Null before attach(), and from the close callback on.
template <class InnerHandle = refloop::Handle, class UvHandle>
InnerHandle* inner_handle(const UvHandle* handle) {
  return static_cast<InnerHandle*>(static_cast<refloop::Handle*>(handle->u.reserved[inner_slot]));
}

// True from uv_close() on.
template <class UvHandle>
bool is_closing(const UvHandle* handle) {
  return (handle->flags & closing_flag) != 0;
}

}  // namespace uv_layer
