#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "quick/level_order.hpp"

// Levels played for their own sake, outside the campaign. Each takes the place of every screen.
namespace hollowrun::app {

using OnWin = decltype(PlaySetup::on_win);

/// The next of the endless run, which goes on from where the last launch left it.
LevelOrder order_quick_level(Game& game);

void play_order(Game& game, const LevelOrder& order, OnWin on_win = {});

/// Throws InputError if the code is mistyped, or its recipe cannot be met.
void play_share_code(Game& game, std::string_view code);

/// Races the run that `read` gives, on another thread. Nothing closes unless that succeeds.
void race_run(Game& game, std::function<formats::RecordedRun()> read, std::string name);
void race_file(Game& game, const std::filesystem::path& file);

/// Pushes the screen "saved_runs".
void open_saved_runs(Game& game);
/// Pushes the screen "custom".
void open_custom_level(Game& game);

std::shared_ptr<const sim::World> world_of(level::Level level, bool enemies,
                                           const ai::Bestiary& bestiary);

/// `next` is the level that follows a win, before its difficulty is adapted.
void play_world(Game& game, PlaySetup setup, const gen::Recipe& next);

class Game;

/// Such as "2027-01-31". It is the date in UTC, so that everyone plays the same level at once.
std::string todays_date();

/// In ticks.
std::optional<int> best_daily_time(const Game& game, const std::string& date);

void play_daily(Game& game, const std::string& date);

}  // namespace hollowrun::app
