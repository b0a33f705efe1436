// Package feed brings Cloud Asset's feed messages from a Pub/Sub subscription, and serves the health
// endpoint of the process that reads them.
package feed

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"sync"
	"time"

	"cloud.google.com/go/pubsub/v2"
	"google.golang.org/api/option"
	"google.golang.org/grpc"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
)

// The default limits on the messages that have been received and not yet acknowledged.
const (
	DefaultMaxMessages = 10_000
	DefaultMaxBytes    = 128 << 20
)

// stopGrace is how long a stop waits for the last acknowledgements to be sent. Cloud Run kills a
// process ten seconds after SIGTERM.
const stopGrace = 3 * time.Second

// welcome starts the plain text that a feed sends when it is made. It is about no asset.
const welcome = "You have successfully configured real time feed"

var subscriptionName = regexp.MustCompile(`^projects/([^/]+)/subscriptions/[^/]+$`)

// Options say which subscription to read, and how.
type Options struct {
	// Subscription is projects/ID/subscriptions/NAME.
	Subscription string
	// Access says how to reach Pub/Sub. Its Timeout is how long Pub/Sub may be out of reach.
	Access access.Options
	// MaxMessages and MaxBytes limit what is unacknowledged at one time. Zero stands for the default.
	MaxMessages, MaxBytes int
}

// Check refuses options that cannot work, and calls nothing.
func (o Options) Check() error {
	if !subscriptionName.MatchString(o.Subscription) {
		return fmt.Errorf("%q is not a subscription; write projects/ID/subscriptions/NAME", o.Subscription)
	}
	if o.MaxMessages < 0 || o.MaxBytes < 0 {
		return errors.New("a limit on unacknowledged messages cannot be negative")
	}
	return nil
}

// Message is one message of a subscription.
type Message struct {
	ID   string
	Data []byte
	// Ack tells Pub/Sub not to send the message again. Any goroutine may call it. It has no effect once
	// the context of Subscribe has ended.
	Ack func()
}

// Subscribe sends messages to out until ctx ends, when it returns nil, or until Pub/Sub refuses or stays
// out of reach. Messages that were not acknowledged by then are handed back, and come again. It does not close out.
func Subscribe(ctx context.Context, options Options, out chan<- Message) error {
	if err := options.Check(); err != nil {
		return err
	}
	receiving, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	client, closeAll, err := connect(ctx, options, stop)
	if err != nil {
		return err
	}
	defer closeAll()

	subscriber := client.Subscriber(options.Subscription)
	subscriber.ReceiveSettings = pubsub.ReceiveSettings{
		MaxOutstandingMessages: cmp.Or(options.MaxMessages, DefaultMaxMessages),
		MaxOutstandingBytes:    cmp.Or(options.MaxBytes, DefaultMaxBytes),
		// This is how long the messages of a killed process wait before they come again.
		MaxDurationPerAckExtension: time.Minute,
	}
	ended := make(chan error, 1)
	go func() {
		ended <- subscriber.Receive(receiving, func(ctx context.Context, message *pubsub.Message) { deliver(ctx, message, out) })
	}()
	select {
	case err = <-ended:
	case <-receiving.Done():
		select {
		case err = <-ended:
		case <-time.After(stopGrace):
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	err = cmp.Or(context.Cause(receiving), err)
	if err == nil {
		return fmt.Errorf("cannot read %s: Pub/Sub ended the stream; run again", options.Subscription)
	}
	return access.Classify(err).Failure("read "+options.Subscription, "roles/pubsub.subscriber")
}

// deliver returns only when the message is settled, since the client's flow control counts running callbacks.
func deliver(ctx context.Context, message *pubsub.Message, out chan<- Message) {
	if bytes.HasPrefix(message.Data, []byte(welcome)) {
		message.Ack()
		return
	}
	defer message.Nack() // Only the first of Ack and Nack counts.
	acknowledged := make(chan struct{})
	ack := sync.OnceFunc(func() {
		message.Ack()
		close(acknowledged)
	})
	select {
	case out <- Message{ID: message.ID, Data: message.Data, Ack: ack}:
	case <-ctx.Done():
		return
	}
	select {
	case <-acknowledged:
	case <-ctx.Done():
	}
}

// connect makes the client, which calls giveUp if it stays out of reach of Pub/Sub.
func connect(ctx context.Context, options Options, giveUp func(error)) (client *pubsub.Client, closeAll func(), err error) {
	patience := cmp.Or(options.Access.Timeout, access.DefaultTimeout)
	clientOptions := []option.ClientOption{option.WithGRPCDialOption(grpc.WithChainStreamInterceptor(limitOutage(patience, giveUp)))}
	closeSession := func() {}
	// For the emulator, the client sets the address itself and sends no credentials.
	if os.Getenv("PUBSUB_EMULATOR_HOST") == "" {
		session, err := access.OpenService(ctx, options.Access, "pubsub")
		if err != nil {
			return nil, nil, err
		}
		clientOptions, closeSession = append(clientOptions, session.GRPC("pubsub")...), session.Close
	}
	project := subscriptionName.FindStringSubmatch(options.Subscription)[1]
	client, err = pubsub.NewClient(ctx, project, clientOptions...)
	if err != nil {
		closeSession()
		return nil, nil, fmt.Errorf("cannot connect to Pub/Sub: %w", err)
	}
	return client, func() {
		_ = client.Close() // What could be acknowledged has been.
		closeSession()
	}, nil
}

// limitOutage calls giveUp once no stream has opened for the given time. The client by itself would
// try for ever in silence, which looks the same as an estate in which nothing changes.
func limitOutage(patience time.Duration, giveUp func(error)) grpc.StreamClientInterceptor {
	var (
		mutex        sync.Mutex
		failingSince time.Time
	)
	return func(ctx context.Context, desc *grpc.StreamDesc, conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption) (grpc.ClientStream, error) {
		stream, err := open(ctx, desc, conn, method, options...)
		mutex.Lock()
		defer mutex.Unlock()
		switch {
		case err == nil:
			failingSince = time.Time{}
		case failingSince.IsZero():
			failingSince = time.Now()
		case time.Since(failingSince) > patience:
			giveUp(err)
		}
		return stream, err
	}
}
