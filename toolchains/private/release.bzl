"""The prebuilt workers of a release. tools/release writes this file into the archive."""

visibility("//toolchains/...")

# For each "OS_ARCH", in Go's spelling, the worker's URL and SHA-256 checksum. A checkout has none.
WORKERS = {}
