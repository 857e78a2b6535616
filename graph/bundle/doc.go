// Package bundle writes files that appear whole or not at all, and the folder of
// a puzzle's standard figures and reports.
package bundle
