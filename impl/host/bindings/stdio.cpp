// What process.stdin, stdout and stderr need when they are not files.
#include <sys/stat.h>
#include <unistd.h>

#include "core/trace.hpp"
#include "io/standard_pipe.hpp"

namespace loopcheck::host {
namespace {

const char* kind_of_descriptor(int descriptor) {
  struct stat status{};
  if (fstat(descriptor, &status) != 0) return "file";
  if (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)) return "pipe";
  return isatty(descriptor) != 0 ? "terminal" : "file";
}

StandardPipe* open_standard_pipe(int descriptor) {
  return Handle::create<StandardPipe>(descriptor);
}

// Writes what fits. Returns the rest as bytes, or undefined if there is none or the write failed.
Value write_what_fits(int descriptor, const std::string& text) {
  const int64_t result = write_available(descriptor, text);
  const size_t taken = result < 0 ? text.size() : static_cast<size_t>(result);
  const std::string_view bytes = text;
  if (trace::enabled) trace::record::printed(descriptor, bytes.substr(0, taken));
  return taken == text.size() ? Value() : Value::bytes(bytes.substr(taken));
}

}  // namespace

void bind_stdio(Exports& exports) {
  StandardPipe::bind();
  exports.value("canWait", adapter().wakeup_open != nullptr)
      .function<&kind_of_descriptor>("kindOf")
      .function<&open_standard_pipe>("openPipe")
      .function<&write_what_fits>("writeWhatFits");
}

}  // namespace loopcheck::host
