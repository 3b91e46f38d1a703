// Package release has no code. Its tests hold the whole module to what a
// release promises: the exported API, the imports, the manual, and that it
// installs and runs away from a checkout. Those that build programs need
// the build tag "install".
package release
