#include "core/io/containers/zip_archive.hpp"

#include <zip.h>

namespace chaoslab {
namespace {

InputError damagedArchive(zip_error_t* error) {
    return InputError(Text::tr("the archive cannot be unpacked: %1").arg(zip_error_strerror(error)));
}

} // namespace

ZipArchive::ZipArchive(const QByteArray& bytes, UnpackingAllowance& allowance)
    : zip_(nullptr, zip_discard), allowance_(allowance) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> words(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), zip_uint64_t(bytes.size()), 0, &error);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (!zip_) {
        zip_source_free(source);
        throw damagedArchive(&error);
    }
}

std::vector<std::string> ZipArchive::names() const {
    std::vector<std::string> all;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i) {
        if (const char* name = zip_get_name(zip_.get(), zip_uint64_t(i), 0)) {
            all.emplace_back(name);
        }
    }
    return all;
}

bool ZipArchive::has(const std::string& name) const {
    return zip_name_locate(zip_.get(), name.c_str(), 0) >= 0;
}

QByteArray ZipArchive::unpack(const std::string& name) {
    zip_stat_t entry;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(zip_.get(), name.c_str(), 0),
                                                                  zip_fclose);
    if (!file || zip_stat(zip_.get(), name.c_str(), 0, &entry) != 0) {
        throw damagedArchive(zip_get_error(zip_.get())).within(inQuotes(name));
    }
    allowance_.spend(entry.size);
    QByteArray bytes(qsizetype(entry.size), Qt::Uninitialized);
    char beyond = 0; // the checksum is tested only at the end, and the stated size may be a lie
    if (zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0) {
        throw InputError(Text::tr("%1 in the archive is damaged").arg(inQuotes(name)));
    }
    return bytes;
}

} // namespace chaoslab
