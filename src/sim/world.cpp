#include "hollowrun/sim/world.hpp"

#include <algorithm>

namespace hollowrun::sim {
namespace {

constexpr int kPickupRangeTiles = 4;  // With the magnet.

}  // namespace

World::World(level::Level level)
    : level_(std::move(level)),
      layout_(level_),
      player_router_(layout_, physics::kPlayerTuning),
      near_pickup_(level_.tiles.width(), level_.tiles.height()) {
  const auto mark = [&](TilePos at) {
    near_pickup_.fill(TileRect{at.x, at.y}.grown(kPickupRangeTiles), 1);
  };
  std::ranges::for_each(level_.gems, mark);
  std::ranges::for_each(level_.lanterns, mark);
  std::ranges::for_each(level_.keys, mark, &level::Key::at);
  std::ranges::for_each(level_.items, mark, &level::Item::at);
}

World::World(level::Level level, const ai::Bestiary& bestiary) : World(std::move(level)) {
  for (const level::Spawn& spawn : level_.enemies) {
    const auto known =
        std::ranges::find(breeds_, spawn.kind, [](const Breed& breed) { return breed.kind.name; });
    breed_of_.push_back(static_cast<int>(known - breeds_.begin()));
    if (known != breeds_.end()) continue;
    const ai::Kind& kind = kind_named(bestiary, spawn.kind);
    breeds_.push_back({kind, nav::Router(layout_, kind.tuning)});
    has_trackers_ |= kind.tracks;
  }
}

ai::Habitat World::habitat_of(int enemy) const {
  const Breed& breed = breeds_[breed_of_[enemy]];
  return {breed.kind, layout_, level_.underground, breed.router, player_router_.graph()};
}

}  // namespace hollowrun::sim
