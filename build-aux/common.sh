# shellcheck shell=bash
# Shared by run, test and .ci/run, which source it from the top of the checkout.

build_packages=(
  gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils libgtk-4-dev libadwaita-1-dev
  adwaita-icon-theme librsvg2-common fonts-cantarell fonts-dejavu-core
)
test_packages=(
  clang-format clang-tidy shellcheck xvfb xauth xdotool openbox dbus-daemon
  desktop-file-utils appstream shared-mime-info mandoc dpkg-dev libglib2.0-bin
  texlive-latex-extra texlive-pictures texlive-luatex lmodern graphviz poppler-utils
  gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user bochs bochs-term bochsbios vgabios bsdutils
)

# Installs those of the packages that are missing; without apt it only names them.
require_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This needs the following Debian packages, or what your system calls them: $*"
    return
  fi

  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo)
  echo "Installing${as_root:+ with sudo}: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

require_for_running() {
  require_packages "${build_packages[@]}"
}

require_for_testing() {
  require_packages "${build_packages[@]}" "${test_packages[@]}"
}

# configure FOLDER [MESON OPTION…]
configure() {
  local folder=$1
  shift
  if [[ -f $folder/build.ninja ]]; then
    meson configure "$folder" "$@" >/dev/null
  else
    meson setup "$folder" "$@"
  fi
}
