package main

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"cloud.google.com/go/longrunning/autogen/longrunningpb"
	repb "github.com/bazelbuild/remote-apis/build/bazel/remote/execution/v2"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
)

type executor struct {
	repb.UnimplementedExecutionServer
	store *store
}

func (e *executor) Execute(request *repb.ExecuteRequest, stream repb.Execution_ExecuteServer) error {
	action := &repb.Action{}
	if err := e.store.readMessage("cas", request.ActionDigest, action); err != nil {
		return err
	}
	result, err := e.run(stream.Context(), action)
	if err == nil && result.ExitCode == 0 && !action.DoNotCache {
		_, err = e.store.UpdateActionResult(stream.Context(), &repb.UpdateActionResultRequest{ActionDigest: request.ActionDigest, ActionResult: result})
	}
	if err != nil {
		return err
	}
	response, err := anypb.New(&repb.ExecuteResponse{Result: result})
	if err != nil {
		return err
	}
	return stream.Send(&longrunningpb.Operation{
		Name:   request.ActionDigest.Hash,
		Done:   true,
		Result: &longrunningpb.Operation_Response{Response: response},
	})
}

func (e *executor) run(ctx context.Context, action *repb.Action) (*repb.ActionResult, error) {
	command := &repb.Command{}
	if err := e.store.readMessage("cas", action.CommandDigest, command); err != nil {
		return nil, err
	}
	root, err := os.MkdirTemp("", "action")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root)
	if err := e.layOut(root, action.InputRootDigest); err != nil {
		return nil, err
	}
	dir := filepath.Join(root, command.WorkingDirectory)
	for _, output := range command.OutputPaths {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, output)), 0o777); err != nil {
			return nil, err
		}
	}

	var stdout, stderr bytes.Buffer
	process := exec.CommandContext(ctx, command.Arguments[0], command.Arguments[1:]...)
	process.Dir, process.Env, process.Stdout, process.Stderr = dir, []string{}, &stdout, &stderr
	for _, variable := range command.EnvironmentVariables {
		process.Env = append(process.Env, variable.Name+"="+variable.Value)
	}
	writingPrograms.Lock()
	err = process.Start()
	writingPrograms.Unlock()
	if err != nil {
		return nil, err
	}
	process.Wait()
	result := &repb.ActionResult{ExitCode: int32(process.ProcessState.ExitCode()), StdoutRaw: stdout.Bytes(), StderrRaw: stderr.Bytes()}
	return result, e.collect(dir, command.OutputPaths, result)
}

// writingPrograms keeps a fork from inheriting a file that is being written, which could then not be run.
var writingPrograms sync.RWMutex

// layOut writes a tree of inputs.
func (e *executor) layOut(dir string, digest *repb.Digest) error {
	directory := &repb.Directory{}
	err := errors.Join(e.store.readMessage("cas", digest, directory), os.MkdirAll(dir, 0o777))
	for _, file := range directory.Files {
		data, readErr := e.store.read("cas", file.Digest.Hash)
		mode := fs.FileMode(0o444)
		if file.IsExecutable {
			mode = 0o555
		}
		writingPrograms.RLock()
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(dir, file.Name), data, mode))
		writingPrograms.RUnlock()
	}
	for _, link := range directory.Symlinks {
		err = errors.Join(err, os.Symlink(link.Target, filepath.Join(dir, link.Name)))
	}
	for _, child := range directory.Directories {
		err = errors.Join(err, e.layOut(filepath.Join(dir, child.Name), child.Digest))
	}
	return err
}

// collect stores those of the outputs that exist.
func (e *executor) collect(dir string, outputs []string, result *repb.ActionResult) error {
	for _, output := range outputs {
		path := filepath.Join(dir, output)
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		if !info.IsDir() {
			file, err := e.storeFile(path)
			if err != nil {
				return err
			}
			result.OutputFiles = append(result.OutputFiles, &repb.OutputFile{Path: output, Digest: file.Digest, IsExecutable: file.IsExecutable})
			continue
		}
		tree := &repb.Tree{}
		if tree.Root, err = e.storeDirectory(path, tree); err != nil {
			return err
		}
		digest, err := e.storeMessage(tree)
		if err != nil {
			return err
		}
		result.OutputDirectories = append(result.OutputDirectories, &repb.OutputDirectory{Path: output, TreeDigest: digest})
	}
	return nil
}

func (e *executor) storeMessage(message proto.Message) (*repb.Digest, error) {
	data, err := proto.Marshal(message)
	if err != nil {
		return nil, err
	}
	return e.store.add(data)
}

func (e *executor) storeFile(path string) (*repb.FileNode, error) {
	info, statErr := os.Stat(path)
	data, err := os.ReadFile(path)
	if err = errors.Join(statErr, err); err != nil {
		return nil, err
	}
	digest, err := e.store.add(data)
	return &repb.FileNode{Name: info.Name(), Digest: digest, IsExecutable: info.Mode()&0o100 != 0}, err
}

// storeDirectory stores a folder's files, and adds the folders below it to the tree.
func (e *executor) storeDirectory(dir string, tree *repb.Tree) (*repb.Directory, error) {
	directory := &repb.Directory{}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !entry.IsDir() {
			file, fileErr := e.storeFile(path)
			directory.Files, err = append(directory.Files, file), errors.Join(err, fileErr)
			continue
		}
		child, childErr := e.storeDirectory(path, tree)
		digest, messageErr := e.storeMessage(child)
		err = errors.Join(err, childErr, messageErr)
		tree.Children = append(tree.Children, child)
		directory.Directories = append(directory.Directories, &repb.DirectoryNode{Name: entry.Name(), Digest: digest})
	}
	return directory, err
}
