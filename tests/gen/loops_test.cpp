#include <gmock/gmock.h>

#include "gen/samples.hpp"
#include "stages.hpp"

namespace hollowrun::gen {
namespace {

using level::Level;
using Cells = std::vector<TilePos>;

constexpr int kLevels = 400;
constexpr int kRoomySectionCells = 20;

struct Sample {
  Plan plan;
  Land land;

  template <typename List, typename Where = std::identity>
  int count_in(const Cells& cells, const List& list, Where where = {}) const {
    return static_cast<int>(std::ranges::count_if(
        list, [&](TilePos at) { return std::ranges::count(cells, land.mark(at).cell()) > 0; },
        where));
  }
  int harms_in(const Cells& cells) const {
    const Level& level = land.level;
    return count_in(cells, level.pits,
                    [](TileRect pit) {
                      return TilePos{pit.x, pit.y};
                    }) +
           count_in(cells, level.traps, &level::Trap::at) +
           count_in(cells, level.enemies, &level::Spawn::at);
  }
};

const std::vector<Sample>& samples() {
  static const std::vector<Sample> all = [] {
    std::vector<Sample> made;
    for (int index = 0; index < kLevels; ++index) {
      const Order order =
          make_order(trials::recipe_for("loops", index), trials::zones(), support::bestiary());
      const Plan plan =
          name_loops(add_air(add_loops(add_locks(grow_maze(order), order), order), order), order);
      made.push_back(
          {plan, add_things(split_ground(build_land(plan, order), plan, order), plan, order)});
    }
    return made;
  }();
  return all;
}

/// The share of the loops with this pattern of which the claim holds.
template <typename Claim>
int percent_where(LoopPattern pattern, Claim claim) {
  int loops = 0;
  int kept = 0;
  for (const Sample& sample : samples()) {
    for (const Loop& loop : sample.plan.loops) {
      loops += int{loop.pattern == pattern};
      kept += int{loop.pattern == pattern && claim(sample, loop)};
    }
  }
  EXPECT_GE(loops, kLevels / 6);
  return 100 * kept / std::max(loops, 1);
}

bool is_a_way(const Plan& plan, const Cells& cells) {
  return std::ranges::adjacent_find(cells, [&](TilePos one, TilePos next) {
           return !plan.is_open(one, next - one);
         }) == cells.end();
}

TEST(LoopPatterns, MostRoomySectionsHaveOneWhoseSidesAreWays) {
  std::size_t sections = 0;
  std::size_t named = 0;
  for (const Sample& sample : samples()) {
    const Plan& plan = sample.plan;
    for (const facts::Section& section : facts::sections_of(sample.land.level))
      sections += int{section.cells >= kRoomySectionCells};
    int last_section = -1;
    for (const Loop& loop : plan.loops) {
      named += int{std::ranges::count(plan.sections.values(), plan.sections[loop.focus]) >=
                   kRoomySectionCells};
      EXPECT_GT(plan.sections[loop.focus], std::exchange(last_section, plan.sections[loop.focus]));
      EXPECT_TRUE(is_a_way(plan, loop.taken) && is_a_way(plan, loop.other));
    }
  }
  EXPECT_GE(100 * named, 85 * sections);
}

TEST(LoopPatterns, OfTwoWaysTheLongIsSafeAndTheShortIsNot) {
  const auto long_is_safe = [](const Sample& sample, const Loop& loop) {
    return loop.other.size() > loop.taken.size() && sample.harms_in(loop.other) == 0;
  };
  const auto short_is_not = [](const Sample& sample, const Loop& loop) {
    return sample.harms_in(loop.taken) > 0;
  };
  EXPECT_GE(percent_where(LoopPattern::two_ways, long_is_safe), 95);
  EXPECT_GE(percent_where(LoopPattern::two_ways, short_is_not), 90);
}

TEST(LoopPatterns, AGlimpsedPrizeIsNearButFarToWalk) {
  const auto claim = [](const Sample& sample, const Loop& loop) {
    const TilePos gap = loop.focus - loop.taken.front();
    const Level& level = sample.land.level;
    return magnitude(gap.x) + magnitude(gap.y) == 1 &&
           steps_from(sample.plan, loop.focus)[loop.taken.front()] >= 5 &&
           (sample.count_in({loop.focus}, level.keys, &level::Key::at) == 1 ||
            sample.count_in({loop.focus}, level.gems) >= 4);
  };
  EXPECT_EQ(percent_where(LoopPattern::glimpse, claim), 100);
}

TEST(LoopPatterns, APatrolHasAHunter) {
  const auto claim = [](const Sample& sample, const Loop& loop) {
    std::vector<level::Spawn> hunters = sample.land.level.enemies;
    std::erase_if(hunters, [](const level::Spawn& enemy) {
      return kind_named(support::bestiary(), enemy.kind).roaming != ai::Roaming::hunts;
    });
    return sample.count_in(loop.other, hunters, &level::Spawn::at) > 0;
  };
  EXPECT_EQ(percent_where(LoopPattern::patrol, claim), 100);
}

TEST(LoopPatterns, AGambleHasHarmAndATreasure) {
  const auto has_treasure = [](const Sample& sample, const Loop& loop) {
    return sample.count_in(loop.other, sample.land.level.gems) >= 4;
  };
  const auto has_harm = [](const Sample& sample, const Loop& loop) {
    return sample.harms_in(loop.other) > 0;
  };
  EXPECT_EQ(percent_where(LoopPattern::gamble, has_treasure), 100);
  EXPECT_GE(percent_where(LoopPattern::gamble, has_harm), 90);
}

TEST(LoopPatterns, ARefugeHasAHeartAndNoHarm) {
  const auto claim = [](const Sample& sample, const Loop& loop) {
    std::vector<level::Item> hearts = sample.land.level.items;
    std::erase_if(hearts, [](level::Item item) { return item.kind != level::ItemKind::heart; });
    return sample.count_in(loop.other, hearts, &level::Item::at) > 0 &&
           sample.harms_in(loop.other) == 0;
  };
  EXPECT_GE(percent_where(LoopPattern::refuge, claim), 95);
}

}  // namespace
}  // namespace hollowrun::gen
