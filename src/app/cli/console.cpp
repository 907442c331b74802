#include "cli/console.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "hollowrun/core/input_error.hpp"

#ifdef _WIN32
// Declared here, since <windows.h> would bring its macros into the rest of a unity build.
extern "C" __declspec(dllimport) unsigned long GetConsoleProcessList(unsigned long*, unsigned long);
extern "C" __declspec(dllimport) int FreeConsole();
#endif

namespace hollowrun::app::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kBarLetters = 30;

[[noreturn]] void fail_to_print() {
  throw InputError("cannot write to standard output: " + std::generic_category().message(errno));
}

void show(const std::string& text) { std::fputs(text.c_str(), stderr); }

#ifdef _WIN32
/// One that was opened for this program alone, and closes with it.
bool has_own_console() {
  unsigned long process = 0;
  return GetConsoleProcessList(&process, 1) == 1 && isatty(fileno(stderr)) != 0;
}
#endif

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void say(std::string_view message) { show(fmt::format("hollowrun: {}\n", message)); }

bool is_started_from_icon([[maybe_unused]] int argument_count) {
#ifdef _WIN32
  return has_own_console();
#else
  // A desktop sends standard error to nowhere or to its log's socket. So may a script, which must
  // never be left waiting for a click; but a script gives arguments.
  struct stat errors {};
  const bool is_read =
      isatty(STDERR_FILENO) != 0 ||
      (fstat(STDERR_FILENO, &errors) == 0 && (S_ISFIFO(errors.st_mode) || S_ISREG(errors.st_mode)));
  return argument_count == 1 && !is_read;
#endif
}

void leave_own_console() {
#ifdef _WIN32
  if (has_own_console()) FreeConsole();
#endif
}

Progress::Progress(std::string label, std::int64_t steps)
    : label_(std::move(label)),
      steps_(std::max<std::int64_t>(steps, 1)),
      shower_(std::async(std::launch::async, &Progress::keep_showing, this, stop_.get_future())) {}

Progress::~Progress() {
  stop_.set_value();
  shower_.wait();
}

void Progress::keep_showing(std::future<void> stopped) const {
  const auto start = std::chrono::steady_clock::now();
  const bool on_terminal = isatty(fileno(stderr)) != 0;
  std::size_t width = 0;
  for (auto wait = on_terminal ? 300ms : 2s; stopped.wait_for(wait) == std::future_status::timeout;
       wait = on_terminal ? 100ms : 10s) {
    const auto elapsed = std::chrono::steady_clock::now() - start;
    const std::string text = line(std::chrono::duration_cast<std::chrono::seconds>(elapsed));
    width = std::max(width, text.size());
    show(on_terminal ? fmt::format("\r{:{}}", text, width) : text + '\n');
  }
  if (on_terminal && width > 0) show(fmt::format("\r{:{}}\r", "", width));
}

std::string Progress::line(std::chrono::seconds elapsed) const {
  const std::int64_t done = done_;
  return fmt::format("{} [{:-<{}}] {}/{}, {} s", label_,
                     std::string(kBarLetters * done / steps_, '#'), kBarLetters, done, steps_,
                     elapsed.count());
}

}  // namespace hollowrun::app::cli
