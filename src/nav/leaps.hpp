#pragma once

#include "logbook.hpp"
#include "reach.hpp"

namespace hollowrun::nav {

/// Two spots that a move might join.
struct Link {
  enum class Way : std::uint8_t {
    direct,
    curl,  // Out from the end of a floor and back in, over or under it.
    lift,  // By a spring or an updraught.
  };

  Spot from;
  Spot to;
  Way way = Way::direct;
  int via_x = 0;  // Where a curl swings out to, or the lift is.

  friend bool operator==(const Link&, const Link&) = default;
};

/// The family of moves that are tried for a link: plainest first, until one is easy.
class Leaps {
 public:
  Leaps(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout,
        const Reach& reach, Logbook& log)
      : places_(places), tuning_(tuning), layout_(layout), reach_(reach), log_(log) {}

  void attempt(const Link& link);

 private:
  void go_direct(const Link& link, Move move);
  void run_up(const Link& link, Move move);
  void curl(const Link& link, Move move);
  void ride_lift(const Link& link, Move move);
  bool can_stride(const Link& link) const;
  int half_deck(PlaceId place) const;

  const Places& places_;
  const physics::Tuning& tuning_;
  const physics::Layout& layout_;
  const Reach& reach_;
  Logbook& log_;
};

}  // namespace hollowrun::nav
