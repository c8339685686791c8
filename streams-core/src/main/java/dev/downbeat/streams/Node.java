package dev.downbeat.streams;

import java.util.function.Consumer;

/** A part of a pattern's tree. Immutable, so that one tree serves every thread and every run. */
abstract class Node<T> {
    final Load load;

    Node(Load load) {
        this.load = load;
    }

    /**
     * Hands over each fragment that shows in a span, cut to that span.
     *
     * @param cycle any one cycle of this node
     * @param asked never empty
     */
    abstract void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out);
}
