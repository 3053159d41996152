// One zlib stream, stepped at once or on the pool.
#include <zlib.h>

#include "io/blocking.hpp"

namespace loopcheck::host {
namespace {

class Codec final : public Native {
 public:
  // `window_bits` also selects the framing, as in zlib's own calls.
  Codec(bool compresses, int window_bits, int level, int memory_level, int strategy)
      : compresses_(compresses), reads_gzip_(!compresses && window_bits >= 16) {
    const int status =
        compresses ? deflateInit2(&stream_, level, Z_DEFLATED, window_bits, memory_level, strategy)
                   : inflateInit2(&stream_, window_bits);
    if (status != Z_OK)
      throw_error("Error", "ERR_ZLIB_INITIALIZATION_FAILED", "Initialization failed");
  }
  ~Codec() override { compresses_ ? deflateEnd(&stream_) : inflateEnd(&stream_); }

  // Gives [zlib's status, input left, room left]. One step runs at a time.
  Value step(const Value& input, const Value& output, int flush, const Value& on_done) {
    const auto job = [this, in = input.to_bytes(), out = output.to_bytes(), flush]() -> Outcome {
      stream_.next_in = reinterpret_cast<Bytef*>(in.data());
      stream_.avail_in = static_cast<uInt>(in.size());
      stream_.next_out = reinterpret_cast<Bytef*>(out.data());
      stream_.avail_out = static_cast<uInt>(out.size());
      const int status = compresses_ ? deflate(&stream_, flush) : expand(flush);
      return std::vector{double(status), double(stream_.avail_in), double(stream_.avail_out)};
    };
    return run_blocking({"Zlib", "zlib", false}, job, on_done,
                        Value::array({object(), input, output}));
  }

  std::string message() const { return stream_.msg == nullptr ? "" : stream_.msg; }

 private:
  // A gzip file may hold several members, and zeros after the last.
  int expand(int flush) {
    int status = inflate(&stream_, flush);
    while (reads_gzip_ && status == Z_STREAM_END && stream_.avail_in > 0 && *stream_.next_in != 0) {
      inflateReset(&stream_);
      status = inflate(&stream_, flush);
    }
    return status;
  }

  z_stream stream_{};
  bool compresses_;
  bool reads_gzip_;
};

Value open_codec(bool compresses, int window_bits, int level, int memory_level, int strategy) {
  return Native::wrap(
      std::make_unique<Codec>(compresses, window_bits, level, memory_level, strategy));
}

}  // namespace

void bind_zlib(Exports& exports) {
  Exports::type<Codec>().function<&Codec::step>("step").function<&Codec::message>("message");
  exports.function<&open_codec>("open");
}

}  // namespace loopcheck::host
