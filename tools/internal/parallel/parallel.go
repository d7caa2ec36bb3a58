// Package parallel spreads work over the processors.
package parallel

import "runtime"

// InOrder runs work for 0 to n-1 on every processor, and calls use with each result in turn.
func InOrder[T any](n int, work func(i int) T, use func(T)) {
	if n == 1 {
		use(work(0))
		return
	}
	results, next := make([]chan T, n), make(chan int, n)
	for i := range results {
		results[i] = make(chan T, 1)
		next <- i
	}
	close(next)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range next {
				results[i] <- work(i)
			}
		}()
	}
	for _, result := range results {
		use(<-result)
	}
}
