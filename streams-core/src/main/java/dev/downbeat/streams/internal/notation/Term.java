package dev.downbeat.streams.internal.notation;

import dev.downbeat.streams.internal.pattern.Cells;
import dev.downbeat.streams.internal.pattern.PatternNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * A piece of notation that has been read.
 *
 * @param values each value that the node might give, once
 * @param constant whether it is a lone word, which as an argument needs no switching
 */
public record Term(PatternNode<String> node, List<String> values, boolean constant) {
    static Term word(String word) {
        List<String> one = List.of(word);
        return new Term(Cells.of(one), one, true);
    }

    public static Term rest() {
        return new Term(Cells.rest(), List.of(), false);
    }

    /** Returns a term for a node that plays some of the parts. */
    public static Term of(PatternNode<String> node, Collection<Term> parts) {
        if (parts.size() == 1) {
            return parts.iterator().next().playedAs(node);
        }
        var values = new LinkedHashSet<String>();
        parts.forEach(part -> values.addAll(part.values));
        return new Term(node, new ArrayList<>(values), false);
    }

    Term playedAs(PatternNode<String> changed) {
        return changed.equals(node) ? this : new Term(changed, values, false);
    }
}
