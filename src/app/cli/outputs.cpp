#include "cli/outputs.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/render/image.hpp"
#include "hollowrun/render/sdl_handle.hpp"

namespace hollowrun::app::cli {
namespace {

std::string extension_of(const std::filesystem::path& file) {
  return formats::folded(formats::text_of(file.extension()));
}

[[noreturn]] void refuse_output(const std::filesystem::path& output, std::string_view why) {
  throw InputError(fmt::format("cannot write {}: {}", formats::text_of(output), why));
}

}  // namespace

bool names_a_picture(const std::filesystem::path& output) {
  const std::string extension = extension_of(output);
  if (extension == ".tmj" || extension == ".json") return false;
  if (extension == ".png") return true;
  refuse_output(output, "its name must end in .tmj for a map or .png for a picture");
}

void need_picture_name(const std::filesystem::path& output) {
  if (output.empty() || extension_of(output) == ".png") return;
  refuse_output(output, "a picture's name must end in .png");
}

void keep_inputs(const std::filesystem::path& output,
                 std::initializer_list<std::filesystem::path> inputs) {
  for (const std::filesystem::path& input : inputs) {
    if (std::error_code missing; equivalent(output, input, missing)) {
      refuse_output(output, "this command reads that file; choose another name");
    }
  }
}

void write_tiled_map(const std::filesystem::path& file, const formats::TiledMap& map) {
  formats::write_file(file, tiled_json(map));
  const std::string svg = tileset_svg(map.tileset);
  SDL_RWops* source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
  const auto surface = render::own(IMG_LoadTyped_RW(source, 1, "SVG"), "draw a tileset");
  formats::write_file(file.parent_path() / tileset_image_name(map.tileset),
                      render::Image(*surface).png());
}

}  // namespace hollowrun::app::cli
