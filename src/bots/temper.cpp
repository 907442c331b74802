#include "temper.hpp"

#include <array>
#include <cstddef>

namespace hollowrun::bots {
namespace {

constexpr Temper kHeedless{.sees_all = true,
                           .foresight_ticks = seconds(1),
                           .longest_wait_ticks = seconds(0.5),
                           .patience_ticks = seconds(6)};

constexpr Temper kNovice{.knows_level = false,
                         .fumbles = true,
                         .panics = true,
                         .foresight_ticks = seconds(0.5),
                         .tries = 2,
                         .longest_wait_ticks = seconds(0.5),
                         .patience_ticks = seconds(6),
                         .prices = {.heart = 600, .gem = 20, .pebble = 40, .reprieve_percent = 60},
                         .habits = {.hop = 4, .pause = 1, .sidestep = 2, .pelt = 2}};

constexpr Temper kRunner{
    .foresight_ticks = seconds(1.25),
    .tries = 8,
    .longest_wait_ticks = seconds(1),
    .patience_ticks = seconds(12),
    .prices = {.heart = 900, .pebble = 30, .reprieve_percent = 60},
    .habits = {.hop = 10, .slide = 1, .pause = 2, .sidestep = 3, .pelt = 5, .use_thing = 1}};

constexpr Temper kSneaker{.sneaks = true,
                          .foresight_ticks = seconds(4),
                          .tries = 8,
                          .longest_wait_ticks = seconds(4),
                          .patience_ticks = seconds(30),
                          .prices = {.heart = 15000,
                                     .chase = 2000,
                                     .stir = 700,
                                     .gem = 5,
                                     .pebble = 80,
                                     .reprieve_percent = 110},
                          .habits = {.hop = 8,
                                     .pause = 4,
                                     .sidestep = 4,
                                     .pelt = 5,
                                     .change_gait = 3,
                                     .hide = 4,
                                     .distract = 3,
                                     .call_away = 1,
                                     .use_thing = 2,
                                     .meddle = 1}};

constexpr Temper kTrapper{
    .foresight_ticks = seconds(1.25),
    .tries = 8,
    .longest_wait_ticks = seconds(2),
    .patience_ticks = seconds(25),
    .prices = {.heart = 1800, .trapped = 1200, .gem = 40, .pebble = 100, .reprieve_percent = 60},
    .habits = {.hop = 10,
               .slide = 1,
               .pause = 2,
               .sidestep = 3,
               .pelt = 4,
               .use_thing = 1,
               .meddle = 1,
               .ambush = 4,
               .lead_on = 2}};

constexpr std::array kTempers{kHeedless, kNovice, kRunner, kSneaker, kTrapper};

}  // namespace

const Temper& temper_of(Bot::Style style) { return kTempers.at(static_cast<std::size_t>(style)); }

Temper temper_for(Medal medal) {
  constexpr std::array kMedallists{kSneaker, kTrapper, kRunner};
  Temper temper = kMedallists.at(static_cast<std::size_t>(medal));
  temper.sees_all = true;
  temper.must_be_unseen = medal == Medal::unseen;
  if (temper.must_be_unseen) {
    temper.prices.heart = temper.prices.chase;
    temper.foresight_ticks = seconds(2.5);  // It can go back instead.
  }
  temper.prices.gem = temper.prices.stir = 0;
  return temper;
}

}  // namespace hollowrun::bots
