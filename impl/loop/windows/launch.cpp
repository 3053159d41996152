#include "windows/launch.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

namespace refloop::detail {
namespace {

using Path = std::filesystem::path;

struct NameOrder {
  bool operator()(const std::wstring& first, const std::wstring& second) const {
    return compare_ignoring_case(first, second) < 0;
  }
};

// In the order that Windows wants for an environment block.
using Variables = std::map<std::wstring, std::wstring, NameOrder>;

std::wstring own_variable(const wchar_t* name) {
  constexpr DWORD longest_value = 32'767;
  std::wstring value(longest_value, L'\0');
  const DWORD size = GetEnvironmentVariableW(name, value.data(), longest_value);
  return value.substr(0, size < longest_value ? size : 0);
}

Result<Variables> variables_of(const std::vector<std::string>& environment) {
  Variables variables;
  for (const std::string& entry : environment) {
    const Result<std::wstring> text = to_wide(entry);
    // The names that hold each drive's current folder start with an equals sign.
    const size_t sign = text->find(L'=', 1);
    if (sign == text->npos) return Status::invalid_argument;
    variables.emplace(text->substr(0, sign), text->substr(sign + 1));
  }
  // Without it, a child cannot even open a socket.
  variables.emplace(L"SystemRoot", own_variable(L"SystemRoot"));
  return variables;
}

std::wstring block_of(const Variables& variables) {
  std::wstring block;
  for (const auto& [name, value] : variables) block.append(name).append(L"=" + value + L'\0');
  return block;
}

// Backslashes are literal unless they come before a quotation mark.
std::wstring quoted_argument(const std::wstring& argument) {
  if (!argument.empty() && argument.find_first_of(L" \t\n\v\"") == argument.npos) return argument;
  std::wstring text = L"\"";
  size_t backslashes = 0;
  for (const wchar_t character : argument) {
    if (character == L'"') text.append(backslashes + 1, L'\\');
    backslashes = character == L'\\' ? backslashes + 1 : 0;
    text += character;
  }
  return text.append(backslashes, L'\\') + L'"';
}

// Only these endings are tried, since CreateProcess hands a batch file to cmd.exe.
Result<std::wstring> program_at(const Path& path) {
  for (const wchar_t* ending : {L".com", L".exe"}) {
    const bool has_it = compare_ignoring_case(path.extension().native(), ending) == 0;
    const std::wstring file = path.native() + (has_it ? L"" : ending);
    const DWORD attributes = GetFileAttributesW(file.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
      return full_path(file);
    }
  }
  return Status::not_found;
}

// CreateProcess would search the parent's PATH, and the current folder ahead of it.
Result<std::wstring> find_program(const Path& file, const Path& folder, std::wstring search_path) {
  if (file.has_parent_path()) return program_at(folder / file);
  std::erase(search_path, L'"');
  for (size_t start = 0; start < search_path.size();) {
    const size_t end = std::min(search_path.find(L';', start), search_path.size());
    if (end > start) {
      const Path entry = search_path.substr(start, end - start);
      if (Result<std::wstring> found = program_at(folder / entry / file)) return found;
    }
    start = end + 1;
  }
  return Status::not_found;
}

// Null if this process has none.
OwnedHandle copy_of_standard_stream(size_t index) {
  constexpr std::array streams = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  HANDLE original = GetStdHandle(streams[index]);
  HANDLE copy = nullptr;
  if (original != INVALID_HANDLE_VALUE) {
    DuplicateHandle(GetCurrentProcess(), original, GetCurrentProcess(), &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
  }
  return OwnedHandle(copy);
}

Status complete_streams(const SpawnOptions& options, std::array<OwnedHandle, 3>& streams) {
  for (size_t i = 0; i < streams.size(); ++i) {
    if (options.stdio[i] == Stdio::inherit) streams[i] = copy_of_standard_stream(i);
    if (streams[i] == nullptr) {
      streams[i] =
          own(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                          nullptr, OPEN_EXISTING, 0, nullptr));
    }
    if (streams[i] == nullptr ||
        SetHandleInformation(streams[i].get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) == FALSE) {
      return last_error();
    }
  }
  return Status::ok;
}

// Names the handles that the child inherits, and makes them its standard streams.
class Startup {
 public:
  Startup() = default;
  Startup(const Startup&) = delete;
  Startup& operator=(const Startup&) = delete;
  ~Startup() {
    if (info_.lpAttributeList != nullptr) DeleteProcThreadAttributeList(info_.lpAttributeList);
  }

