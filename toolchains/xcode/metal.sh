#!/bin/sh
# Runs the Metal compiler of the selected Xcode.
exec /usr/bin/xcrun --sdk macosx metal "$@"
