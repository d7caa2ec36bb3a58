// Only Bazel can build this, with its generated source. This file keeps the go command out.
module example.com/host

go 1.27.0
