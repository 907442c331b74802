#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "hollowrun/nav/router.hpp"
#include "hollowrun/proof/changes.hpp"
#include "hollowrun/proof/quest.hpp"

namespace hollowrun::proof {

/// Something that a player has been seen to do, unhurt, which changes the level for good.
struct Deed {
  Errand errand;  // Where they stand, and as its prize the contraption that they work.
  Changes makes;
  /// It takes a throw. There may be nothing left to throw, so no way to the exit counts on it.
  bool throws = false;
  nav::PlaceId thing_from =
      nav::kNowhere;  // Where what they throw is found, unless it is a pebble.
};

/// A level as each set of lasting changes leaves it. Every era but the first takes a move graph, so
/// each is made only when it is asked for. It must not outlive what it is made from.
class Eras {
 public:
  Eras(const level::Level& level, const physics::Layout& layout, const nav::MoveGraph& graph);
  ~Eras();
  Eras(const Eras&) = delete;
  Eras& operator=(const Eras&) = delete;

  Quest& at_rest();
  /// Null once there are too many eras to make another.
  Quest* after(const Changes& changes);

  // The rest take an era that has been made, and its own places.

  /// For any but the first.
  const nav::Router& router_after(const Changes& changes) const;
  const std::vector<Deed>& deeds_after(const Changes& changes);
  /// Whether easy edges lead to the exit, with whatever keys and deeds that takes.
  bool can_finish(const Changes& changes, nav::PlaceId from, level::KeySet keys);
  /// As Quest::next_leg, but where there is no other way on, it leads to a deed.
  std::optional<Quest::Leg> next_leg(const Changes& changes, nav::PlaceId from, level::KeySet keys);

  /// An era that has been made, and one of its places.
  struct Footing {
    Changes changes;
    nav::PlaceId place = nav::kNowhere;
  };
  /// Where someone at this place is once more changes are made; nothing if the place has gone, or
  /// there are too many eras.
  std::optional<Footing> carry_over(const Footing& footing, const Changes& more);

 private:
  struct Era;

  /// The first key or deed on a way to the exit that needs some deed.
  const Errand* first_step(const Changes& changes, nav::PlaceId from, level::KeySet keys);

  std::map<Changes, std::unique_ptr<Era>> eras_;
};

}  // namespace hollowrun::proof
