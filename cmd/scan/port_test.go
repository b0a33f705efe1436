package main

import (
	"net"
	"strconv"
	"sync/atomic"
	"testing"
)

var portsTried atomic.Int32

// sparePort returns a free port, another on each call. It lies below those that the system hands out,
// so that no other test's server or connection takes it before the command listens.
func sparePort(t *testing.T) string {
	t.Helper()
	for range 1000 {
		port := strconv.Itoa(20000 + int(portsTried.Add(1)))
		if free, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			free.Close()
			return port
		}
	}
	t.Fatal("no port is free")
	return ""
}
