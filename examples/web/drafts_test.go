package main

import (
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (b *tab) scenario() string { return eval[string](b, `document.getElementById("scenario").value`) }

func (b *tab) reloaded() *tab {
	b.do(chromedp.Reload())
	return b
}

func (b *tab) another() *tab { return openTab(b.t, b.ctx, eval[string](b, "location.origin")) }

func keepsEachTabsDraft(first *tab) {
	t := first.t
	second := first.another()
	first.write(ford)
	second.await("#drafts li")
	second.click("#bundled > :last-child")
	picked := second.scenario()
	assert.Equal(t, ford, first.reloaded().scenario())
	assert.Equal(t, picked, second.reloaded().scenario())

	// A new tab opens the same draft, and types over it.
	third := first.another()
	assert.Equal(t, ford, third.scenario())
	third.write(gate)
	second.await("#drafts li:nth-child(2)")
	assert.ElementsMatch(t, []string{"Ford", "Gate"}, second.texts("#drafts b"))
	assert.Equal(t, ford, first.reloaded().scenario())
	assert.Equal(t, gate, third.reloaded().scenario())

	// Picking another scenario loses none either, and editing makes no more copies.
	first.write(gate)
	first.write(ford + "# more")
	first.click("#bundled > :first-child")
	assert.Equal(t, []string{"Ford", "Gate"}, first.texts("#drafts b"))
	first.click("#drafts button")
	assert.Equal(t, ford+"# more", first.scenario())

	eval[bool](first, "!!(window.confirm = () => true)")
	first.click("#drafts button:last-child")
	second.await("#drafts li:only-child")
	assert.Equal(t, []string{"Ford"}, second.texts("#drafts b"))
}

func keepsADraftOnceThereIsRoom(b *tab) {
	t := b.t
	b.write(ford)
	b.fillStorage()
	b.write(gate)
	b.await("#draft-lost:not([hidden])")
	assert.True(t, b.questionsLeaving())

	eval[bool](b, "delete localStorage.filler")
	assert.Equal(t, gate, b.reloaded().scenario())
	other := b.another()
	assert.Equal(t, gate, other.scenario())

	// Room that another tab makes is used at once.
	b.fillStorage()
	b.write(gate + ford)
	b.await("#draft-lost:not([hidden])")
	// The other tab hears of each change to the filler a moment later.
	size := eval[int](b, "localStorage.filler.length")
	require.Eventually(t, func() bool { return eval[int](other, "localStorage.filler?.length ?? 0") == size }, time.Minute, 10*time.Millisecond)
	eval[bool](other, "delete localStorage.filler")
	b.await("#draft-lost[hidden]")
	assert.False(t, b.questionsLeaving())
}

func bringsBackTheOldDraft(b *tab) {
	t := b.t
	eval[string](b, `localStorage["l5rbattle.draft"] = %q`, ford)
	b.fillStorage()
	assert.Equal(t, ford, b.reloaded().scenario(), "even with no room to move it")

	eval[bool](b, "delete localStorage.filler")
	assert.Equal(t, ford, b.reloaded().scenario())
	b.click("#bundled > :last-child")
	assert.Equal(t, []string{"Ford"}, b.reloaded().texts("#drafts b"))
	assert.Equal(t, ford, b.another().scenario())
}
