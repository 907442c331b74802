#pragma once

#include <string_view>

#include "hollowrun/level/sketch.hpp"

// A small level for each way into a secret, which lies to the right of the start.
namespace hollowrun::support {

inline level::Level behind_false_wall(std::string_view prize = "jade_frog") {
  level::Level level = level::read_sketch(R"(
      ########################
      #...............########
      #...............###...##
      #.....................##
      #.X.........S.........##
      ########################
      ########################)");
  level.secrets = {
      {level::SecretKind::false_wall, {16, 2, 6, 3}, level::prize_named(prize), {20, 4}}};
  return level;
}

inline level::Level behind_cracked_wall() {
  level::Level level = level::read_sketch(R"(
      ########################
      #...............########
      #...............%%...###
      #...............%%....##
      #.X.......SQ....%%....##
      ########################)");
  level.secrets = {
      {level::SecretKind::cracked_wall, {16, 2, 6, 3}, level::prize_named("moon_cup"), {20, 4}}};
  return level;
}

inline level::Level past_a_dive() {
  level::Level level = level::read_sketch(R"(
      ########################
      #...............########
      #...............##.....#
      #.X........S....##.....#
      #############WWW##WW####
      #############WWWWWWW####
      #############WWWWWWW####
      ########################)");
  level.secrets = {
      {level::SecretKind::dive, {17, 2, 6, 5}, level::prize_named("feather"), {21, 3}}};
  return level;
}

inline level::Level past_a_glide() {
  level::Level level = level::read_sketch(R"(
      ..................######
      ..................######
      ..................######
      ..................######
      ...S..............######
      ####..............######
      ####...................#
      ####...................#
      ####...................#
      ####..............######
      ####..............######
      ####..............######
      ####..............######
      ####..............######
      ####..............######
      ####..............######
      ####..............######
      ####X.............######
      ########################)");
  level.moves.glide = true;
  level.secrets = {
      {level::SecretKind::glide, {19, 6, 4, 3}, level::prize_named("sun_mask"), {22, 8}, {3, 4}}};
  return level;
}

}  // namespace hollowrun::support
