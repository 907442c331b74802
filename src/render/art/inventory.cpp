#include "hollowrun/render/inventory.hpp"

#include <array>

#include "hollowrun/campaign/shop.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "island/atlas.hpp"
#include "play/scene.hpp"
#include "scenery/look.hpp"

namespace hollowrun::render {
namespace {

// What the code names. A test takes each shipped file away in turn, so none can be left out.
// clang-format off
constexpr auto kRiggedFigures = std::to_array<std::string_view>({
    "effects/glint", "effects/phantom", "effects/reach", "effects/thought", "effects/trail",
    "effects/wisp",
    "effects/breath", "things/bunting", "things/pennant",
    "effects/footprint", "effects/mark", "effects/particle", "effects/peep", "effects/pointer",
    "effects/suspicion", "effects/warning", "player", "things/bush", "things/deck", "things/decoy",
    "things/door", "things/door_sill", "things/exit", "things/firefly", "things/gem",
    "things/heart", "things/key", "things/lantern", "things/ledge", "things/lock",
    "things/map_lantern", "things/mushroom", "things/pebble", "things/shield", "things/sign",
    "things/spring", "traps/crusher", "traps/dart_head", "traps/fireball", "traps/gas",
    "traps/icicle", "traps/rubble", "traps/vent", "traps/blowhole", "traps/censer",
    "traps/drill", "traps/saw", "traps/spears", "traps/surge",
    "carried/bait", "carried/pot", "carried/puffball", "carried/snare", "carried/torch",
    "effects/cue", "effects/omen", "effects/reticle", "things/ember", "works/bell", "works/boulder",
    "works/chock", "works/cracked_wall", "works/drawbridge", "works/gate", "works/lamp",
    "works/lever", "works/plate", "works/pod", "works/post", "works/rigging", "works/rock",
    "works/rope_bridge", "works/switch", "works/trapdoor", "secrets/seed_heads",
    "goals/badge", "goals/beacon", "goals/cage", "goals/captive", "goals/emblem", "goals/idol",
    "goals/loot", "goals/net", "goals/plinth", "goals/sluice", "goals/surf",
    "people/mole", "town/beacon", "town/bell", "town/bunting", "town/burrow", "town/cottage",
    "town/ferry", "town/forge", "town/gate", "town/inn", "town/lamp", "town/maps", "town/shop",
    "town/stair", "town/townhouse", "town/yard", "wayside/camp", "wayside/nest", "wayside/stones",
    "wayside/wreck"});
constexpr auto kStillFigures = std::to_array<std::string_view>({
    "effects/dot", "effects/mote", "effects/star", "things/feather", "things/map_player",
    "things/pouch", "things/rope_ring", "things/signpost", "traps/dart",
    "effects/billow", "effects/drop_mark", "effects/smoke", "things/chest", "things/purse",
    "things/socket", "secrets/cracks", "secrets/draught", "secrets/mote", "secrets/seam",
    "secrets/seed", "works/padlock"});
constexpr auto kIslandDrawings = std::to_array<std::string_view>({
    "boat", "boulder", "cave", "cottage", "flag", "flowers", "house", "oak", "palm", "peak", "pine",
    "pointer", "pool", "reeds", "ridge", "shadow", "stone", "tower", "tuft", "volcano",
    "waymark", "willow", "adit", "crypt", "grotto"});
// clang-format on

/// Without its rig a figure would only stand still, in the wrong colours.
void load_rigged(Art& art, const std::filesystem::path& assets, std::string_view figure) {
  art.load(figure);
  const std::filesystem::path rig =
      assets / "art" / formats::path_of(std::string(figure) + ".toml");
  if (std::error_code unreadable; !exists(rig, unreadable)) {
    throw InputError("the rig " + formats::text_of(rig) + " is missing");
  }
}

}  // namespace

void load_all_art(Art& art, const std::filesystem::path& assets, const ai::Bestiary& bestiary,
                  const gen::Zones& zones) {
  for (const std::string_view figure : kRiggedFigures) load_rigged(art, assets, figure);
  for (const std::string_view figure : kStillFigures) art.load(figure);
  for (const ai::Kind& kind : bestiary) art.load(figure_of(kind));
  for (const char* medal : {"medals/unseen", "medals/trapper", "medals/swift"})
    load_rigged(art, assets, medal);
  for (const char* lustre : {"medals/rays", "medals/spark"}) art.load(lustre);
  for (const campaign::Ware& ware : campaign::wares()) art.load(ware.figure);
  for (const level::Prize& prize : level::prizes()) art.load(prize.figure);
  for (const std::string_view name : kIslandDrawings) {
    const Svg drawing(island_art_folder(assets) + "/" + std::string(name) + ".svg");
  }
  for (const gen::Zone& zone : zones) scenery::load_look(formats::text_of(assets), zone.name);
}

}  // namespace hollowrun::render
