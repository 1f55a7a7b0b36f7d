# shellcheck shell=bash
# What Chaos Lab needs, by each package manager's names, and how to install it. macOS has only bash 3.2.

package_manager() {
    local manager
    case $(uname -s) in
    Darwin) if command -v brew >/dev/null; then echo brew; fi ;;
    MINGW* | MSYS*) echo msys2 ;;
    *)
        for manager in apt-get dnf pacman; do
            if command -v "$manager" >/dev/null; then
                echo "${manager%-get}"
                return
            fi
        done
        ;;
    esac
}

# The packages of MANAGER:PURPOSE. A|B is either, because some were renamed between releases.
packages_for() {
    case $1 in
    apt:build)
        echo g++ cmake ninja-build ccache pkg-config qt6-base-dev qt6-qpa-plugins qt6-wayland \
            'qt6-charts-dev|libqt6charts6-dev' 'qt6-svg-dev|libqt6svg6-dev' 'libqt6opengl6-dev|qt6-base-dev' \
            libgl-dev libboost-dev libgif-dev libharfbuzz-dev libicu-dev libzip-dev libgsf-1-dev libeigen3-dev \
            libfast-float-dev libxsimd-dev qt6-l10n-tools qt6-translations-l10n fonts-inter fonts-dejavu-core
        ;;
    apt:test) echo ffmpeg poppler-utils bash-completion groff-base locales ;;
    apt:package) echo dpkg-dev file ;;
    apt:lint) echo 'clang-format-16|clang-format-19' 'clang-tidy-16|clang-tidy-19' ;;
    apt:libcxx) echo 'clang-16|clang-19' 'libc++-16-dev|libc++-19-dev' 'libc++abi-16-dev|libc++abi-19-dev' ;;
    apt:mingw) echo g++-mingw-w64-x86-64-posix ;;
    apt:wine) echo wine wine64 ;;
    apt:arm64) echo g++-aarch64-linux-gnu ;;
    apt:qemu) echo qemu-user mmdebstrap ;;

    dnf:build)
        echo gcc-c++ cmake ninja-build ccache pkgconf-pkg-config qt6-qtbase-devel qt6-qtwayland \
            qt6-qtcharts-devel qt6-qtsvg-devel qt6-linguist qt6-qttranslations boost-devel giflib-devel \
            harfbuzz-devel libicu-devel libzip-devel libgsf-devel eigen3-devel fast_float-devel xsimd-devel \
            rsms-inter-fonts dejavu-sans-fonts dejavu-sans-mono-fonts dejavu-serif-fonts
        ;;
    dnf:test) echo /usr/bin/ffmpeg poppler-utils bash-completion groff-base glibc-locale-source ;;
    dnf:lint) echo clang-tools-extra libcxx-devel ;;

    pacman:build)
        echo gcc cmake ninja ccache pkgconf qt6-base qt6-wayland qt6-charts qt6-svg qt6-tools qt6-translations \
            boost giflib harfbuzz icu libzip libgsf eigen fast_float xsimd inter-font ttf-dejavu
        ;;
    pacman:test) echo ffmpeg poppler bash-completion groff ;;
    pacman:lint) echo clang libc++ ;;

    brew:build)
        echo cmake ninja ccache pkgconf qtbase qtcharts qtsvg qttools qttranslations boost giflib harfbuzz \
            icu4c libzip libgsf eigen fast_float xsimd font-inter
        ;;
    brew:test) echo ffmpeg poppler ;;

    msys2:build)
        echo "$MINGW_PACKAGE_PREFIX"-{cc,cmake,ninja,ccache,pkgconf,qt6-{base,charts,svg,tools,translations}} \
            "$MINGW_PACKAGE_PREFIX"-{boost,giflib,harfbuzz,icu,libzip,libgsf,eigen3,fast_float,xsimd}
        ;;
    msys2:test) echo "$MINGW_PACKAGE_PREFIX"-{ffmpeg,poppler} ;;
    msys2:package) echo "$MINGW_PACKAGE_PREFIX"-nsis ;;
    esac
}

is_installed() {
    case $1 in
    apt) [[ $(dpkg-query -W -f '${db:Status-Status}' "$2") == installed ]] ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman | msys2) pacman -T "$2" ;;
    brew) [[ -e $HOMEBREW_PREFIX/opt/$2 || -e $HOMEBREW_PREFIX/Caskroom/$2 ]] ;; # brew itself is slow to ask
    esac >/dev/null 2>&1
}

# The first of A|B that is installed or can be; the first if apt knows of none, as before its first update.
choose_package() {
    local name
    if [[ $1 == *'|'* ]]; then
        for name in ${1//|/ }; do
            if is_installed apt "$name" || [[ $(LC_ALL=C apt-cache policy "$name" 2>/dev/null) =~ Candidate:\ [0-9] ]]; then
                echo "$name"
                return
            fi
        done
    fi
    echo "${1%%|*}"
}

# MANAGER PURPOSE...
missing_packages() {
    local manager=$1 purpose entry name
    for purpose in "${@:2}"; do
        for entry in $(packages_for "$manager:$purpose"); do
            if is_installed "$manager" "${entry%%|*}"; then continue; fi
            name=$(choose_package "$entry")
            is_installed "$manager" "$name" || printf '%s ' "$name"
        done
    done
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# pacman can refresh its lists safely only by upgrading the whole system, which is for the user to decide.
blame_stale_lists() {
    echo "If pacman's lists are out of date, run \"pacman -Syu\" and try again."
    exit 1
}

# Installs what each PURPOSE needs and is missing, and says so.
ensure_packages() {
    local manager missing
    manager=$(package_manager)
    if [[ -z $manager ]]; then
        command -v cmake >/dev/null && return
        echo "Found none of apt, dnf, pacman, Homebrew and MSYS2. docs/installing.md lists what to install." >&2
        exit 1
    elif [[ $manager == msys2 && -z ${MINGW_PACKAGE_PREFIX:-} ]]; then
        echo "This is the plain shell of MSYS2. Open \"MSYS2 UCRT64\" instead." >&2
        exit 1
    elif [[ $manager == brew ]]; then
        HOMEBREW_PREFIX=${HOMEBREW_PREFIX:-$(brew --prefix)}
        export HOMEBREW_PREFIX
    fi

    read -ra missing <<<"$(missing_packages "$manager" "$@")"
    if ((${#missing[@]} == 0)); then return; fi
    echo "Installing with $manager: ${missing[*]}" >&2
    if [[ $manager != brew && $manager != msys2 ]] && ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "That needs root, and sudo is not installed. Install them as root, and try again." >&2
        exit 1
    fi
    case $manager in
    apt)
        as_root apt-get update -qq || echo "Could not refresh apt's lists; trying with those it has."
        read -ra missing <<<"$(missing_packages apt "$@")"
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
        ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" || blame_stale_lists ;;
    msys2) pacman -S --needed --noconfirm "${missing[@]}" || blame_stale_lists ;;
    brew) brew install "${missing[@]}" ;;
    esac >&2
}
