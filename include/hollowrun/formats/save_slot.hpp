#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hollowrun/campaign/campaign.hpp"

namespace hollowrun::formats {

inline constexpr int kSaveSlots = 3;

struct SlotContents {
  /// The latest whole save.
  std::optional<campaign::Campaign> campaign;
  /// Later ones that are damaged.
  std::vector<std::filesystem::path> damaged;
  /// Why the slot must be left alone: it cannot be read, or is from a later release.
  std::string obstacle;
};

class FileLock;

/// The folder of one campaign: its latest save, the one before, and any that were set aside.
class SaveSlot {
 public:
  /// `number` counts from 1.
  SaveSlot(const std::filesystem::path& user_folder, int number);
  SaveSlot(SaveSlot&&) noexcept;
  ~SaveSlot();

  const std::filesystem::path& folder() const { return folder_; }
  bool is_empty() const;
  /// The earliest time there is, if nothing was saved.
  std::filesystem::file_time_type saved_at() const;
  /// Changes nothing.
  SlotContents look() const;

  /// Keeps other copies of the game out of the slot for as long as this object lives. Throws
  /// InputError if one has it already.
  void claim();
  /// Claims the slot, and moves damaged saves to the names that `damaged` then gives.
  SlotContents open();
  /// Claims the slot and empties it, keeping a copy of what it held.
  void vacate();
  /// Throws InputError if it could not save; what was saved before is then as it was.
  void save(const campaign::Campaign& campaign);

 private:
  std::filesystem::path set_aside(const std::filesystem::path& file, std::string_view reason) const;
  /// Nothing if it is missing, or is not ours to overwrite; it is then set aside.
  std::optional<std::string> whole_text_of(const std::filesystem::path& file) const;

  std::filesystem::path folder_;
  std::unique_ptr<FileLock> lock_;
};

}  // namespace hollowrun::formats
