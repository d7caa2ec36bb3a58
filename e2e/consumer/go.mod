// Only Bazel runs the test here. This file keeps the go command out.
module example.com/consumer

go 1.27.0
