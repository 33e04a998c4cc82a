package ai_test

import (
	"encoding/binary"
	"hash/crc32"
)

func withRightChecksum(data []byte) []byte {
	body := data[:max(len(data)-4, 0)]
	return binary.LittleEndian.AppendUint32(body[:len(body):len(body)], crc32.ChecksumIEEE(body))
}
