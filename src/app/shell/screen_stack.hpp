#pragma once

#include <memory>
#include <string>
#include <vector>

#include "hollowrun/app/screen.hpp"

namespace hollowrun::app {

class ScreenStack {
 public:
  ScreenStack() = default;
  ScreenStack(const ScreenStack&) = delete;
  ScreenStack& operator=(const ScreenStack&) = delete;
  /// From the top down, since a screen may refer to those under it.
  ~ScreenStack();

  bool empty() const { return open_.empty(); }
  Screen& top() const { return *open_.back(); }
  /// The lowest screen that shows.
  const Screen* scene() const { return empty() ? nullptr : open_[lowest_shown()].get(); }

  void push(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
  /// The screen lives on until `sweep`.
  void pop();
  void sweep();

  /// Lets every screen save. Gives the uppermost warning of what would still be lost.
  std::string save_all();

  void tick(const input::Intent& intent);
  void draw(float between);

 private:
  std::size_t lowest_shown() const;

  std::vector<std::unique_ptr<Screen>> open_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace hollowrun::app
