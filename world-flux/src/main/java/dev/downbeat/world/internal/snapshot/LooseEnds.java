package dev.downbeat.world.internal.snapshot;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * What a chapter takes over from the tick in which it starts, so that nothing is told twice or lost.
 *
 * @param bumps those that are still to come in the tick
 * @param news the spawns, deaths and events that a scene would have heard, had it not waited for the chapter
 */
public record LooseEnds(Contacts contacts, Seq<Effect.DueBump<?>> bumps, Seq<Effect> news) {
    public static final LooseEnds NONE = new LooseEnds(Contacts.NONE, Array.empty(), Array.empty());

    /** The pairs of ids that touched on the tick before, that touch on this one, and that rules have been told of on this. */
    public record Contacts(Seq<Long> before, Seq<Long> touching, Seq<Long> told) {
        public static final Contacts NONE = new Contacts(Array.empty(), Array.empty(), Array.empty());
    }
}
