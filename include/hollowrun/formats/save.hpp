#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/text/translate.hpp"

// A campaign as the text of a save. docs/campaign.md describes it.
namespace hollowrun::formats {

inline constexpr int kSaveVersion = 5;
inline constexpr std::size_t kLargestSaveBytes = 32 * kMebibyte;

/// A whole save that only a later release can read.
class NewerSave : public InputError {
 public:
  NewerSave() : InputError(tr("this save is from a later release of Hollowrun")) {}
};

std::string write_save(const campaign::Campaign& campaign);

/// Throws NewerSave, or InputError for a damaged one.
campaign::Campaign parse_save(std::string_view text);

/// Puts the line with the checksum before the rest of a save.
std::string seal_save(std::string_view body);
/// The rest of a save as it was sealed, even if an editor has since changed the ends of its lines
/// or added a byte-order mark. Nothing if it is damaged, or past the limit. Throws NewerSave if it
/// is a later release's, which may have a higher limit.
std::optional<std::string> unseal_save(std::string_view text);

}  // namespace hollowrun::formats
