// Package progress carries a caller's progress callback in a context.
package progress

import "context"

// Func is told how many of the unit, such as "state", are done.
type Func func(done int64, unit string)

type key struct{}

// With returns a context that reports to f, or to nobody if f is nil.
func With(ctx context.Context, f Func) context.Context { return context.WithValue(ctx, key{}, f) }

// Of returns the context's callback. It is never nil.
func Of(ctx context.Context) Func {
	if f, _ := ctx.Value(key{}).(Func); f != nil {
		return f
	}
	return func(int64, string) {}
}
