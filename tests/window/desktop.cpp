#include "desktop.hpp"

#include <fmt/format.h>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/level/sketch.hpp"

namespace hollowrun {

using support::eventually;
using support::Process;

void Desktop::SetUp() {
  server = std::make_unique<Process>(Words{"Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24",
                                           "-nolisten", "tcp", "-noreset"});
  eventually([&] { return server->output().ends_with('\n') || server->has_ended(); });
  ASSERT_FALSE(server->has_ended()) << server->errors();
  display = fmt::format("DISPLAY=:{}", std::stoi(server->output()));
}

void Desktop::launch(const Words& arguments, const Words& variables) {
  Words command{"env",   "--ignore-environment",         "--chdir=/",
                display, "HOME=" + home.path().string(), "SDL_AUDIODRIVER=none"};
  command.insert(command.end(), variables.begin(), variables.end());
  command.push_back(program);
  command.insert(command.end(), arguments.begin(), arguments.end());
  game = std::make_unique<Process>(command);
}

void Desktop::open(std::string_view screen, const Words& arguments, const Words& variables) {
  Words logged = variables;
  logged.emplace_back("HOLLOWRUN_LOG=1");
  launch(arguments, logged);
  await(screen);
  window =
      std::to_string(std::stoi(run_tool({"xdotool", "search", "--sync", "--name", "Hollowrun"})));
  run_tool({"xdotool", "windowfocus", "--sync", window});
}

void Desktop::await(std::string_view sight) {
  const auto is_showing = [&] {
    const std::string log = game->errors();
    const std::size_t last = log.rfind("showing ");
    return last != std::string::npos &&
           log.substr(last).starts_with(fmt::format("showing {}", sight));
  };
  eventually([&] { return is_showing() || game->has_ended(); });
  if (!is_showing()) {
    throw std::runtime_error(fmt::format("never showed {}:\n{}", sight, game->errors()));
  }
}

std::string Desktop::run_tool(Words command) {
  command.insert(command.begin(), {"env", display});
  Process tool(command);
  if (tool.status() != 0) {
    throw std::runtime_error(fmt::format("{} failed: {}", fmt::join(command, " "), tool.errors()));
  }
  return tool.output();
}

void Desktop::keys(const Words& names) {
  Words command{"xdotool", "key"};
  command.insert(command.end(), names.begin(), names.end());
  run_tool(command);
}

std::string Desktop::map_of(std::string_view drawing) const {
  formats::write_file(home / "map.tmj", formats::write_level(level::read_sketch(drawing)));
  return home / "map.tmj";
}

std::filesystem::path Desktop::settings_file() const {
  return home / ".local/share/hollowrun/settings.toml";
}

}  // namespace hollowrun
