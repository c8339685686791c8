package dev.downbeat.examples.dungeon;

import java.util.Locale;

/** A kind of monster. It acts on the steps of its pattern, which is also the part that it plays in the music. */
enum Species {
    SLIME("x ~ ~ ~", 4, "d2", 0, 1),
    BAT("~ x ~ x", 2, "d2-1", 0.5, 1),
    SKELETON("x(3,8)", 6, "d3-1", 0, 2),
    WRAITH("<~ [x x x x]>", 8, "d2", 0, 3),
    GOLEM("<[~ ~ x ~] ~>", 20, "2d3", 0, 4);

    final String pattern;
    final int health;
    final String damage;

    /** The chance that it goes any way it likes, rather than towards the hero. */
    final double whim;

    final int firstDepth;

    Species(String pattern, int health, String damage, double whim, int firstDepth) {
        this.pattern = pattern;
        this.health = health;
        this.damage = damage;
        this.whim = whim;
        this.firstDepth = firstDepth;
    }

    String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
