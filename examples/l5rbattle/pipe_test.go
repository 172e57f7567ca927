package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestOnlyALongForecastIsGivenUp(t *testing.T) {
	assert.False(t, farFromDone(time.Second, 100_000, 100_000_000), "it is too soon to say")
	assert.True(t, farFromDone(2*time.Second, 200_000, 100_000_000))
	assert.True(t, farFromDone(2*time.Second, 100, 20_000), "a huge battle")
	assert.False(t, farFromDone(2*time.Second, 200_000, 1_000_000))
	assert.False(t, farFromDone(time.Hour, 99_900_000, 100_000_000), "it is nearly done")
}
