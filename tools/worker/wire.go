package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"strings"
)

// The messages of Bazel's worker_protocol.proto, each after its length. Bazel also speaks JSON, but
// then prints an error whenever it stops a worker. They are coded by hand, as a protobuf library
// would be the worker's only dependency.

type workRequest struct {
	Arguments  []string // field 1
	RequestID  int      // 3
	Cancel     bool     // 4
	SandboxDir string   // 6
}

type workResponse struct {
	ExitCode     int    // field 1
	Output       string // 2
	RequestID    int    // 3
	WasCancelled bool   // 4
}

// A field's key is its number, shifted, and one of these wire types.
const (
	varintType = 0
	bytesType  = 2
)

var errMalformed = errors.New("malformed message")

// readMessage calls visit for each field, with its number or its bytes. It returns io.EOF only
// between messages.
func readMessage(in *bufio.Reader, visit func(field, number uint64, text []byte)) error {
	size, err := binary.ReadUvarint(in)
	if err != nil {
		return err
	}
	if size >= 1<<31 {
		return errMalformed
	}
	message := make([]byte, size)
	if _, err := io.ReadFull(in, message); err != nil {
		return errors.Join(errMalformed, err)
	}
	for len(message) > 0 {
		key, keySize := binary.Uvarint(message)
		number, numberSize := binary.Uvarint(message[max(keySize, 0):])
		if keySize <= 0 || numberSize <= 0 {
			return errMalformed
		}
		switch message = message[keySize+numberSize:]; {
		case key&7 == varintType:
			visit(key>>3, number, nil)
		case key&7 == bytesType && number <= uint64(len(message)):
			visit(key>>3, 0, message[:number])
			message = message[number:]
		default:
			return errMalformed
		}
	}
	return nil
}

func readRequest(in *bufio.Reader) (request workRequest, err error) {
	err = readMessage(in, func(field, number uint64, text []byte) {
		switch field {
		case 1:
			request.Arguments = append(request.Arguments, string(text))
		case 3:
			request.RequestID = int(number)
		case 4:
			request.Cancel = number != 0
		case 6:
			request.SandboxDir = string(text)
		}
	})
	return request, err
}

func appendNumber(b []byte, field, number int) []byte {
	return binary.AppendUvarint(append(b, byte(field<<3|varintType)), uint64(number))
}

func appendText(b []byte, field int, text string) []byte {
	return append(binary.AppendUvarint(append(b, byte(field<<3|bytesType)), uint64(len(text))), text...)
}

func delimited(message []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(message))), message...)
}

func (r workResponse) encode() []byte {
	// Messages quote sources, which need not be the UTF-8 that a string field must be.
	message := appendText(appendNumber(nil, 1, r.ExitCode), 2, strings.ToValidUTF8(r.Output, "\uFFFD"))
	if message = appendNumber(message, 3, r.RequestID); r.WasCancelled {
		message = appendNumber(message, 4, 1)
	}
	return delimited(message)
}
