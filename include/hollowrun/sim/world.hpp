#pragma once

#include <limits>
#include <memory>
#include <vector>

#include "hollowrun/ai/habitat.hpp"
#include "hollowrun/core/actor_id.hpp"
#include "hollowrun/level/level.hpp"
#include "hollowrun/physics/terrain.hpp"

namespace hollowrun::sim {

/// From some place to the exit.
struct WayOut {
  static constexpr int kNone = std::numeric_limits<int>::max();

  int ticks = kNone;
  int lowest_y = 0;  // Of all the places on it, and on any that is nearly as good.
};

/// Everything that stays the same during play: a level, and what its enemies know of it.
class World {
 public:
  /// With the level's enemies. Throws InputError if one is not in the bestiary. Whoever has
  /// already built the player's graph of this level can pass it, to save the time.
  World(level::Level level, const ai::Bestiary& bestiary,
        std::shared_ptr<const nav::MoveGraph> player_graph = nullptr);
  /// With enemies off.
  explicit World(level::Level level, std::shared_ptr<const nav::MoveGraph> player_graph = nullptr);

  const level::Level& level() const { return level_; }
  const physics::Layout& layout() const { return layout_; }
  const nav::Router& player_router() const { return player_router_; }
  const physics::Tuning& player_tuning() const { return player_router_.graph().tuning(); }

  int enemy_count() const { return static_cast<int>(breed_of_.size()); }
  bool has_enemies_off() const { return enemy_count() < std::ssize(level_.enemies); }
  const ai::Kind& kind_of(int enemy) const { return breeds_[breed_of_[enemy]].kind; }
  const physics::Tuning& tuning_of(ActorId id) const {
    return id.is_enemy() ? kind_of(id.index).tuning : player_tuning();
  }
  /// The indices of the enemies that are bosses.
  const std::vector<int>& bosses() const { return bosses_; }
  const std::vector<int>& lamp_bearers() const { return lamp_bearers_; }
  ai::Habitat habitat_of(int enemy) const;
  bool has_trackers() const { return has_trackers_; }

  /// Whether the level holds any kind that this enemy's has a feeling about.
  bool has_relations(int enemy) const { return breeds_[breed_of_[enemy]].has_relations; }
  /// The indices of the contraptions within a throw of this tile, and perhaps some more.
  const std::vector<int>& contraptions_near(TilePos at) const;

  /// False if there is surely no gem, item, key or lantern for a player whose feet are here.
  bool near_pickup(TilePos at) const { return near_pickup_.value_or(at, 0) != 0; }

  /// Only in an escape.
  const WayOut& way_out_from(nav::PlaceId place) const { return ways_out_[place]; }

 private:
  struct Breed {
    ai::Kind kind;
    nav::Router router;
    bool has_relations = false;
  };

  level::Level level_;
  physics::Layout layout_;
  nav::Router player_router_;
  Grid<std::uint8_t> near_pickup_;
  Grid<std::vector<int>> contraption_blocks_;
  std::vector<WayOut> ways_out_;
  std::vector<Breed> breeds_;
  std::vector<int> breed_of_;
  std::vector<int> bosses_;
  std::vector<int> lamp_bearers_;
  bool has_trackers_ = false;
};

}  // namespace hollowrun::sim
