// HTTP/1 parsing, by Boost.Beast. No other file includes it, since it is slow to compile.
#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/status.hpp>

#include "engine/binding.hpp"

namespace loopcheck::host {
namespace {

namespace http = boost::beast::http;
using boost::beast::error_code;
using Text = boost::beast::string_view;

// What the parser has seen and not yet handed over.
struct Seen {
  std::vector<std::string> start_line;
  std::vector<std::string> fields;  // Names and values in turn.
  std::string body;
  int version = 0;
  bool head_done = false;
};

template <bool IsRequest>
class Message final : public http::basic_parser<IsRequest> {
 public:
  explicit Message(Seen& seen) : seen_(seen) {}

 private:
  void on_request_impl(http::verb, Text method, Text target, int version, error_code&) override {
    seen_.start_line = {std::string(method), std::string(target)};
    seen_.version = version;
  }
  void on_response_impl(int status, Text reason, int version, error_code&) override {
    seen_.start_line = {std::to_string(status), std::string(reason)};
    seen_.version = version;
  }
  void on_field_impl(http::field, Text name, Text value, error_code&) override {
    seen_.fields.emplace_back(name);
    seen_.fields.emplace_back(value);
  }
  void on_trailer_field_impl(http::field field, Text name, Text value, error_code& error) override {
    on_field_impl(field, name, value, error);
  }
  void on_header_impl(error_code&) override { seen_.head_done = true; }
  size_t on_body_impl(Text body, error_code&) override {
    seen_.body.append(body.data(), body.size());
    return body.size();
  }
  size_t on_chunk_body_impl(uint64_t, Text body, error_code& error) override {
    return on_body_impl(body, error);
  }
  void on_body_init_impl(const boost::optional<uint64_t>&, error_code&) override {}
  void on_chunk_header_impl(uint64_t, Text, error_code&) override {}
  void on_finish_impl(error_code&) override {}

  Seen& seen_;
};

// Header bytes are Latin-1 to Node.
Value latin1_list(const std::vector<std::string>& texts) {
  Value list = Value::array();
  for (const std::string& text : texts) {
    std::string utf8;
    for (const char signed_byte : text) {
      const auto byte = static_cast<uint8_t>(signed_byte);
      if (byte >= 0x80) utf8.push_back(static_cast<char>(0xC0 | byte >> 6));
      utf8.push_back(static_cast<char>(byte < 0x80 ? byte : byte & 0xBF));
    }
    list.push(utf8);
  }
  return list;
}

Value failure(const error_code& error, bool is_request) {
  using Error = http::error;
  const char* cause = error == Error::header_limit          ? "header"
                      : error == Error::bad_method          ? "method"
                      : error == Error::bad_version         ? (is_request ? "version" : "protocol")
                      : error == Error::bad_status          ? "status"
                      : error == Error::bad_content_length  ? "length"
                      : error == Error::bad_chunk           ? "chunk"
                      : error == Error::bad_chunk_extension ? "chunk"
                      : error == Error::partial_message     ? "end"
                                                            : "field";
  return Value::object({{"type", "error"}, {"cause", cause}});
}

// The messages of one connection, as events that the caller pulls one at a time.
template <bool IsRequest>
class Parser final : public Native {
 public:
  Parser(uint32_t header_limit, bool skips_body)
      : header_limit_(header_limit), skips_body_(skips_body) {}

  void feed(Bytes bytes) {
    input_.erase(0, std::exchange(taken_, 0));
    input_.append(bytes.data(), bytes.size());
  }

  // Undefined when more input is needed.
  Value next() {
    for (bool progress = true;;) {
      if (std::exchange(seen_.head_done, false)) return head();
      if (!seen_.body.empty()) {
        return Value::object(
            {{"type", "body"}, {"bytes", Value::bytes(std::exchange(seen_.body, {}))}});
      }
      if (message_ && message_->is_done()) {
        message_.reset();
        return Value::object({{"type", "end"}, {"fields", take_fields()}});
      }
      if (!message_) begin_message();
      if (!message_ || !progress || taken_ == input_.size()) break;
      error_code error;
      const size_t count = message_->put({&input_[taken_], input_.size() - taken_}, error);
      taken_ += count;
      if (error && error != http::error::need_more) return failure(error, IsRequest);
      progress = !error;
    }
    // Only an unfinished line is ever left, and Beast does not bound a chunk's first line.
    return input_.size() - taken_ > header_limit_ ? failure(http::error::header_limit, IsRequest)
                                                  : Value();
  }

  // The peer has ended. Returns the last event, if there is one.
  Value finish() {
    if (!message_) return {};
    error_code error = http::error::partial_message;
    if (message_->is_header_done()) message_->put_eof(error);
    return error ? failure(error, IsRequest) : next();
  }

  // The start of a first line that is not whole yet. Beast has not judged it.
  std::string opening() const {
    const bool waits = message_ && !message_->is_header_done() && seen_.start_line.empty();
    return waits ? input_.substr(taken_, 16) : "";
  }

  bool in_message() const { return message_.has_value(); }
  // The input after a message that changed the protocol.
  Value rest() const { return Value::bytes(std::string_view(input_).substr(taken_)); }

 private:
  void begin_message() {
    taken_ = std::min(input_.find_first_not_of("\r\n", taken_), input_.size());
    if (taken_ == input_.size()) return;
    Message<IsRequest>& message = message_.emplace(seen_);
    message.header_limit(header_limit_);
    message.body_limit(boost::none);
    message.skip(skips_body_);
  }

  Value take_fields() { return latin1_list(std::exchange(seen_.fields, {})); }

  Value head() {
    return Value::object({{"type", "head"},
                          {"line", latin1_list(std::exchange(seen_.start_line, {}))},
                          {"version", seen_.version},
                          {"fields", take_fields()},
                          {"keepAlive", message_ && message_->keep_alive()}});
  }

  uint32_t header_limit_;
  bool skips_body_;
  std::string input_;
  size_t taken_ = 0;
  Seen seen_;
  std::optional<Message<IsRequest>> message_;
};

template <bool IsRequest>
Value open_parser(uint32_t header_limit, bool skips_body) {
  return Native::wrap(std::make_unique<Parser<IsRequest>>(header_limit, skips_body));
}

template <class P>
void bind_parser() {
  Exports::type<P>()
      .template function<&P::feed>("feed")
      .template function<&P::next>("next")
      .template function<&P::finish>("finish")
      .template function<&P::in_message>("inMessage")
      .template function<&P::opening>("opening")
      .template function<&P::rest>("rest");
}

// Undefined for a status that has no name.
Value status_text(unsigned code) {
  const http::status status = http::int_to_status(code);
  return status == http::status::unknown ? Value() : std::string(http::obsolete_reason(status));
}

}  // namespace

void bind_http(Exports& exports) {
  bind_parser<Parser<true>>();
  bind_parser<Parser<false>>();
  exports.function<&open_parser<true>>("openRequestParser")
      .function<&open_parser<false>>("openResponseParser")
      .function<&status_text>("statusText");
}

}  // namespace loopcheck::host
