package dev.downbeat.canvas;

import dev.downbeat.canvas.internal.assets.Aseprite;
import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.kit.Animation;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The animations in a sheet that Aseprite exported: a JSON file, as a hash or an array, and the image that it names. Each
 * frame is centred as the artist's canvas was, however it was trimmed, one unit a pixel. Immutable.
 *
 * <p>The image is found by its path from the JSON file, or else beside it. A hash's frames are in the file's order,
 * unless their names differ only in a number, which then orders them; with other names, export an array if any tool
 * sorts the keys. A sheet can have 100,000 frames.
 */
public final class SpriteSheet {
    static {
        StandIn.summary(SpriteSheet.class, it -> Tuple.of(it.sheet.whole(), it.sheet.byTag()));
    }

    private final Aseprite sheet;

    private SpriteSheet(Aseprite sheet) {
        this.sheet = sheet;
    }

    /**
     * Reads a sheet's JSON file, and its image.
     *
     * @throws IOException if the JSON file cannot be read
     * @throws IllegalArgumentException if it is not such a sheet, or its image is missing or damaged
     */
    public static SpriteSheet read(Path json) throws IOException {
        return new SpriteSheet(Aseprite.read(Asset.of(json)));
    }

    /**
     * Reads a sheet packed with a game, which is found as by {@link Class#getResource}.
     *
     * @throws IllegalArgumentException if there is no such resource, or as {@link #read} does
     */
    public static SpriteSheet resource(Class<?> beside, String name) {
        return new SpriteSheet(Asset.readResource(beside, name, Aseprite::read));
    }

    /** Returns every frame, in order. */
    public Animation animation() {
        return sheet.whole();
    }

    /**
     * Returns a tag's frames, in its direction, and as many times as it repeats.
     *
     * @throws IllegalArgumentException if there is no such tag, or it was {@linkplain #skipped skipped}
     */
    public Animation animation(String tag) {
        if (!sheet.byTag().containsKey(tag) && sheet.reasons().containsKey(tag)) {
            throw new IllegalArgumentException(
                    "the sheet " + sheet.reasons().get(tag).get());
        }
        return sheet.byTag()
                .get(tag)
                .getOrElseThrow(() -> new IllegalArgumentException("there is no tag \"" + tag + "\"; the sheet has "
                        + (tags().isEmpty()
                                ? "none, so export it with Tags ticked"
                                : tags().mkString("[", ", ", "]"))));
    }

    /** Returns the tags' names, in order. */
    public Seq<String> tags() {
        return sheet.byTag().toVector().map(tag -> tag._1);
    }

    /** Returns a line for each frame or tag that could not be used, with the reason. Reading also prints them, once. */
    public Seq<String> skipped() {
        return sheet.skipped();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpriteSheet that && sheet.equals(that.sheet);
    }

    @Override
    public int hashCode() {
        return sheet.hashCode();
    }

    @Override
    public String toString() {
        return "SpriteSheet" + tags().mkString("[", ", ", "]");
    }
}
