package battletable

import "github.com/l5rbattle/l5rbattle/internal/phrase"

// FindOpportunity returns the one in a list that a person means by a name, which may be
// cut short and in any letter case. The error suggests what they may have meant.
func FindOpportunity(list []Opportunity, name string) (Opportunity, error) {
	names := make([]string, len(list))
	for i, o := range list {
		names[i] = o.Name
	}
	i, err := phrase.Pick("opportunity", name, names)
	if err != nil {
		return Opportunity{}, err
	}
	return list[i], nil
}
