package dev.downbeat.world;

/** What becomes of an entity at the edges of the field. */
public enum Edges {
    /**
     * It comes back on the other side, and is drawn and hit on both while it straddles. One that starts outside flies
     * in first.
     */
    WRAP,
    /** It dies once it is wholly outside and not heading in. */
    KILL,
    /** Nothing: for levels larger than the screen, seen through the camera. */
    FREE
}
