package dev.downbeat.examples.parsec;

/** The waves of a level, in order. */
public enum Foe {
    SWOOPER("SWOOPERS", Tactic.RAM, 12, 150, 100, "[x x] [x x] ~ ~"),
    URBITE("URBITES", Tactic.HUNT, 3, 55, 300, "x ~ x ~"),
    LTF("LTFS", Tactic.RAM, 12, 200, 150, "[x x] x ~ x"),
    DRAMITE("DRAMITES", Tactic.HUNT, 3, 80, 400, "x ~ x x"),
    SAUCER("SAUCERS", Tactic.RAM, 9, 130, 200, "x x x ~"),
    BYNITE("BYNITES", Tactic.HUNT, 3, 70, 500, "x ~ x ~"),
    ASTEROID("ASTEROID BELT", Tactic.DRIFT, 48, 150, 50, "x*8");

    enum Tactic {
        /** Several at a time fly at the ship. */
        RAM,
        /** One at a time stands off, tracks the ship and fires. */
        HUNT,
        /** Many at a time fly straight. */
        DRIFT
    }

    final String title;
    final Tactic tactic;
    final int points;

    /** When hunters fire, or when the others enter. */
    final String rhythm;

    private final int count;
    private final double speed;

    Foe(String title, Tactic tactic, int count, double speed, int points, String rhythm) {
        this.title = title;
        this.tactic = tactic;
        this.count = count;
        this.speed = speed;
        this.points = points;
        this.rhythm = rhythm;
    }

    /** Each level brings a third more of them. */
    int count(int level) {
        return count + count * (level - 1) / 3;
    }

    /** In units a second; for a hunter, up and down. Each level adds a fifth. */
    double speed(int level) {
        return speed * (0.8 + 0.2 * level);
    }

    /** How many hits it takes. */
    int armour() {
        return hunts() ? 5 : 1;
    }

    boolean hunts() {
        return tactic == Tactic.HUNT;
    }
}
