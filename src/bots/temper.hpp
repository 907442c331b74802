#pragma once

#include <cstdint>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/bots/medals.hpp"

namespace hollowrun::bots {

/// How often each kind of idea comes to mind, against the others.
struct Habits {
  int hop = 0;
  int slide = 0;
  int pause = 0;
  int sidestep = 0;
  int pelt = 0;
  int change_gait = 0;
  int hide = 0;
  int distract = 0;
  int call_away = 0;
  int use_thing = 0;
  int meddle = 0;
  int ambush = 0;
  int lead_on = 0;
};

/// What it would give for each, or to avoid each, in ticks of delay.
struct Prices {
  int heart = 0;
  int chase = 0;
  int stir = 0;  // Stunning a hunter, or setting it searching.
  int trapped = 0;
  int gem = 0;
  int pebble = 0;
  int reprieve_percent = 0;  // Of each tick by which a loss is put off.
};

/// All that differs between bots.
struct Temper {
  bool sees_all = false;  // At once, brains too.
  bool knows_level = true;
  bool fumbles = false;
  bool panics = false;          // It thinks ahead only where it has died, or is stuck.
  bool sneaks = false;          // Wherever a hunter might hear it.
  bool must_be_unseen = false;  // Nothing after a chase counts.
  bool is_stuck = false;        // For now: it looks for any other way on.
  int foresight_ticks = 0;      // Past the end of its plan.
  int tries = 0;                // Ideas for each thought, with trouble ahead.
  int longest_wait_ticks = 0;
  int patience_ticks = 0;  // Without headway; then it takes more risks.
  Prices prices;
  Habits habits;
};

const Temper& temper_of(Bot::Style style);
/// Of the search for a medal.
Temper temper_for(Medal medal);

}  // namespace hollowrun::bots
