// Pool work from OpenSSL. It is loaded on first use: linking it would slow every start of loopjs.
#include <dlfcn.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include "io/blocking.hpp"

namespace loopcheck::host {
namespace {

void* load_library() {
  // The library that loopjs was built against or, if that has moved, one of the same name.
  void* library = dlopen(LOOPJS_LIBCRYPTO, RTLD_LAZY | RTLD_LOCAL);
  const char* name = "libcrypto.so." OPENSSL_MSTR(OPENSSL_SHLIB_VERSION);
  if (library == nullptr) library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
  if (library == nullptr) {
    throw_error("Error", "ERR_NO_CRYPTO", std::string("crypto needs OpenSSL: ") + dlerror());
  }
  // Pool threads may still be hashing when the process exits.
  reinterpret_cast<decltype(&OPENSSL_init_crypto)>(dlsym(library, "OPENSSL_init_crypto"))(
      OPENSSL_INIT_NO_ATEXIT, nullptr);
  return library;
}

void* find_symbol(const char* name) {
  static void* const library = load_library();
  return dlsym(library, name);
}

#define FROM_OPENSSL(function) reinterpret_cast<decltype(&(function))>(find_symbol(#function))

const EVP_MD* find_digest(const std::string& name) {
  return FROM_OPENSSL(EVP_get_digestbyname)(name.c_str());
}

bool has_digest(const std::string& name) { return find_digest(name) != nullptr; }

// The jobs give 1 for success.
Value pbkdf2(Bytes password, Bytes salt, int iterations, const std::string& digest,
             const Value& key, const Value& on_done) {
  auto job = [derive = FROM_OPENSSL(PKCS5_PBKDF2_HMAC), hash = find_digest(digest), iterations,
              secret = std::string(password.begin(), password.end()),
              owned_salt = std::vector<unsigned char>(salt.begin(), salt.end()),
              out = key.to_bytes()]() -> Outcome {
    if (out.empty()) return int64_t{1};
    return int64_t{derive(secret.data(), int(secret.size()), owned_salt.data(),
                          int(owned_salt.size()), iterations, hash, int(out.size()),
                          reinterpret_cast<unsigned char*>(out.data()))};
  };
  return run_blocking({"PBKDF2Job", "crypto.pbkdf2", false}, std::move(job), on_done, key);
}

Value random_fill(const Value& target, const Value& on_done) {
  const auto job = [fill = FROM_OPENSSL(RAND_bytes), out = target.to_bytes()]() -> Outcome {
    return int64_t{fill(reinterpret_cast<unsigned char*>(out.data()), int(out.size()))};
  };
  return run_blocking({"RandomBytesJob", "crypto.randomBytes", false}, job, on_done, target);
}

}  // namespace

void bind_crypto(Exports& exports) {
  exports.function<&has_digest>("hasDigest")
      .function<&pbkdf2>("pbkdf2")
      .function<&random_fill>("randomFill");
}

}  // namespace loopcheck::host
