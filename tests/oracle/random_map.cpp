#include <algorithm>
#include <vector>

#include "hollowrun/core/random.hpp"
#include "hollowrun/nav/places.hpp"
#include "oracle/oracle.hpp"
#include "support/playground.hpp"

namespace hollowrun::oracle {
namespace {

using level::Tile;

constexpr int kPlainTileKinds = static_cast<int>(Tile::deep_water);

class Scatter {
 public:
  Scatter(std::string_view seed, int index, Makings makings)
      : random_(seed, "random map", index),
        extras_(seed, "random map's extras", index),
        has_contraptions_(makings == Makings::contraptions),
        has_extras_(makings != Makings::plain && extras_.percent(has_contraptions_ ? 25 : 65)) {
    // Tall maps test how high a body gets, and wide ones how far.
    // Contraptions multiply the states, so their maps are smaller.
    const int girth = has_contraptions_ ? 20 : 24;
    const int width = random_.between(7, girth - 4);
    level_.tiles = Grid<Tile>(width, girth - width + random_.below(3));
    level_.underground = {width, level_.tiles.height()};
  }

  level::Level run() {
    if (random_.percent(40)) flood_the_floor();
    for (int pieces = random_.between(3, 12); pieces > 0; --pieces) add_piece();
    if (has_extras_) add_extras();
    for (int colour = 0; colour < 2 && random_.percent(30); ++colour) add_door(colour);
    while (random_.percent(has_contraptions_ ? 5 : 20)) add_trap();
    if (random_.percent(12)) add_mover();
    if (has_contraptions_) add_shifting_terrain();
    const TilePos exit = random_.percent(70) ? ledge() : anywhere();
    level_.exit = {exit.x, exit.y};
    for (const level::Door& door : level_.doors) level_.keys.push_back({door.colour, ledge()});
    level_.gems.push_back(anywhere());
    while (level_.enemies.size() < 2 && random_.percent(has_contraptions_ ? 5 : 15)) {
      const std::string& kind = random_.pick(support::bestiary()).name;
      level_.enemies.push_back({kind, ledge()});
    }
    // These come last, since making a ledge may bury what is there.
    if (has_contraptions_) add_workings();
    const TilePos elsewhere = has_contraptions_ ? ledge() : TilePos{};
    level_.start = ledge();
    if (has_contraptions_) add_control(elsewhere);
    if (random_.percent(35)) add_lantern();
    for (level::Trial& trial : level_.trials) {
      if (!is_clear(trial.start)) trial.start = level_.start;
    }
    return level_;
  }

 private:
  TilePos anywhere() {
    return {random_.below(level_.tiles.width()), random_.below(level_.tiles.height())};
  }

  bool is_clear(TilePos at) const {
    const physics::Layout layout(level_);
    const auto blocks = [&](TilePos tile) {
      return is_rock(layout.square(tile).tile) || layout.square(tile).door != 0;
    };
    return !blocks(at) && !blocks({at.x, at.y - 1});
  }

  /// Somewhere to stand, which it makes if there is none.
  TilePos ledge() {
    for (;;) {
      const nav::Places places(physics::Layout(level_), physics::player_tuning(level_));
      if (places.size() > 0) {
        const nav::Place place = places[random_.below(places.size())];
        if (place.footing == nav::Footing::ground && is_clear(place.tile())) return place.tile();
      }
      const TilePos at = anywhere();
      level_.tiles.fill({at.x, at.y - 1, 1, 2}, Tile::air);
      level_.tiles.fill({at.x, at.y + 1}, Tile::solid);
    }
  }

  void flood_the_floor() {
    const TileRect bounds = level_.tiles.bounds();
    level_.tiles.fill({0, bounds.height - 1, bounds.width, 1},
                      random_.percent(50) ? Tile::lava : Tile::spikes);
  }

  void add_piece() {
    const TilePos at = anywhere();
    const int length = random_.between(1, 5);
    const auto tile =
        random_.percent(35) ? Tile::solid : static_cast<Tile>(random_.below(kPlainTileKinds));
    if (is_solid(tile)) {
      const int height = random_.between(1, 7 - length);
      level_.tiles.fill({at.x, at.y, length, height}, tile);
    } else if (tile == Tile::vine || tile == Tile::updraught) {
      level_.tiles.fill({at.x, at.y, 1, length}, tile);
    } else if (is_one_way(tile)) {
      level_.tiles.fill({at.x, at.y, length, 1}, tile);
    } else {
      if (random_.percent(85)) level_.tiles.fill({at.x - 1, at.y + 1, length + 1, 1}, Tile::solid);
      level_.tiles.fill({at.x, at.y, random_.percent(75) ? 1 : 2, 1}, tile);
    }
  }

  void add_extras() {
    for (const auto& [name, move] : level::kMoveNames) level_.moves.*move = extras_.percent(40);
    const auto somewhere = [&](int widest, int tallest) {
      return TileRect{extras_.below(level_.tiles.width()), extras_.below(level_.tiles.height()),
                      extras_.between(1, widest), extras_.between(1, tallest)};
    };
    while (extras_.percent(25)) {
      const TileRect pool = somewhere(4, 3);
      if (extras_.percent(60))
        level_.tiles.fill({pool.x - 1, pool.y, pool.width + 2, pool.height + 1}, Tile::solid);
      level_.tiles.fill(pool, Tile::deep_water);
    }
    while (extras_.percent(25)) level_.tiles.fill(somewhere(1, 6), Tile::rope);
    if (extras_.percent(25)) add_tunnel(somewhere(5, 1));
    if (extras_.percent(25)) add_ramp(somewhere(3, 1));
    if (extras_.percent(15)) {
      const TileRect area = somewhere(8, 8);
      const TileRect start = somewhere(1, 1);
      level_.trials.push_back({{area.x, area.y, std::min(area.width, level_.tiles.width() - area.x),
                                level_.tiles.height() - area.y},
                               {start.x, start.y}});
    }
  }

