#include "fuzzing.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/gen/generate.hpp"
#include "playing.hpp"

namespace hollowrun::fuzz {
namespace {

void try_code(std::string_view code) {
  static const gen::Zones zones = formats::load_zones(support::assets_dir());
  const auto recipe = unless_refused([&] { return formats::parse_share_code(code); });
  if (!recipe) return;
  promise(formats::parse_share_code(formats::share_code(*recipe)) == *recipe,
          "a code reads back equal");
  unless_refused([&] {
    gen::check_recipe(*recipe, zones, bestiary());
    return true;
  });
}

}  // namespace
}  // namespace hollowrun::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hollowrun;
  fuzz::try_code(fuzz::as_text(data, size));
  // The checksum would turn nearly everything away, so the same bytes also go in behind it.
  fuzz::try_code(formats::seal_share_code(fuzz::as_text(data, size)));
  return 0;
}
