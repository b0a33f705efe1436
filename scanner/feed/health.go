package feed

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"
)

// ServeHealth starts to answer GET requests at the address, on any path, until ctx ends. The answer is 200
// while check returns nil, and otherwise 503 with the error's text, which anybody who reaches the port can read.
func ServeHealth(ctx context.Context, address string, check func() error) (net.Addr, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve the health endpoint: %w", err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /", func(w http.ResponseWriter, _ *http.Request) {
		if err := check(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{Handler: routes, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go func() { _ = server.Serve(listener) }() // If it ends early, the probes fail, which is the right signal.
	return listener.Addr(), nil
}
