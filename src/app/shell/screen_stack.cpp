#include "shell/screen_stack.hpp"

namespace hollowrun::app {

ScreenStack::~ScreenStack() {
  while (!empty()) pop();
  sweep();
}

void ScreenStack::pop() {
  if (empty()) return;
  closed_.push_back(std::move(open_.back()));
  open_.pop_back();
}

void ScreenStack::sweep() {
  for (std::unique_ptr<Screen>& screen : closed_) screen.reset();
  closed_.clear();
}

std::size_t ScreenStack::lowest_shown() const {
  std::size_t index = open_.size() - 1;
  while (index > 0 && open_[index]->is_overlay()) --index;
  return index;
}

std::string ScreenStack::save_all() {
  std::string warning;
  for (std::size_t index = open_.size(); index-- > 0;) {
    open_[index]->closing();
    if (warning.empty()) warning = open_[index]->warning_of_loss();
  }
  return warning;
}

void ScreenStack::tick(const input::Intent& intent) {
  const std::size_t lowest = lowest_shown();
  for (std::size_t index = 0; index < lowest; ++index) open_[index]->out_of_sight();
  for (std::size_t index = lowest; index + 1 < open_.size(); ++index) open_[index]->idle();
  top().tick(intent);
}

void ScreenStack::draw(float between) {
  for (std::size_t index = lowest_shown(); index < open_.size(); ++index) {
    open_[index]->draw(between);
  }
}

}  // namespace hollowrun::app
