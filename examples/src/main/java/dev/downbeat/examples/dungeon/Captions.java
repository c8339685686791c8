package dev.downbeat.examples.dungeon;

import static java.time.Duration.ofMillis;

import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.FloatingText;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** Words that float up from a place and fade: dice rolls, wounds, and how a step was judged. */
final class Captions {
    private static final double SIZE = 6;
    private static final FloatingText TEXT = FloatingText.named("caption", ofMillis(900), 22);

    private Captions() {}

    /** Adds a caption, in place of any that it would be written over. */
    static World<Crawl> say(World<Crawl> world, String words, Colour colour, Vec place) {
        Picture text = Picture.text(words, SIZE);
        Picture outlined = Picture.group(
                text.stroke(3.5).colour(Art.INK), text.stroke(1.2).colour(colour.towards(Colour.WHITE, 0.45)));
        Vec start = place.plus(0, -20);
        Rect room = Rect.around(start, 2 * Picture.textWidth(words, SIZE), 2.5 * SIZE);
        return world.all(TEXT.kind())
                .filter(older -> room.contains(older.place()))
                .foldLeft(world, World::kill)
                .spawn(TEXT.at(start, outlined));
    }
}