  Status set_streams(const std::array<OwnedHandle, 3>& streams) {
    info_.StartupInfo.cb = sizeof info_;
    info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    info_.StartupInfo.hStdInput = handles_[0] = streams[0].get();
    info_.StartupInfo.hStdOutput = handles_[1] = streams[1].get();
    info_.StartupInfo.hStdError = handles_[2] = streams[2].get();

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    list_memory_.resize(size);
    auto* list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_memory_.data());
    if (InitializeProcThreadAttributeList(list, 1, 0, &size) == FALSE) return last_error();
    info_.lpAttributeList = list;
    const BOOL listed =
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  static_cast<void*>(&handles_), sizeof handles_, nullptr, nullptr);
    return listed != FALSE ? Status::ok : last_error();
  }

  STARTUPINFOW* get() { return &info_.StartupInfo; }

 private:
  STARTUPINFOEXW info_{};
  std::array<HANDLE, 3> handles_{};
  std::vector<char> list_memory_;
};

// What CreateProcess takes as text.
struct Command {
  std::wstring program;
  std::wstring line;
  std::wstring folder;
  std::wstring environment;  // Empty to inherit.
};

Result<Command> command_of(const SpawnOptions& options) {
  const Result<std::wstring> file = to_wide(options.file);
  const Result<std::wstring> directory = to_wide(options.directory.value_or("."));
  const Result<std::wstring> line = command_line_of(
      options.arguments.empty() ? std::span(&options.file, 1) : std::span(options.arguments));
  const Result<Variables> given =
      options.environment.has_value() ? variables_of(*options.environment) : Variables();
  if (!file || !directory || !line || !given) return Status::invalid_argument;

  const Result<std::wstring> folder = full_path(*directory);
  if (!folder) return folder.status();
  const auto path = given->find(L"PATH");
  const Result<std::wstring> program =
      find_program(*file, *folder, path != given->end() ? path->second : own_variable(L"PATH"));
  if (!program) return program.status();
  return Command{*program, *line, *folder, block_of(*given)};
}

}  // namespace

Result<std::wstring> command_line_of(std::span<const std::string> arguments) {
  std::wstring line;
  for (const std::string& argument : arguments) {
    const Result<std::wstring> text = to_wide(argument);
    // The first has no way to escape a quotation mark, so the rest of it would become arguments.
    if (!text || (line.empty() && text->find(L'"') != text->npos)) return Status::invalid_argument;
    line += (line.empty() ? L"" : L" ") + quoted_argument(*text);
  }
  return line;
}

Status launch(const SpawnOptions& options, std::array<OwnedHandle, 3> pipes, OwnedHandle& process) {
  if (options.user_id.has_value() || options.group_id.has_value() ||
      std::ranges::any_of(options.descriptors, [](int given) { return given >= 0; })) {
    return Status::not_supported;
  }
  const Result<Command> found = command_of(options);
  Startup startup;
  Status status = found ? complete_streams(options, pipes) : found.status();
  if (status == Status::ok) status = startup.set_streams(pipes);
  if (status != Status::ok) return status;

  Command command = *found;  // CreateProcess may write to it.
  const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT |
                      (options.detached ? DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP : 0);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(command.program.c_str(), command.line.data(), nullptr, nullptr, TRUE, flags,
                     command.environment.empty() ? nullptr : command.environment.data(),
                     command.folder.c_str(), startup.get(), &started) == FALSE) {
    return last_error();
  }
  CloseHandle(started.hThread);
  process.reset(started.hProcess);
  return Status::ok;
}

}  // namespace refloop::detail
