#include "hollowrun/formats/quick_run_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hollowrun/formats/toml.hpp"

namespace hollowrun::formats {

std::string quick_run_text(const campaign::QuickRun& run) {
  std::string text = fmt::format(
      "# Where quick play has got to. Delete this file to start afresh.\n"
      "zone = {}\ndifficulty = {}\nlevels = [\n",
      toml_quoted(run.zone), run.difficulty);
  for (gen::Sights sights : run.levels) {
    std::ranges::transform(sights, sights.begin(), toml_quoted);
    text += fmt::format("  [{}],\n", fmt::join(sights, ", "));
  }
  return text + "]\n";
}

campaign::QuickRun parse_quick_run(std::string_view text) {
  const Toml file = Toml::parse(text, kQuickRunFileName);
  campaign::QuickRun run{
      file["zone"].text_or(""),
      file["difficulty"].integer_or(gen::kStandardDifficulty, gen::kEasiest, gen::kHardest)};
  for (const Toml& level : file["levels"].items()) run.levels.push_back(level.texts());
  return run;
}

}  // namespace hollowrun::formats
