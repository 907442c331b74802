#include "hollowrun/formats/save_slot.hpp"

#include <fmt/format.h>

#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/save.hpp"
#include "hollowrun/text/translate.hpp"
#include "saves/file_lock.hpp"

namespace hollowrun::formats {
namespace {

using std::filesystem::path;

constexpr const char* kCurrentSave = "current.save";
constexpr const char* kPreviousSave = "previous.save";

/// True too when there is no telling, so that reading it gives the reason.
bool may_exist(const path& file) {
  std::error_code unknown;
  return std::filesystem::status(file, unknown).type() != std::filesystem::file_type::not_found;
}

/// Enough of it to show that it is past the limit, which counts as damage.
std::string read_save(const path& file) { return read_start_of(file, kLargestSaveBytes + 1); }

/// The temporary files of a game that was killed while it saved.
void sweep_drafts(const path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".tmp") std::filesystem::remove(entry.path(), ignored);
  }
}

}  // namespace

SaveSlot::SaveSlot(const path& user_folder, int number)
    : folder_(user_folder / "saves" / std::to_string(number)) {}
SaveSlot::SaveSlot(SaveSlot&&) noexcept = default;
SaveSlot::~SaveSlot() = default;

bool SaveSlot::is_empty() const {
  return !may_exist(folder_ / kCurrentSave) && !may_exist(folder_ / kPreviousSave);
}

std::filesystem::file_time_type SaveSlot::saved_at() const {
  std::error_code ignored;
  return std::filesystem::last_write_time(folder_ / kCurrentSave, ignored);
}

SlotContents SaveSlot::look() const {
  SlotContents contents;
  for (const path& file : {folder_ / kCurrentSave, folder_ / kPreviousSave}) {
    if (!may_exist(file)) continue;
    std::optional<std::string> text;
    try {
      text = read_save(file);
      contents.campaign = parse_save(*text);
    } catch (const NewerSave& error) {
      contents.obstacle = error.what();
    } catch (const InputError& error) {
      if (text) {
        contents.damaged.push_back(file);
        continue;
      }
      contents.obstacle = error.what();
    }
    break;
  }
  return contents;
}

void SaveSlot::claim() {
  if (lock_ && lock_->held()) return;
  std::error_code left_for_saving_to_report;
  std::filesystem::create_directories(folder_, left_for_saving_to_report);
  lock_ = std::make_unique<FileLock>(folder_ / "lock");
  if (lock_->taken_by_another())
    throw InputError(tr("another copy of the game is playing this slot"));
  if (lock_->held()) sweep_drafts(folder_);
}

path SaveSlot::set_aside(const path& file, std::string_view reason) const {
  for (int number = 1;; ++number) {
    path aside = folder_ / fmt::format("{}-{}.save", reason, number);
    std::error_code failure;
    if (std::filesystem::exists(aside, failure)) continue;
    std::filesystem::rename(file, aside, failure);
    if (!failure) return aside;
    throw InputError(tr("cannot set {} aside: {}", text_of(file), failure.message()));
  }
}

std::optional<std::string> SaveSlot::whole_text_of(const path& file) const {
  if (!may_exist(file)) return std::nullopt;
  std::string text = read_save(file);
  try {
    if (unseal_save(text)) return text;
    set_aside(file, "damaged");
  } catch (const NewerSave&) {
    set_aside(file, "later");
  }
  return std::nullopt;
}

SlotContents SaveSlot::open() {
  claim();
  SlotContents contents = look();
  if (!contents.obstacle.empty()) throw InputError(contents.obstacle);
  for (path& file : contents.damaged) {
    try {
      file = set_aside(file, "damaged");
    } catch (const InputError&) {
      break;  // In a read-only folder they stay, and nothing can overwrite them.
    }
  }
  return contents;
}

void SaveSlot::vacate() {
  if (!open().campaign) return;
  const bool has_current = may_exist(folder_ / kCurrentSave);
  set_aside(folder_ / (has_current ? kCurrentSave : kPreviousSave), "replaced");
  if (!whole_text_of(folder_ / kPreviousSave)) return;
  std::error_code ignored;
  std::filesystem::remove(folder_ / kPreviousSave, ignored);
}

// The current save is copied, not renamed, so that there is one at every moment.
void SaveSlot::save(const campaign::Campaign& campaign) {
  if (std::error_code failure; !create_directories(folder_, failure) && failure) {
    throw InputError(tr("cannot make {}: {}", text_of(folder_), failure.message()));
  }
  claim();
  const std::string text = write_save(campaign);
  if (text.size() > kLargestSaveBytes) {
    throw InputError(
        tr("the save is larger than the limit of {} MiB", kLargestSaveBytes / kMebibyte));
  }
  if (const auto before = whole_text_of(folder_ / kCurrentSave)) {
    if (*before == text) return;
    whole_text_of(folder_ / kPreviousSave);
    write_file(folder_ / kPreviousSave, *before);
  }
  write_file(folder_ / kCurrentSave, text);
}

}  // namespace hollowrun::formats
