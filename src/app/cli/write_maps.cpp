#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/outputs.hpp"
#include "cli/requests.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/mood_list.hpp"
#include "hollowrun/formats/move_list.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/formats/tiled_map.hpp"
#include "hollowrun/island/world.hpp"
#include "hollowrun/render/pictures.hpp"

namespace hollowrun::app::cli {
namespace {

gen::Generated generate_and_write(const WriteLevel& request) {
  const bool as_picture = names_a_picture(request.output);
  const Content content;
  Progress progress("Generating, then writing", 2);
  gen::Generated made =
      gen::generate(request.recipe, content.zones, content.bestiary, request.stage);
  progress.advance();
  if (as_picture) {
    formats::write_file(request.output, render::level_png(made.level));
  } else {
    write_tiled_map(request.output, formats::level_map(made.level));
  }
  return made;
}

island::Map raise_and_write(const WriteWorld& request) {
  const bool as_picture = names_a_picture(request.output);
  Progress progress("Raising islands, then writing", 2);
  island::Map map = island::make_window(request.seed, request.window);
  progress.advance();
  if (as_picture) {
    const Resources resources = find_resources();
    formats::write_file(request.output, render::island_png(map, resources.assets, resources.font));
  } else {
    write_tiled_map(request.output, formats::world_map(map));
  }
  return map;
}

template <typename Names>
std::string json_names(const Names& names) {
  std::vector<std::string> quoted;
  quoted.reserve(names.size());
  for (const auto name : names) quoted.push_back(formats::json_quoted(name));
  return fmt::format("{}", fmt::join(quoted, ", "));
}

}  // namespace

Status carry_out(const WriteLevel& request) {
  const gen::Generated made = generate_and_write(request);
  const level::Level& level = made.level;
  std::vector<std::string_view> pieces;
  pieces.reserve(made.pieces.size());
  for (const gen::PlacedPiece& piece : made.pieces) pieces.emplace_back(piece.name);
  print(fmt::format(R"({{"seed": {}, "zone": {}, "width": {}, "height": {}, "doors": {}, )"
                    R"("gems": {}, "pits": {}, "traps": {}, "enemies": {}, "moves": [{}], )"
                    R"("goal": "{}", "moods": [{}], )"
                    R"("loops": [{}], "pieces": [{}], "secrets": {}, )"
                    R"("code": "{}", "hash": "{:016x}"}})"
                    "\n",
                    formats::json_quoted(level.seed), formats::json_quoted(level.zone),
                    level.tiles.width(), level.tiles.height(), level.doors.size(),
                    level.gems.size(), level.pits.size(), level.traps.size(), level.enemies.size(),
                    json_names(formats::move_names(level.moves)), name_of(level.goal),
                    json_names(formats::mood_names(level.moods)), json_names(made.loops),
                    json_names(pieces), level.secrets.size(), formats::share_code(request.recipe),
                    play_hash(level)));
  return Status::fine;
}

Status carry_out(const WriteWorld& request) {
  const island::Map map = raise_and_write(request);
  print(fmt::format(R"({{"name": {}, "x": {}, "y": {}, "width": {}, "height": {}}})"
                    "\n",
                    formats::json_quoted(map.name), request.window.x, request.window.y,
                    request.window.width, request.window.height));
  return Status::fine;
}

}  // namespace hollowrun::app::cli
