package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	repb "github.com/bazelbuild/remote-apis/build/bazel/remote/execution/v2"
	"google.golang.org/genproto/googleapis/bytestream"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

// A store keeps blobs under "cas" and action results under "ac", and serves both.
type store struct {
	repb.UnimplementedContentAddressableStorageServer
	bytestream.UnimplementedByteStreamServer
	dir string
}

func (s *store) path(kind, hash string) string {
	return filepath.Join(s.dir, kind, hash[:min(2, len(hash))], hash)
}

func digestOf(data []byte) *repb.Digest {
	return &repb.Digest{Hash: fmt.Sprintf("%x", sha256.Sum256(data)), SizeBytes: int64(len(data))}
}

func (s *store) read(kind, hash string) ([]byte, error) {
	if hash == digestOf(nil).Hash { // clients never upload the empty blob
		return nil, nil
	}
	data, err := os.ReadFile(s.path(kind, hash))
	if errors.Is(err, fs.ErrNotExist) {
		err = status.Error(codes.NotFound, err.Error())
	}
	return data, err
}

func (s *store) readMessage(kind string, digest *repb.Digest, message proto.Message) error {
	data, err := s.read(kind, digest.GetHash())
	return errors.Join(err, proto.Unmarshal(data, message))
}

func (s *store) write(kind, hash string, data []byte) error {
	name := s.path(kind, hash)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.CreateTemp(s.dir, "upload")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}

func (s *store) add(data []byte) (*repb.Digest, error) {
	digest := digestOf(data)
	return digest, s.write("cas", digest.Hash, data)
}

func (s *store) GetActionResult(_ context.Context, request *repb.GetActionResultRequest) (*repb.ActionResult, error) {
	result := &repb.ActionResult{}
	return result, s.readMessage("ac", request.ActionDigest, result)
}

func (s *store) UpdateActionResult(_ context.Context, request *repb.UpdateActionResultRequest) (*repb.ActionResult, error) {
	data, err := proto.Marshal(request.ActionResult)
	if err != nil {
		return nil, err
	}
	return request.ActionResult, s.write("ac", request.ActionDigest.GetHash(), data)
}

func (s *store) FindMissingBlobs(_ context.Context, request *repb.FindMissingBlobsRequest) (*repb.FindMissingBlobsResponse, error) {
	missing := slices.DeleteFunc(request.BlobDigests, func(digest *repb.Digest) bool {
		_, err := os.Stat(s.path("cas", digest.Hash))
		return err == nil
	})
	return &repb.FindMissingBlobsResponse{MissingBlobDigests: missing}, nil
}

// Read serves a resource named ".../blobs/HASH/SIZE".
func (s *store) Read(request *bytestream.ReadRequest, stream bytestream.ByteStream_ReadServer) error {
	data, err := s.read("cas", path.Base(path.Dir(request.ResourceName)))
	if err != nil {
		return err
	}
	for chunk := range slices.Chunk(data[min(request.ReadOffset, int64(len(data))):], 1<<20) {
		if err := stream.Send(&bytestream.ReadResponse{Data: chunk}); err != nil {
			return err
		}
	}
	return nil
}

func (s *store) Write(stream bytestream.ByteStream_WriteServer) error {
	var data []byte
	for {
		request, err := stream.Recv()
		if err == io.EOF {
			return status.Error(codes.InvalidArgument, "the upload was not finished")
		} else if err != nil {
			return err
		}
		if data = append(data, request.Data...); request.FinishWrite {
			break
		}
	}
	if _, err := s.add(data); err != nil {
		return err
	}
	return stream.SendAndClose(&bytestream.WriteResponse{CommittedSize: int64(len(data))})
}
