#include "running_game.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "hollowrun/formats/bindings.hpp"

namespace hollowrun {

RunningGame::RunningGame() : panel_(hardware::map_panel((folder_ / "panel").c_str())) {}

RunningGame::~RunningGame() { munmap(panel_, sizeof(hardware::Panel)); }

void RunningGame::start(const Words& command) {
  // LD_PRELOAD cannot hold a path with a space in it.
  const std::filesystem::path library = FAKE_HARDWARE;
  Words whole{"env",
              "--ignore-environment",
              "--chdir=/",
              "LD_LIBRARY_PATH=" + library.parent_path().string(),
              "LD_PRELOAD=" + library.filename().string(),
              fmt::format("{}={}", hardware::kPanelVariable, (folder_ / "panel").string())};
  whole.insert(whole.end(), command.begin(), command.end());
  process_ = std::make_unique<support::Process>(whole);
}

bool RunningGame::is_showing(std::string_view sight) const {
  const std::string log = process_->errors();
  const std::size_t last = log.rfind("showing ");
  return last != std::string::npos &&
         log.substr(last).starts_with(fmt::format("showing {}", sight));
}

void RunningGame::await(std::string_view sight) {
  require([&] { return is_showing(sight); }, sight);
}

void RunningGame::await_text(std::string_view words) {
  require([&] { return lettered().find(words) != std::string_view::npos; }, words);
}

std::string_view RunningGame::lettered() const {
  return {panel_->lettered.data(), panel_->lettered_bytes};
}

Picture RunningGame::picture() {
  panel_->wants_picture = true;
  require([&] { return !panel_->wants_picture; }, "another frame");
  return {panel_->pixels.begin(), panel_->pixels.begin() + panel_->width * panel_->height};
}

void RunningGame::let_turns_pass(int turns) {
  while_it_runs([this, end = panel_->turns + turns] { return panel_->turns > end; });
}

void RunningGame::tap(const Words& parts) {
  for (const std::string& part : parts) {
    panel_->part_to_tap = formats::control_named(formats::Device::pad, part).value().code + 1;
    while_it_runs([&] { return panel_->part_to_tap == 0; });
  }
}

bool RunningGame::while_it_runs(const std::function<bool()>& condition) {
  bool holds = false;
  const bool settled = support::eventually([&] {
    const bool has_ended = process_->has_ended();
    holds = condition();
    return holds || has_ended;
  });
  if (!settled) ADD_FAILURE() << "waited in vain";
  return holds;
}

void RunningGame::require(const std::function<bool()>& condition, std::string_view what) {
  if (while_it_runs(condition)) return;
  throw std::runtime_error(fmt::format("never showed {}:\n{}", what, process_->errors()));
}

}  // namespace hollowrun
