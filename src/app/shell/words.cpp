#include "shell/words.hpp"

#include <fmt/format.h>

#include "hollowrun/core/units.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::app {

std::string clock_text(int ticks) {
  const int whole = ticks / kTicksPerSecond;
  const int minutes = whole / 60;
  const std::string start = minutes < 60 ? fmt::format("{}", minutes)
                                         : fmt::format("{}:{:02}", minutes / 60, minutes % 60);
  return fmt::format("{}:{:02}.{}", start, whole % 60,
                     ticks % kTicksPerSecond * 10 / kTicksPerSecond);
}

std::string gap_of_time(int ticks) {
  const int tenths = (ticks * 10 + kTicksPerSecond - 1) / kTicksPerSecond;
  return ticks < seconds(60) ? tr("{:.1f} s", tenths / 10.0) : clock_text(ticks);
}

std::string tally_text(std::int64_t done, std::size_t all) { return tr("{} of {}", done, all); }

std::string percent_text(std::int64_t percent) { return tr("{}%", percent); }

std::string title_of(const gen::Zone& zone) { return text::asset_title("zone", zone.title); }

std::string title_of(const ai::Kind& kind) { return text::asset_title("hunter", kind.title); }

}  // namespace hollowrun::app
