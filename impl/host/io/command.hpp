// A program to start, as child_process describes it: {file, args, env, cwd, stdio}.
#pragma once

#include "core/loop.hpp"
#include "engine/binding.hpp"

namespace loopcheck::host {

inline lc_status spawn_command(const Value& command, lc_loop* on_loop, lc_exit_callback on_exit,
                               void* user, lc_child* child) {
  using Words = std::vector<std::string>;
  const auto pointers = [](const Words& words) {
    std::vector<const char*> list;
    for (const std::string& word : words) list.push_back(word.c_str());
    list.push_back(nullptr);
    return list;
  };
  const std::string file = command.get("file").to_string();
  const std::string directory = command.get("cwd").to_string();
  const auto arguments = convert::from<Words>(command.get("args"));
  const auto environment = convert::from<Words>(command.get("env"));
  const auto stdio = convert::from<std::vector<lc_stdio>>(command.get("stdio"));
  const auto argument_list = pointers(arguments);
  const auto environment_list = pointers(environment);
  const lc_spawn_options options{file.c_str(),
                                 argument_list.data(),
                                 environment_list.data(),
                                 directory.empty() ? nullptr : directory.c_str(),
                                 {stdio.at(0), stdio.at(1), stdio.at(2)}};
  return extension<lc_processes>(adapter())->spawn(on_loop, &options, on_exit, user, child);
}

// Runs the command to its end on a loop of its own, so that none of the script's callbacks run. It
// also reads {input, timeout, maxBuffer, killSignal}, and returns {error, pid, code, signal,
// output}.
Value run_command(const Value& command);

}  // namespace loopcheck::host
