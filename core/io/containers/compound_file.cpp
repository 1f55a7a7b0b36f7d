#include "core/io/containers/compound_file.hpp"

#include <gsf/gsf.h>

#include <memory>

namespace chaoslab {

std::optional<std::string> compoundFileStream(std::string_view file, const char* name,
                                              UnpackingAllowance& allowance) {
    // It would print its own account of a damaged file, whose user gets ours.
    [[maybe_unused]] static const bool silenced = [] {
        for (const char* domain : {"", "libgsf", "libgsf:msole"}) {
            g_log_set_handler(
                domain, G_LOG_LEVEL_MASK, [](const gchar*, GLogLevelFlags, const gchar*, gpointer) {},
                nullptr);
        }
        return true;
    }();
    const auto owned = []<class Object>(Object* object) {
        return std::unique_ptr<Object, decltype(&g_object_unref)>(object, g_object_unref);
    };
    const auto memory =
        owned(gsf_input_memory_new(reinterpret_cast<const guint8*>(file.data()), std::ssize(file), FALSE));
    const auto folder = owned(gsf_infile_msole_new(memory.get(), nullptr));
    const auto stream = owned(folder ? gsf_infile_child_by_name(folder.get(), name) : nullptr);
    if (!stream) {
        return std::nullopt;
    }
    const auto size = static_cast<std::size_t>(gsf_input_size(stream.get()));
    allowance.spend(size);
    std::string bytes(size, '\0');
    const bool whole = gsf_input_read(stream.get(), size, reinterpret_cast<guint8*>(bytes.data())) != nullptr;
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace chaoslab
