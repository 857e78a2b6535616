// Command empty does nothing. It measures the start-up that every Go program has.
package main

func main() {}
