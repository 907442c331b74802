#pragma once

#include <string>
#include <string_view>

#include "hollowrun/campaign/campaign.hpp"
#include "hollowrun/core/input_error.hpp"

// A campaign as the text of a save. docs/campaign.md describes it.
namespace hollowrun::formats {

inline constexpr int kSaveVersion = 2;

/// A whole save that only a later release can read.
class NewerSave : public InputError {
 public:
  using InputError::InputError;
};

std::string write_save(const campaign::Campaign& campaign);

/// Throws NewerSave, or InputError for a damaged one.
campaign::Campaign parse_save(std::string_view text);

/// Puts the line with the checksum before the rest of a save.
std::string seal_save(std::string_view body);
bool is_sealed(std::string_view text);

}  // namespace hollowrun::formats
