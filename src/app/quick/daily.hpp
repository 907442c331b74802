#pragma once

#include <optional>
#include <string>

namespace hollowrun::app {

class Game;

/// Such as "2027-01-31". It is the date in UTC, so that everyone plays the same level at once.
std::string todays_date();

/// In ticks.
std::optional<int> best_daily_time(const Game& game, const std::string& date);

void play_daily(Game& game, const std::string& date);

}  // namespace hollowrun::app
