// The whole of refloop: an event loop with the semantics of libuv, and so of Node.js.
#pragma once

#include <refloop/descriptors.hpp>
#include <refloop/files.hpp>
#include <refloop/handles.hpp>
#include <refloop/job.hpp>
#include <refloop/loop.hpp>
#include <refloop/net.hpp>
#include <refloop/posix.hpp>
#include <refloop/process.hpp>
