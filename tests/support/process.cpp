#include "support/process.hpp"

#include <chrono>
#include <fstream>
#include <iterator>
#include <system_error>
#include <thread>

#ifndef _WIN32
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has no header for it.
#endif

namespace hollowrun::support {

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

#ifndef _WIN32
namespace {

std::string written_to(const std::filesystem::path& file) {
  std::ifstream stream(file);
  return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace

Process::Process(std::vector<std::string> command) {
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) {
    arguments[index] = command[index].data();
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 1, (folder_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, 2, (folder_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
}

Process::~Process() {
  if (has_ended()) return;
  kill(id_, SIGTERM);
  if (eventually([this] { return has_ended(); })) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

std::string Process::output() const { return written_to(folder_ / "out"); }
std::string Process::errors() const { return written_to(folder_ / "err"); }

bool Process::has_ended() {
  int status = 0;
  if (!wait_status_ && waitpid(id_, &status, WNOHANG) == id_) wait_status_ = status;
  return wait_status_.has_value();
}

std::optional<int> Process::status() {
  if (!eventually([this] { return has_ended(); })) return std::nullopt;
  const int status = *wait_status_;
  return WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt;
}
#endif

}  // namespace hollowrun::support
