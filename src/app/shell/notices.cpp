#include "shell/notices.hpp"

#include <algorithm>

namespace hollowrun::app {
namespace {

constexpr std::size_t kMostNoticesShown = 3;
constexpr int kNoticeTicks = seconds(2);
constexpr int kFaultTicks = seconds(5);
constexpr int kReadingTicksPerByte = 3;
constexpr std::size_t kMostBytesRead = 400;  // No more fit on its plate.

}  // namespace

bool Notices::add(std::string words, bool is_fault) {
  const int ticks = (is_fault ? kFaultTicks : kNoticeTicks) +
                    kReadingTicksPerByte * static_cast<int>(std::min(words.size(), kMostBytesRead));
  const auto same = std::ranges::find(notices_, words, &Notice::words);
  if (same != notices_.end()) {
    same->ticks_left = ticks;
    return false;
  }
  notices_.push_back({std::move(words), is_fault, ticks});
  return true;
}

void Notices::tick() {
  for (std::size_t index = 0; index < std::min(notices_.size(), kMostNoticesShown); ++index) {
    --notices_[index].ticks_left;
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.ticks_left <= 0; });
}

void Notices::draw(render::Widgets& widgets) const {
  float top = 0;
  for (std::size_t index = 0; index < std::min(notices_.size(), kMostNoticesShown); ++index) {
    const Notice& notice = notices_[index];
    top = widgets.notice(notice.words, top, notice.is_fault ? render::kAlarmColour : render::kGold);
  }
}

std::vector<std::string> Notices::lines() const {
  std::vector<std::string> lines(notices_.size());
  std::ranges::transform(notices_, lines.begin(), &Notice::words);
  return lines;
}

}  // namespace hollowrun::app
