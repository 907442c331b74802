#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "extent.hpp"
#include "hollowrun/proof/eras.hpp"

namespace hollowrun::proof {

/// Gathers the floors that a player might come to, and not finish from. It must not outlive what it
/// is made from.
class Strandings {
 public:
  Strandings(Eras& eras, const Estimate& estimate);

  /// `widest` is where the holder of these keys might be, whatever changes.
  void note(level::KeySet keys, const Extent& widest);
  /// The tiles of each floor.
  std::vector<std::vector<TilePos>> floors() const;

 private:
  /// A floor that does not finish as the level stands in some era.
  struct Ledge {
    const Changes& era;
    const Quest& quest;
    nav::Floor floor;
    const Estimate* estimate;  // That it is being judged by.
  };

  void note_in(const Changes& era, const Extent& widest);
  bool might_stay_on(const Ledge& ledge, const Extent& extent) const;
  bool might_come_to(const Ledge& ledge, const std::vector<int>& changes);
  std::vector<int> fewest_to_come_to(const Ledge& ledge, const std::vector<int>& allowed);
  bool is_saved_by_changes(const Ledge& ledge, const std::vector<int>& allowed);
  bool is_always_left(const Ledge& ledge, const std::vector<int>& allowed);
  bool is_left_after(const Ledge& ledge, const Changes& changes);

  Eras& eras_;
  const Estimate& estimate_;
  Changes lasting_;
  std::vector<Changes> doubtful_eras_;
  std::map<Changes, std::set<nav::FloorId>> stranded_;
  // Of the keys that are being judged.
  level::KeySet keys_ = 0;
  std::map<const Estimate*, std::map<Changes, std::unique_ptr<Extent>>> extents_;
};

}  // namespace hollowrun::proof
