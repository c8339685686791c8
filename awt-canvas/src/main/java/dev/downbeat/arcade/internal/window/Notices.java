package dev.downbeat.arcade.internal.window;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Lines for a player, who may have no terminal. Each goes to standard error, and to the top of the window for a while. */
final class Notices {
    private static final long SHOWN_NANOS = 8_000_000_000L;
    private static final Pattern ROW = Pattern.compile("\\S.{0,69}(?=\\s|$)|\\S{70}");
    private static final double ROW_HEIGHT = 24;

    private static final int MOST_ROWS = 8;

    private String pinned = "";
    private Seq<Notice> showing = Vector.empty();

    /** Its time starts with the first frame that shows it. */
    private record Notice(String line, Option<Long> since) {}

    synchronized void add(String line) {
        System.err.println(line);
        showing = showing.append(new Notice(line, Option.none()));
    }

    synchronized void pin(String line) {
        if (!line.isEmpty()) {
            System.err.println(line);
        }
        pinned = line;
    }

    /** Laid out on a field whose shorter side is 720. */
    synchronized Picture picture(Skin skin, Vec size) {
        long now = System.nanoTime();
        showing = showing.map(notice -> new Notice(notice.line, notice.since.orElse(Option.some(now))))
                .filter(notice -> now - notice.since.get() < SHOWN_NANOS);
        Seq<String> rows = showing.takeRight(2)
                .map(Notice::line)
                .prepend(pinned)
                .flatMap(line ->
                        ROW.matcher(line).results().map(MatchResult::group).toList())
                .take(MOST_ROWS);
        if (rows.isEmpty()) {
            return Picture.empty();
        }
        double widest = rows.map(row -> skin.font().width(row, 1)).max().get();
        double text = Math.min(13, (size.x() - 40) / widest);
        return Picture.stack(
                Picture.rectangle(Rect.of(0, 0, size.x(), (rows.size() + 1) * ROW_HEIGHT))
                        .filled()
                        .colour(skin.paper())
                        .opacity(0.9),
                Picture.group(rows.zipWithIndex(
                                (row, index) -> skin.font().text(row, text).at(size.x() / 2, (index + 1) * ROW_HEIGHT)))
                        .colour(skin.ink()));
    }
}
