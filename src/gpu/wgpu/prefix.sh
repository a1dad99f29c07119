#!/bin/sh
# Prints the folder where ./dev puts wgpu-native, and where the build looks for it.
printf '%s\n' "${XDG_DATA_HOME:-${HOME:-}/.local/share}/texelsand/wgpu-native-27"
