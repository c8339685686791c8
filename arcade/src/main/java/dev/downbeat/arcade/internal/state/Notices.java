package dev.downbeat.arcade.internal.state;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Lines at the top of the window, for a player who may have no terminal.
 *
 * @param pinned stays until another takes its place
 * @param passing each with the time at which it goes
 * @param now the time of the last frame
 */
public record Notices(String pinned, Seq<Tuple2<String, Duration>> passing, Duration now) {
    static final Notices NONE = new Notices("", List.empty(), Duration.ZERO);

    static final Duration TO_READ = Duration.ofSeconds(8);

    /** For a line that comes with every save, and covers a part of what the author has just changed. */
    static final Duration TO_GLANCE_AT = Duration.ofSeconds(2);

    private static final Pattern ROW = Pattern.compile("\\S.{0,69}(?=\\s|$)|\\S{70}");
    private static final double ROW_HEIGHT = 24;
    private static final int MOST_ROWS = 8;

    Notices with(String line, Duration shown) {
        return new Notices(
                pinned, passing.append(Tuple.of(line, now.plus(shown))).takeRight(2), now);
    }

    Notices at(Duration time) {
        return new Notices(pinned, passing.filter(notice -> notice._2.compareTo(time) > 0), time);
    }

    /** Laid out on a field whose shorter side is 720. */
    Picture picture(Skin skin, Vec size) {
        Seq<String> rows = passing.map(Tuple2::_1)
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
