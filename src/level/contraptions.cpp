#include <algorithm>

#include "hollowrun/level/level.hpp"

namespace hollowrun::level {
namespace {

using enum Force;

constexpr std::array<ContraptionDesign, kContraptionKinds> kContraptionDesigns{{
    {.name = "rock",
     .title = marked("Rock"),
     .worked_by = forces(missile, impact, blast, control),
     .warning_ticks = seconds(0.1),
     .lasts_ticks = seconds(7)},
    {.name = "trapdoor",
     .title = marked("Trapdoor"),
     .worked_by = forces(control),
     .warning_ticks = seconds(0.1),
     .lasts_ticks = seconds(3),
     .at_rest = Tile::solid,
     .sprung = Tile::air},
    {.name = "gate",
     .title = marked("Gate"),
     .worked_by = forces(control),
     .warning_ticks = seconds(0.3),
     .lasts_ticks = seconds(8),
     .at_rest = Tile::air,
     .sprung = Tile::solid},
    {.name = "rope_bridge",
     .title = marked("Rope bridge"),
     .worked_by = forces(control, blast, flame),
     .warning_ticks = seconds(0.15),
     .lasts_ticks = seconds(4),
     .at_rest = Tile::platform,
     .sprung = Tile::air},
    {.name = "boulder",
     .title = marked("Boulder"),
     .worked_by = forces(hand, missile, impact, blast, control),
     .warning_ticks = seconds(0.25),
     .lasts_ticks = seconds(10)},
    {.name = "drawbridge",
     .title = marked("Drawbridge"),
     .worked_by = forces(control),
     .warning_ticks = seconds(0.5),
     .lasts_ticks = kForGood,
     .at_rest = Tile::air,
     .sprung = Tile::platform},
    {.name = "lamp",
     .title = marked("Lamp"),
     .worked_by = forces(hand, missile, impact, blast, control),
     .lasts_ticks = seconds(10)},
    {.name = "bell",
     .title = marked("Bell"),
     .worked_by = forces(hand, missile, impact, blast, control),
     .lasts_ticks = seconds(2)},
    {.name = "pod",
     .title = marked("Blast pod"),
     .worked_by = forces(flame, impact, blast),
     .warning_ticks = seconds(0.4),
     .lasts_ticks = seconds(9)},
    {.name = "lever",
     .title = marked("Lever"),
     .worked_by = forces(hand),
     .controls = true,
     .lasts_ticks = seconds(0.6)},
    {.name = "plate",
     .title = marked("Plate"),
     .worked_by = forces(tread, impact),
     .controls = true,
     .lasts_ticks = seconds(0.6)},
    {.name = "post",
     .title = marked("Post"),
     .worked_by = forces(hand, missile, impact, blast),
     .controls = true,
     .lasts_ticks = seconds(4)},
    {.name = "switch",
     .title = marked("Switch"),
     .worked_by = forces(hand),
     .controls = true,
     .lasts_ticks = kForGood},
    {.name = "cracked_wall",
     .title = marked("Cracked wall"),
     .worked_by = forces(impact, blast),
     .lasts_ticks = kForGood,
     .at_rest = Tile::solid_cracked,
     .sprung = Tile::air},
    {.name = "lift",
     .title = marked("Lift"),
     .worked_by = forces(control),
     .lasts_ticks = kForGood},
}};

}  // namespace

const ContraptionDesign& design_of(ContraptionKind kind) {
  return kContraptionDesigns.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(ContraptionKind kind) { return design_of(kind).name; }

std::optional<ContraptionKind> contraption_named(std::string_view name) {
  const auto index = std::ranges::find(kContraptionDesigns, name, &ContraptionDesign::name) -
                     kContraptionDesigns.begin();
  if (index >= kPlacedContraptionKinds) return std::nullopt;
  return static_cast<ContraptionKind>(index);
}

}  // namespace hollowrun::level
