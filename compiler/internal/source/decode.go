package source

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

// Decode turns a file as it was saved into text: UTF-16 becomes UTF-8, a byte
// order mark is dropped, and CRLF and CR become LF. Bytes that are not UTF-8,
// such as Latin-1 in comments, stay as they are.
func Decode(data []byte) string {
	var text string
	switch {
	case len(data) >= 2 && data[0] == 0xff && data[1] == 0xfe:
		text = decodeUTF16(data[2:], binary.LittleEndian)
	case len(data) >= 2 && data[0] == 0xfe && data[1] == 0xff:
		text = decodeUTF16(data[2:], binary.BigEndian)
	default:
		text = strings.TrimPrefix(string(data), "\ufeff")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
