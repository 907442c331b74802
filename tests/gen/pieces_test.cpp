#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cells/tracing.hpp"
#include "gen/samples.hpp"
#include "hollowrun/bots/medals.hpp"
#include "hollowrun/gen/piece.hpp"
#include "hollowrun/nav/areas.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/sim/play.hpp"
#include "support/refuses.hpp"

namespace hollowrun::gen {
namespace {

using level::Level;

/// Each piece, with the first zone that has it.
std::map<std::string, Zone> homes_of_pieces() {
  std::map<std::string, Zone> homes;
  for (Zone zone : trials::zones()) {
    for (const auto& piece : std::exchange(zone.pieces, {})) {
      zone.pieces = {piece};
      homes.try_emplace(piece->name, zone);
    }
  }
  return homes;
}

/// A variant by itself, to be crossed from left to right whichever way it faces.
Level piece_alone(const Piece& piece, const Level& drawn, int heading, bool stretched) {
  std::vector<int> copies(drawn.tiles.width(), 1);
  for (const int column : piece.stretches) copies.at(column) += int{stretched};
  const int width = std::accumulate(copies.begin(), copies.end(), 0);
  Level level{.tiles = {width, drawn.tiles.height()},
              .underground = {width, drawn.tiles.height()},
              .start = drawn.start,
              .exit = {width - 1, drawn.exit.y, 1, drawn.exit.height},
              .moves = drawn.moves,
              .tidal = drawn.tidal};
  const Tracing tracing(drawn, {}, heading, copies);
  tracing.copy_tiles(drawn.tiles.bounds(), level::Tile::spikes, level);
  tracing.copy_objects([](const std::string& name) { return name; }, level);
  for (const TilePos gem : drawn.gems) level.gems.push_back(tracing.traced(gem));
  for (const level::Spawn& spawn : drawn.enemies) level.enemies.push_back(tracing.traced(spawn));
  return level;
}

template <typename Check>
void for_each_form(Check check) {
  for (const auto& home : homes_of_pieces()) {
    const Piece& piece = *home.second.pieces.front();
    for (std::size_t variant = 0; variant < piece.variants.size(); ++variant) {
      for (const int heading : {1, -1}) {
        for (int stretched = 0; stretched <= int{!piece.stretches.empty()}; ++stretched) {
          SCOPED_TRACE(piece.name + " variant " + std::to_string(variant) +
                       (heading < 0 ? " mirrored" : "") + (stretched != 0 ? " stretched" : ""));
          check(piece_alone(piece, piece.variants[variant], heading, stretched != 0), piece);
        }
      }
    }
  }
}

TEST(Pieces, ThereAreSixtyAndEachZoneHasSixOfItsOwn) {
  EXPECT_GE(homes_of_pieces().size(), 60);
  for (const Zone& zone : trials::zones()) {
    const auto is_its_own = [](const auto& piece) { return piece->zones.size() == 1; };
    EXPECT_GE(std::ranges::count_if(zone.pieces, is_its_own), 6) << zone.name;
  }
}

TEST(Pieces, EachIsProvenAloneWithOnlyItsOwnMovesAndAllOfItsPrizeCanBeHad) {
  for_each_form([](Level level, const Piece&) {
    // The proof looks only for gems.
    for (const level::Item& item : level.items) level.gems.push_back(item.at);
    for (const level::Thing& thing : level.things) level.gems.push_back(thing.at);
    EXPECT_FALSE(level.gems.empty());
    for (const proof::Problem& problem : proof::prove(level, support::bestiary()).problems) {
      ADD_FAILURE() << "problem " << static_cast<int>(problem.kind) << " at " << problem.at.x << ","
                    << problem.at.y;
    }
  });
}

TEST(Pieces, AHoundCanCrossEachBothWaysWithNothingWorked) {
  for_each_form([](const Level& level, const Piece&) {
    const nav::MoveGraph graph(physics::Layout(level),
                               ai::kind_named(support::bestiary(), "hound").tuning);
    const nav::Components parts = nav::strong_components(graph, nav::Permit{.easy_only = true});
    const auto part_at = [&](int x) {
      return parts.of_place.at(graph.places().in_tile({x, level.start.y}));
    };
    EXPECT_EQ(part_at(0), part_at(level.exit.x));
  });
}

void play(sim::State& state, const sim::World& world, physics::Buttons buttons, int ticks) {
  sim::Events events;
  for (int tick = 0; tick < ticks; ++tick) step(state, world, buttons, events);
}

void expect_unnoticed(const Level& level) {
  const sim::World world(level, support::bestiary());
  sim::State state = begin(world);
  play(state, world, {}, seconds(20));
  EXPECT_EQ(state.tally.hunted_ticks, 0);
  for (const sim::Enemy& enemy : state.enemies) EXPECT_FALSE(enemy.is_finished());
  EXPECT_TRUE(bots::prove_medal(world, bots::Medal::unseen, bots::targets_of(world)));
}

TEST(Pieces, TheirHuntersMissWhoeverWaitsOutsideAndCanBePassedUnseen) {
  for_each_form([](Level level, const Piece& piece) {
    if (level.enemies.empty()) return;
    expect_unnoticed(level);
    if (level.enemies.front().kind != piece.stand_in) return;
    for (const char* const kind : {"hopper", "slinger", "brute", "tracker"}) {
      SCOPED_TRACE(kind);
      level.enemies.front().kind = kind;
      expect_unnoticed(level);
    }
  });
}

/// Whether up, or a throw with up held, from some place and at some moment, finishes the first
/// enemy or sets it feeding, and does the player no harm.
bool can_outwit_hunter(Level level) {
  const sim::World survey(level);
  const nav::Places& places = survey.player_router().places();
  for (nav::PlaceId place = 0; place < places.size(); ++place) {
    level.start = places[place].tile();
    const sim::World world(level, support::bestiary());
    sim::State waiting = begin(world);
    for (int second = 0; second < 10 && waiting.tally.hunted_ticks == 0; ++second) {
      play(waiting, world, {}, seconds(1));
      for (const char* const buttons : {"up", "up throw"}) {
        sim::State state = waiting;
        play(state, world, support::press(buttons), 2);
        play(state, world, {}, seconds(2.5));
        const sim::Enemy& hunter = state.enemies.front();
        if (state.tally.damage == 0 &&
            (hunter.is_finished() || hunter.action == sim::Action::feeding))
          return true;
      }
    }
  }
  return false;
}

TEST(Pieces, AWeaponBesideAHunterWorksOnIt) {
  using enum level::ContraptionKind;
  for_each_form([](const Level& level, const Piece&) {
    const auto has = [&](level::ContraptionKind kind) {
      return std::ranges::count(level.contraptions, kind, &level::Contraption::kind) > 0;
    };
    if (!level.enemies.empty() && (has(rock) || has(boulder) || has(trapdoor) || has(post) ||
                                   (has(lamp) && has(rope_bridge)))) {
      EXPECT_TRUE(can_outwit_hunter(level));
    }
  });
}

TEST(Pieces, EachVariantIsProvenInALevelBothWaysRoundAndKeepsItsGems) {
  constexpr int kMostLevels = 300;
  for (const auto& home : homes_of_pieces()) {
    const Zones zones{home.second};
    const Piece& piece = *home.second.pieces.front();
    std::set<std::pair<int, int>> seen;
    for (int index = 0; index < kMostLevels && seen.size() < 2 * piece.variants.size(); ++index) {
      const Recipe recipe{.seed = piece.name + std::to_string(index),
                          .zone = home.second.name,
                          .size = Size{9, 5},
                          .difficulty = kHardest,
                          .doors = 0};
      const std::vector<PlacedPiece> drafted =
          generate(recipe, zones, support::bestiary(), Stage::cells).pieces;
      if (drafted.empty() || seen.contains({drafted[0].variant, drafted[0].heading})) continue;
      const Generated made = generate(recipe, zones, support::bestiary(), Stage::proof);
      for (const PlacedPiece& placed : made.pieces) {
        seen.emplace(placed.variant, placed.heading);
        const auto is_inside = [&](TilePos gem) { return placed.area.contains(gem); };
        EXPECT_GE(std::ranges::count_if(made.level.gems, is_inside),
                  std::ssize(piece.variants.at(placed.variant).gems))
            << recipe.seed;
      }
    }
    EXPECT_EQ(seen.size(), 2 * piece.variants.size()) << piece.name;
  }
}

TEST(Pieces, AStandardLevelHasTwoToFourAndOver500EachComesButNoneOften) {
  constexpr int kSurveyed = 500;
  std::map<std::string, int> levels_with;
  for (int index = 0; index < kSurveyed; ++index) {
    const Generated made = generate(trials::recipe_for("pieces", index), trials::zones(),
                                    support::bestiary(), Stage::cells);
    EXPECT_THAT(made.pieces.size(), testing::AllOf(testing::Ge(2), testing::Le(4))) << index;
    for (const PlacedPiece& piece : made.pieces) ++levels_with[piece.name];
  }
  for (const auto& home : homes_of_pieces()) {
    EXPECT_GT(levels_with[home.first], 0) << home.first;
    EXPECT_LE(100 * levels_with[home.first], 15 * kSurveyed) << home.first;
  }
}

TEST(Pieces, AnUnknownEnemyIsTracedToItsPiece) {
  Zones zones{homes_of_pieces().at("kennel")};
  Piece kennel = *zones.front().pieces.front();
  kennel.variants.back().enemies.front().kind = "lynx";
  zones.front().pieces = {std::make_shared<const Piece>(kennel)};
  EXPECT_THAT([&] { check_recipe({.zone = zones.front().name}, zones, support::bestiary()); },
              support::Refuses("pieces/kennel.tmj: there is no enemy called \"lynx\""));
}

TEST(Pieces, NoneNeedsAMoveThatTheLevelDoesNotGrant) {
  const std::map<std::string, Zone> homes = homes_of_pieces();
  int placed = 0;
  for (int index = 0; index < 60; ++index) {
    Recipe recipe = trials::recipe_for("no moves", index);
    recipe.moves = {};
    for (const PlacedPiece& piece :
         generate(recipe, trials::zones(), support::bestiary(), Stage::cells).pieces) {
      EXPECT_EQ(homes.at(piece.name).pieces.front()->variants.front().moves, level::Moves{});
      ++placed;
    }
  }
  EXPECT_GE(placed, 120);
}

TEST(Pieces, TakeTheirHuntersPitsTrapsAndGemsOutOfExactCounts) {
  Recipe recipe{.gems = 2, .pits = 2, .enemies = {{"hound", 4}, {"beetle", 0}, {"brute", 0}}};
  for (int kind = 0; kind < level::kTrapKinds; ++kind)
    recipe.traps[static_cast<level::TrapKind>(kind)] = 1;
  const auto check = [&](const Level& level) {
    EXPECT_EQ(level.gems.size(), 2);
    EXPECT_EQ(level.pits.size(), 2);
    EXPECT_EQ(level.traps.size(), level::kTrapKinds);
    for (const auto& asked : recipe.enemies)
      EXPECT_EQ(std::ranges::count(level.enemies, asked.first, &level::Spawn::kind), asked.second);
  };
  for_each_sample(Stage::things, 60, check, recipe);
}

}  // namespace
}  // namespace hollowrun::gen
