// Package battletable has 4th edition's mass battle rules: engagement, the
// generals' contest, the Battle Table and the Heroic Opportunities.
//
// Each turn a hero declares an [Engagement], the generals' [Contest] gives each
// army a [Status], and the hero's roll is looked up with [Table.Read].
// [Table.Risk] gives the exact odds of that roll beforehand.
//
// The table and the [Opportunities] are plain data, so house rules can replace
// them. [Opportunity.Play] runs one, asking a [Referee] for choices and fights
// and handing it each [Effect].
package battletable
