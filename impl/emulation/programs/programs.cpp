// Windows stand-ins for the POSIX programs that cases start as children. argv[0] says which this
// is. `sh -c` knows plain words, whole-word variables, `;`, `&&` and `>&2`, and refuses the rest.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace {

using Words = std::vector<std::string>;

[[noreturn]] void refuse(const std::string& text) {
  std::fprintf(stderr, "this stand-in for a POSIX program cannot run: %s\n", text.c_str());
  std::exit(127);
}

bool put(int output, std::string_view bytes) {
  return _write(output, bytes.data(), static_cast<unsigned>(bytes.size())) == std::ssize(bytes);
}

bool copy_input(int output) {
  std::array<char, 16384> buffer;
  int size = 0;
  while ((size = _read(0, buffer.data(), static_cast<unsigned>(buffer.size()))) > 0) {
    if (!put(output, {buffer.data(), static_cast<size_t>(size)})) return false;
  }
  return size == 0;
}

bool read_line_into(const std::string& variable) {
  std::string line;
  char character = 0;
  while (_read(0, &character, 1) == 1 && character != '\n') line += character;
  _putenv_s(variable.c_str(), line.c_str());
  return character == '\n';
}

// Returns whether it succeeded.
bool run_command(Words words) {
  const int output = words.back() == ">&2" ? 2 : 1;
  if (output == 2) words.pop_back();
  const std::string& name = words.at(0);
  if (name == "true") return true;
  if (name == "cat" && words.size() == 1) return copy_input(output);
  if (words.size() != 2) refuse(name);
  const std::string& argument = words[1];
  if (name == "echo") return put(output, argument + '\n');
  if (name == "printf") return put(output, argument);
  if (name == "read") return read_line_into(argument);
  if (name == "exit") std::exit(std::stoi('0' + argument));
  if (name != "sleep") refuse(name);
  Sleep(static_cast<DWORD>(std::stod(argument) * 1000));
  return true;
}

std::string expanded(const std::string& word) {
  if (word != ">&2" && word.find_first_of("\"'`\\%|&<>(){}[]*?=") != word.npos) refuse(word);
  if (!word.starts_with('$')) return word;
  const char* value = std::getenv(&word[1]);
  return value != nullptr ? value : "";
}

bool run_script(const std::string& script) {
  bool succeeded = true;
  bool skips = false;
  Words command;
  for (size_t start = 0; (start = script.find_first_not_of(' ', start)) != script.npos;) {
    const size_t end = script[start] == ';' ? start + 1 : script.find_first_of(" ;", start);
    const std::string word = script.substr(start, end - start);
    start = end;
    if (word != ";" && word != "&&") command.push_back(expanded(word));
    if (word != ";" && word != "&&" && end != script.npos) continue;
    if (command.empty()) refuse(script);
    if (!skips) succeeded = run_command(command);
    skips = word == "&&" && !succeeded;
    command.clear();
  }
  if (!command.empty()) refuse(script);
  return succeeded;
}

}  // namespace

int main(int argc, char** argv) try {
  for (const int descriptor : {0, 1, 2}) _setmode(descriptor, _O_BINARY);
  const Words words(argv, argv + argc);
  const bool is_script = words.size() == 3 && words[0] == "sh" && words[1] == "-c";
  return (is_script ? run_script(words[2]) : run_command(words)) ? 0 : 1;
} catch (const std::exception& error) {
  refuse(error.what());
}
