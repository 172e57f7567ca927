package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheGeneratedFilesAreUpToDate(t *testing.T) {
	files, err := generate("../../..")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for path, want := range files {
		got, err := os.ReadFile(path)
		require.NoError(t, err, "run go generate")
		assert.Equal(t, string(want), string(got), "run go generate")
	}
}
