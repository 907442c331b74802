#include "things/things.hpp"

#include "secrets/secrets.hpp"
#include "stages.hpp"

namespace hollowrun::gen {

Land add_things(Land land, const Plan& plan, const Order& order) {
  land.level.tidal = order.zone->tidal;
  Placer placer(land, plan, order, "things");
  place_waymarks(placer);
  place_items(placer);
  keep_peace_at_lookouts(land);
  top_up_pits(placer);
  top_up_traps(placer);
  darken_tunnels(placer);
  place_enemies(placer);
  scatter_contraptions(placer);
  if (land.level.is_night()) light_the_way(placer);
  cover_floors(placer);
  if (order.moods.has(level::Mood::frost)) glaze_floors(land);
  top_up_gems(placer);
  top_up_secrets(land, plan, order, "secrets");
  return land;
}

}  // namespace hollowrun::gen
