package figure

// Dress returns the class and the look that n has in a figure with this theme,
// for a writer that streams its nodes and makes no Figure.
func (t *Theme) Dress(n *Node) (class string, look Look) {
	return classOf(n), (&Figure{Style: Style{Theme: t}}).lookOf(n)
}
