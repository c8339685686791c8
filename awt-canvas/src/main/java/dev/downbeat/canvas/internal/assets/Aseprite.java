package dev.downbeat.canvas.internal.assets;

import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.kit.Animation;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is in a sheet that Aseprite exported, with its frames as a JSON hash or array.
 *
 * @param whole every frame, in order
 */
public record Aseprite(Animation whole, Map<String, Animation> byTag) {
    private static final int MOST_FRAMES = 100_000;
    private static final int MOST = 1 << 16;
    private static final long MOST_PIXELS = 1 << 27;

    /** The last number in a name. */
    private static final Pattern NUMBERED = Pattern.compile("(?<!\\d)\\d{1,9}+(?=\\D*+$)");

    private record Frame(Picture picture, Duration length) {}

    public static Aseprite read(Asset file) throws IOException {
        Element root = Documents.read(file);
        List<Element> listed = root.children("frames");
        if (listed.size() == 1 && !listed.get(0).has("duration")) {
            listed = inOrder(listed.get(0).children());
        }
        if (listed.isEmpty() || listed.size() > MOST_FRAMES) {
            throw root.fault(
                    "it has " + listed.size() + " frames, where a sheet from Aseprite has 1 to " + MOST_FRAMES);
        }
        Element meta = root.requiredChild("meta");
        Cutter cutter = new Cutter(file.follow(imagePath(meta.string("image")), ImageFiles::read));
        Seq<Frame> frames = Vector.ofAll(listed).map(cutter::frame);
        Map<String, Animation> byTag = LinkedHashMap.empty();
        long tagged = 0;
        for (Element tag : meta.children("frameTags")) {
            Seq<Frame> pass = pass(tag, frames);
            tagged += pass.size();
            if (tagged > 10 * MOST_FRAMES) {
                throw tag.fault("its tags have more than " + 10 * MOST_FRAMES + " frames between them");
            }
            // Aseprite lets two tags share a name, and its own look-up finds the first.
            byTag = byTag.containsKey(tag.string("name")) ? byTag : byTag.put(tag.string("name"), play(tag, pass));
        }
        return new Aseprite(animation(frames), byTag);
    }

    /** A tool that sorts a hash's keys puts "run 10" before "run 2". Names that differ only in a number can undo that. */
    private static List<Element> inOrder(List<Element> frames) {
        Set<String> shapes = new HashSet<>();
        TreeMap<Integer, Element> byNumber = new TreeMap<>();
        for (Element frame : frames) {
            Matcher name = NUMBERED.matcher(frame.name());
            if (name.find()) {
                byNumber.put(Integer.valueOf(name.group()), frame);
                shapes.add(name.replaceFirst("#"));
            }
        }
        return shapes.size() == 1 && byNumber.size() == frames.size() ? List.copyOf(byNumber.values()) : frames;
    }

    /** Older versions wrote where the image was on the artist's machine. It is looked for beside the sheet. */
    private static String imagePath(String written) {
        return written.matches("(?s)([A-Za-z]:)?[/\\\\].*") ? written.replaceFirst("(?s).*[/\\\\]", "") : written;
    }

    /** Returns a tag's frames in its first direction, or all of them if it goes to and fro a number of times. */
    private static Seq<Frame> pass(Element tag, Seq<Frame> frames) {
        int from = tag.whole("from", 0, frames.size() - 1);
        Seq<Frame> range = frames.slice(from, tag.whole("to", from, frames.size() - 1) + 1);
        String direction = tag.string("direction", "forward");
        Seq<Frame> pass = switch (direction) {
            case "forward", "pingpong" -> range;
            case "reverse", "pingpong_reverse" -> range.reverse();
            default ->
                throw tag.fault(tag.describe() + " has the direction " + UserText.quoted(direction)
                        + "; use forward, reverse, pingpong or pingpong_reverse");
        };
        Seq<Frame> all = pass;
        int repeats = tag.whole("repeat", 0, isPingPong(tag) ? MOST_FRAMES / pass.size() : MOST, 0);
        for (int way = 1; isPingPong(tag) && way < repeats; way++) {
            all = all.appendAll((way % 2 == 0 ? pass : pass.reverse()).drop(1));
        }
        return all;
    }

    private static Animation play(Element tag, Seq<Frame> pass) {
        int repeats = tag.whole("repeat", 0, MOST_FRAMES, 0);
        if (isPingPong(tag)) {
            return repeats == 0 ? animation(pass).pingPong() : animation(pass).times(1);
        }
        return repeats == 0 ? animation(pass) : animation(pass).times(repeats);
    }

    private static boolean isPingPong(Element tag) {
        return tag.string("direction", "").startsWith("pingpong");
    }

    private static Animation animation(Seq<Frame> frames) {
        return frames.tail()
                .foldLeft(
                        Animation.of(frames.head().picture, frames.head().length),
                        (all, frame) -> all.then(frame.picture, frame.length));
    }

    /** Cuts frames out of the image. Those that are alike share their pixels, as they do in the sheet. */
    private static final class Cutter {
        private final Sprite image;
        private final HashMap<List<Integer>, Sprite> cut = new HashMap<>();
        private long pixels;

        Cutter(Sprite image) {
            this.image = image;
        }

        Frame frame(Element frame) {
            if (frame.flag("rotated", false)) {
                throw frame.fault("it has a rotated frame, which Aseprite never writes; pack it without rotation");
            }
            Duration length = Duration.ofMillis(frame.whole("duration", 0, MOST));
            Element area = frame.requiredChild("frame");
            int width = area.whole("w", 0, image.width());
            int height = area.whole("h", 0, image.height());
            if (width == 0 || height == 0) {
                return new Frame(Picture.empty(), length);
            }
            int x = area.whole("x", 0, image.width() - width);
            int y = area.whole("y", 0, image.height() - height);
            Sprite sprite = cut.computeIfAbsent(List.of(x, y, width, height), key -> {
                pixels += (long) width * height;
                if (pixels > MOST_PIXELS) {
                    throw frame.fault("its frames have more than " + MOST_PIXELS + " pixels between them");
                }
                return image.part(x, y, width, height);
            });
            return new Frame(untrimmed(Picture.sprite(sprite), frame), length);
        }

        /** Puts a trimmed frame back where it was on the artist's canvas, whose centre is the origin. */
        private static Picture untrimmed(Picture picture, Element frame) {
            if (frame.child("spriteSourceSize").isEmpty()) {
                return picture;
            }
            Element kept = frame.requiredChild("spriteSourceSize");
            Element canvas = frame.requiredChild("sourceSize");
            return picture.at(
                    kept.whole("x", -MOST, MOST) + (kept.whole("w", 0, MOST) - canvas.whole("w", 0, MOST)) / 2.0,
                    kept.whole("y", -MOST, MOST) + (kept.whole("h", 0, MOST) - canvas.whole("h", 0, MOST)) / 2.0);
        }
    }
}
