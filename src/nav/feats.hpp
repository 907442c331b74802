#pragma once

#include "leaps.hpp"
#include "outlook.hpp"

namespace hollowrun::nav {

/// The survey's part for moves that have to seek their terrain out: a low gap, a hill, a chimney,
/// deep water, a rope or a long way down.
class Feats {
 public:
  Feats(const Places& places, const physics::Tuning& tuning, const physics::Layout& layout,
        const Reach& reach, const Lookout& lookout, Logbook& log)
      : places_(places),
        tuning_(tuning),
        layout_(layout),
        reach_(reach),
        lookout_(lookout),
        log_(log) {}

  void swim_from(PlaceId place);
  /// `tip` is the lowest tile of a rope.
  void swing_from(TilePos tip);
  void kick_up_from(PlaceId place);
  // These start at the end of a floor.
  void slide_under(PlaceId end, std::int8_t direction);
  void launch_from(PlaceId end, std::int8_t direction);
  /// To the furthest floor, if that is a short cut.
  void glide_from(PlaceId end, std::int8_t direction);

  bool has_room_to_glide(PlaceId end, int direction) const;
  bool might_glide(PlaceId from, PlaceId to) const;
  void glide(PlaceId from, PlaceId to);

 private:
  /// The columns of air between two facing walls.
  struct Flue {
    int left = 0;
    int right = 0;
  };

  level::Tile tile_at(TilePos at) const { return layout_.square(at).tile; }
  Spot spot(PlaceId place) const { return {place, places_[place].feet}; }
  std::optional<Flue> flue_at(TilePos at) const;
  void kick_up(PlaceId from, TilePos mouth, Flue flue);
  std::optional<TilePos> next_rope(TilePos tip, int direction) const;
  void swing(PlaceId from, PlaceId to, std::int8_t direction);
  PlaceId hilltop_behind(PlaceId end, int direction) const;

  const Places& places_;
  const physics::Tuning& tuning_;
  const physics::Layout& layout_;
  const Reach& reach_;
  const Lookout& lookout_;
  Logbook& log_;
  std::vector<Prospect> starts_;
  std::vector<Prospect> landings_;
};

}  // namespace hollowrun::nav
