// Executor is a test fixture that speaks the Remote Execution API. It runs each action in an empty
// folder, with only the inputs and environment that the action declares. It trusts its client.
package main

import (
	"context"
	"flag"
	"log"
	"net"

	repb "github.com/bazelbuild/remote-apis/build/bazel/remote/execution/v2"
	"github.com/bazelbuild/remote-apis/build/bazel/semver"
	"google.golang.org/genproto/googleapis/bytestream"
	"google.golang.org/grpc"
)

func main() {
	address := flag.String("listen", "127.0.0.1:8980", "the address to serve")
	dir := flag.String("store", "", "the folder for blobs and results, laid out as a Bazel disk cache")
	flag.Parse()
	if *dir == "" {
		log.Fatal("-store is required")
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	blobs := &store{dir: *dir}
	server := grpc.NewServer()
	repb.RegisterCapabilitiesServer(server, capabilities{})
	repb.RegisterActionCacheServer(server, blobs)
	repb.RegisterContentAddressableStorageServer(server, blobs)
	bytestream.RegisterByteStreamServer(server, blobs)
	repb.RegisterExecutionServer(server, &executor{store: blobs})
	log.Fatal(server.Serve(listener))
}

type capabilities struct{}

func (capabilities) GetCapabilities(context.Context, *repb.GetCapabilitiesRequest) (*repb.ServerCapabilities, error) {
	return &repb.ServerCapabilities{
		CacheCapabilities: &repb.CacheCapabilities{
			DigestFunctions:               []repb.DigestFunction_Value{repb.DigestFunction_SHA256},
			ActionCacheUpdateCapabilities: &repb.ActionCacheUpdateCapabilities{UpdateEnabled: true},
		},
		ExecutionCapabilities: &repb.ExecutionCapabilities{DigestFunction: repb.DigestFunction_SHA256, ExecEnabled: true},
		LowApiVersion:         &semver.SemVer{Major: 2},
		HighApiVersion:        &semver.SemVer{Major: 2, Minor: 3},
	}, nil
}
