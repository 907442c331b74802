#pragma once

#include <CLI/App.hpp>
#include <filesystem>
#include <functional>

#include "cli/option_values.hpp"
#include "hollowrun/gen/recipe.hpp"

// The kinds of option that several commands have. What they fill in must outlive the parsing.
namespace hollowrun::app::cli {

/// `form` stands for the value in the help, as in "WxH".
CLI::Option* add_value(CLI::App& command, const std::string& name, const char* form,
                       const std::string& help, std::function<void(OptionValue)> read);
CLI::Option* add_path(CLI::App& command, const std::string& name, const char* form,
                      const char* help, std::filesystem::path& into);

void add_recipe(CLI::App& command, gen::Recipe& recipe);
/// Refuses `option` together with any part of a recipe.
void exclude_recipe(CLI::App& command, CLI::Option* option);

}  // namespace hollowrun::app::cli
