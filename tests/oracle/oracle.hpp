#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/proof/envelope.hpp"
#include "hollowrun/sim/state.hpp"
#include "hollowrun/sim/world.hpp"

namespace hollowrun::oracle {

enum class Makings : std::uint8_t {
  plain,  // With no moves, deep water, ropes or trials.
  any,
  contraptions,  // A plainer map, with contraptions and cracked walls, and perhaps a carried key.
};

/// A small map with none of the generator's manners: any tile may sit against any other, among
/// doors, lanterns, traps, movers and enemies.
level::Level random_map(std::string_view seed, int index, Makings makings = Makings::any);

inline constexpr int kCoarseGrain = tiles(0.5);

/// Searches the simulation's states, by `sim::step` and `sim::revive` alone, until no new one is
/// left, and shows every tick to `visit`. Returns how many states it played on from.
///
/// Every state that it shows is real, with hearts topped up. But it is exhaustive only up to this
/// coarsening, so it can miss some:
/// - Two states count as one if they agree in the player's position to `grain` units, in rough
///   speed, stance, manoeuvre, the side last kicked from, being able to kick, rope, keys, doors
///   and checkpoint, in what contraptions have changed, in whether one is under way, in being hurt,
///   in which enemies are up, and where anything moves, in the quarter of the clockwork's cycle. It
///   plays on from the first, and from each that would go clearly higher or further. Crumbling and
///   the enemies' positions and minds are not compared.
/// - It holds each of nine sets of buttons until the state is another, and down with left or right
///   where that could slide or dive. Where there are contraptions it also throws
///   with up held, and waits for them to spring and be ready. It never sneaks or whistles.
int search(const sim::World& world, int grain, const std::function<void(const sim::State&)>& visit);

using Estimate = std::function<proof::Envelope(const sim::World&, level::KeySet)>;
/// The proof's own.
proof::Envelope envelope_of(const sim::World& world, level::KeySet keys);

struct Audit {
  std::vector<std::string> faults;
  int states = 0;
  int easy_leaps = 0;
  bool solvable = false;
  int open_tiles = 0;
  int tiles_in_envelope = 0;
  int tiles_searched = 0;
};

/// Wherever the search gets must be in the envelope, and the verdict must not deny it.
void audit_possible(const level::Level& level, int grain, Audit& audit,
                    const Estimate& estimate = envelope_of);

/// The bot must take every easy leap unhurt, and finish the level if it is called solvable.
void audit_easy(const level::Level& level, Audit& audit);

}  // namespace hollowrun::oracle
