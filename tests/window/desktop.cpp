#include "desktop.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/level/sketch.hpp"

namespace hollowrun {

using support::eventually;
using support::Process;

void Desktop::SetUp() {
  // The game's first window on it is 640x360.
  server = std::make_unique<Process>(Words{"Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24",
                                           "-nolisten", "tcp", "-noreset"});
  eventually([&] { return server->output().ends_with('\n') || server->has_ended(); });
  ASSERT_FALSE(server->has_ended()) << server->errors();
  display = fmt::format("DISPLAY=:{}", std::stoi(server->output()));
}

void Desktop::start_window_manager() {
  window_manager =
      std::make_unique<Process>(Words{"env", display, "HOME=" + home.path().string(), "openbox",
                                      "--sm-disable", "--startup", "echo ready"});
  eventually([&] { return !window_manager->output().empty() || window_manager->has_ended(); });
  ASSERT_FALSE(window_manager->has_ended()) << window_manager->errors();
}

void Desktop::launch(const Words& arguments) {
  Words command{display, "HOME=" + home.path().string(), "SDL_AUDIODRIVER=none", "LANG=C.UTF-8"};
  if (logs_sights) command.emplace_back("HOLLOWRUN_LOG=1");
  command.push_back(program);
  command.insert(command.end(), arguments.begin(), arguments.end());
  game->start(command);
}

void Desktop::open(std::string_view screen, const Words& arguments) {
  launch(arguments);
  await(screen);
  window = std::to_string(
      std::stoi(run_tool({"xdotool", "search", "--sync", "--onlyvisible", "--name", "Hollowrun"})));
  run_tool({"xdotool", "windowfocus", "--sync", window});
}

void Desktop::play(std::string_view drawing) { open("play", {"play", map_of(drawing)}); }

void Desktop::close() { game = std::make_unique<RunningGame>(); }

void Desktop::ask_to_close() { game->panel().is_close_clicked = true; }

void Desktop::quit() {
  ask_to_close();
  EXPECT_EQ(game->process().status(), 0);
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

void Desktop::win_by_holding(const std::string& key) {
  run_tool({"xdotool", "keydown", key});
  await("results");
  run_tool({"xdotool", "keyup", key});
}

std::string Desktop::map_of(std::string_view drawing) const {
  formats::write_file(home / "map.tmj", formats::write_level(level::read_sketch(drawing)));
  return home / "map.tmj";
}

void Desktop::write_settings(std::string_view text) const {
  create_directories(user_folder());
  formats::write_file(user_folder() / formats::kSettingsFileName, text);
}

std::string Desktop::settings_text() const {
  return formats::read_file(user_folder() / formats::kSettingsFileName, formats::kMebibyte);
}

formats::Settings Desktop::saved_settings() const {
  return formats::parse_settings(settings_text()).settings;
}

}  // namespace hollowrun
