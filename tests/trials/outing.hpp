#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/bots/medals.hpp"
#include "hollowrun/gen/generate.hpp"

namespace hollowrun::trials {

/// A generated level, with its enemies.
struct Venue {
  explicit Venue(gen::Generated made);
  explicit Venue(const gen::Recipe& recipe);

  std::vector<gen::Encounter> encounters;
  sim::World world;
  bots::Targets targets;
};

/// How a bot fared, playing on through its deaths.
struct Outing {
  bool won = false;
  int ticks = 0;
  int gems = 0;  // Banked.
  sim::Tally tally;
  std::vector<bots::Medal> medals;
  int hunters_met = 0;                                      // On the screen with no rock between.
  std::array<int, sim::kDownfallNames.size()> downfalls{};  // Of those.
  /// For each encounter: it took the key, and was not hurt in the hall or as it got away.
  std::vector<bool> unhurt_in;
  std::string ending;  // Where it stopped.

  bool is_deathless() const { return won && tally.deaths == 0; }
};

Outing play_through(const Venue& venue, bots::Bot::Style style,
                    bots::Bot::Lack lack = bots::Bot::Lack::nothing);

/// How long these buttons take to win the medal when they are played as a script, if they do.
std::optional<int> ticks_to_win(const std::vector<physics::Buttons>& script, bots::Medal medal,
                                const sim::World& world);

}  // namespace hollowrun::trials