  void add_tunnel(TileRect tunnel) {
    level_.tiles.fill({tunnel.x, tunnel.y - 2, tunnel.width, 2}, Tile::solid);
    level_.tiles.fill(tunnel, Tile::air);
    level_.tiles.fill({tunnel.x - 2, tunnel.y + 1, tunnel.width + 3, 1}, Tile::solid);
  }

  void add_ramp(TileRect foot) {
    const int way = extras_.either_way();
    level_.tiles.fill({foot.x - 3, foot.y + 1, 7, 1}, Tile::solid);
    for (int step = 0; step < foot.width; ++step) {
      const TilePos at{foot.x + way * step, foot.y - step};
      level_.tiles.fill({at.x, at.y + 1, 1, step}, Tile::solid);
      level_.tiles.fill({at.x, at.y}, way > 0 ? Tile::slope_up : Tile::slope_down);
    }
  }

  void add_door(int colour) {
    const TilePos at = anywhere();
    const int length = random_.between(2, 8);
    const TileRect bounds = level_.tiles.bounds();
    const TileRect area = random_.percent(70)
                              ? TileRect{at.x, at.y, 1, std::min(length, bounds.height - at.y)}
                              : TileRect{at.x, at.y, std::min(length, bounds.width - at.x), 1};
    if (!level_.doors.empty() && box_of(level_.doors[0].area).overlaps(box_of(area))) return;
    level_.tiles.fill(area, Tile::air);
    level_.doors.push_back({colour, area});
  }

  void add_trap() {
    level::Trap trap{static_cast<level::TrapKind>(random_.below(level::kTrapKinds)), anywhere(),
                     random_.either_way()};
    trap.reach_tiles = natural_reach_tiles(trap, level_.tiles);
    trap.timing.phase_ticks = random_.below(trap.timing.period_ticks);
    level_.traps.push_back(trap);
  }

  void add_mover() {
    const TilePos from = anywhere();
    const TilePos to = anywhere();
    const auto trip = [](int tiles) { return std::clamp(tiles, -8, 8); };
    const int room = level_.tiles.width() - std::max(from.x, to.x);
    level_.movers.push_back({from,
                             std::min(random_.between(1, 3), room),
                             {trip(to.x - from.x), trip(to.y - from.y)},
                             {level::kCycleTicks >> random_.below(2), 0}});
  }

  bool is_free(TileRect area) const {
    const auto overlaps = [&](const auto& other) {
      return box_of(other.area).overlaps(box_of(area));
    };
    return level_.tiles.contains({area.x, area.y}) &&
           level_.tiles.contains({area.right() - 1, area.bottom() - 1}) &&
           std::ranges::none_of(level_.doors, overlaps) &&
           std::ranges::none_of(level_.contraptions, overlaps);
  }

  /// All that can be joined to a control is.
  void add_contraption(level::ContraptionKind kind, TileRect area) {
    if (is_free(area)) level_.contraptions.push_back({kind, area, "a", extras_.either_way()});
  }

  void add_shifting_terrain() {
    using enum level::ContraptionKind;
    for (int count = extras_.between(1, 3); count > 0; --count) {
      const auto kind =
          extras_.pick(std::vector{trapdoor, gate, rope_bridge, drawbridge, cracked_wall});
      const TilePos at = anywhere();
      const int length = extras_.between(1, 6);
      const bool stands = kind == gate || (kind == cracked_wall && extras_.percent(50));
      const TileRect area{at.x, at.y, stands ? 1 : length, stands ? length : 1};
      if (!is_free(area)) continue;
      level_.tiles.fill(area, kind == cracked_wall ? Tile::solid_cracked : Tile::air);
      if (kind != cracked_wall) add_contraption(kind, area);
    }
    if (level_.movers.empty() && extras_.percent(15)) add_mover();
    for (level::Mover& mover : level_.movers) mover.name = "a";
  }

  void put(level::ContraptionKind kind, TilePos at) { add_contraption(kind, {at.x, at.y}); }

  void add_control(TilePos elsewhere) {
    using enum level::ContraptionKind;
    const auto kind = extras_.pick(std::vector{lever, lever, plate, post, toggle});
    put(kind, extras_.percent(60) ? level_.start : elsewhere);
    // Making a ledge may have filled some of them in.
    for (const level::Contraption& part : level_.contraptions)
      level_.tiles.fill(part.area, Tile::air);
  }

  void add_workings() {
    using enum level::ContraptionKind;
    if (extras_.percent(30)) put(boulder, ledge());
    if (extras_.percent(40)) {
      const TilePos at = anywhere();
      put(rock, at);
      if (extras_.percent(60)) put(pod, {at.x, at.y + 1});
    }
    if (level_.keys.empty() || !extras_.percent(40)) return;
    level_.enemies.push_back(
        {.kind = extras_.pick(support::bestiary()).name, .at = ledge(), .carries = 0});
  }

  void add_lantern() {
    const TilePos at = anywhere();
    if (is_clear(at)) level_.lanterns.push_back(at);
  }

  Random random_;
  Random extras_;  // Apart, so that a plain map does not depend on it.
  bool has_contraptions_;
  bool has_extras_;
  level::Level level_;
};

}  // namespace

level::Level random_map(std::string_view seed, int index, Makings makings) {
  return Scatter(seed, index, makings).run();
}

}  // namespace hollowrun::oracle
