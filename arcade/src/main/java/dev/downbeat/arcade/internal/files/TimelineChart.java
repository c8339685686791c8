package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.Happening;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.function.Supplier;

/** Draws the end of a run on its beat grid, eight bars to a line: notes by layer, and the world's events beneath. */
final class TimelineChart<S> implements RunFile<S> {
    private static final int MAX_BARS = 64;
    private static final int BARS_PER_LINE = 8;
    private static final int MAX_ROWS = 60;
    private static final double LEFT_MARGIN = 230;
    private static final double BAR_WIDTH = 170;
    private static final double ROW_HEIGHT = 22;
    private static final double HEADING = 44;

    private final Path file;
    private final Platform painter;
    private final ArrayDeque<Mark> marks = new ArrayDeque<>();
    private Tempo tempo = Tempo.of(120);

    /** In order from top to bottom. */
    private enum Group {
        LAYER,
        HIT,
        PRESS,
        SPAWN,
        DEATH;

        Colour colour() {
            return List.of(Colour.CYAN, Colour.YELLOW, Colour.WHITE, Colour.GREEN, Colour.RED)
                    .get(compareTo(LAYER));
        }
    }

    private record Row(Group group, String name) {}

    private record Mark(Row row, Duration time, Supplier<Duration> length, double pitch) {}

    TimelineChart(Path file, Platform painter) {
        this.file = file;
        this.painter = painter;
    }

    @Override
    public void note(Note note) {
        Row row = note.isEffect() ? new Row(Group.HIT, note.voice()) : new Row(Group.LAYER, note.layer());
        marks.add(new Mark(row, note.time(), note::length, note.pitch()));
    }

    @Override
    public void input(Input input) {
        if (input.type() == Input.Type.PRESS) {
            mark(Group.PRESS, input.control().name(), input.time());
        }
    }

    @Override
    public void world(World<S> world) {
        tempo = world.tempo();
        for (Happening happening : world.happenings()) {
            if (happening.entity().isDefined()) {
                mark(
                        happening.type() == Happening.Type.SPAWN ? Group.SPAWN : Group.DEATH,
                        happening.name(),
                        happening.time());
            }
        }
    }

    @Override
    public void check(Recording.Check check) {
        marks.removeIf(mark -> mark.time.compareTo(tempo.timeOf(tempo.barStart(check.bar() - MAX_BARS))) < 0);
    }

    @Override
    public void finish(Recording recording) throws IOException {
        long endBar =
                Math.max(1, tempo.barsAt(tempo.positionAt(recording.end())).ceil());
        long firstBar = Math.max(0, endBar - MAX_BARS);
        Seq<Mark> heard = Vector.ofAll(marks).filter(mark -> mark.time.compareTo(recording.end()) < 0);
        Seq<Row> rows = heard.map(Mark::row).distinct().sortBy(Row::group).take(MAX_ROWS);
        double lineHeight = HEADING + rows.size() * ROW_HEIGHT;
        Seq<Picture> lines = Vector.rangeBy(firstBar, endBar, BARS_PER_LINE)
                .zipWithIndex((bar, line) -> line(bar, Math.min(endBar, bar + BARS_PER_LINE), rows, heard)
                        .at(LEFT_MARGIN, HEADING + line * lineHeight));
        Vec size = Vec.of(LEFT_MARGIN + BARS_PER_LINE * BAR_WIDTH + 20, lines.size() * lineHeight + 20);
        WholeFile.write(file, painter.png(Picture.group(lines).stroke(1.2), size, size));
    }

    private void mark(Group group, String name, Duration time) {
        marks.add(new Mark(new Row(group, name), time, () -> Duration.ZERO, 0));
    }

    private Picture line(long firstBar, long endBar, Seq<Row> rows, Seq<Mark> heard) {
        Picture grid = Picture.group(Vector.range(firstBar, endBar)
                .map(bar -> barGrid(bar, rows.size() * ROW_HEIGHT).at((double) (bar - firstBar) * BAR_WIDTH, 0)));
        Seq<Picture> drawn =
                rows.zipWithIndex((row, index) -> row(row, heard.filter(mark -> mark.row.equals(row)), firstBar, endBar)
                        .at(0, (index + 0.5) * ROW_HEIGHT));
        return Picture.stack(grid, Picture.group(drawn));
    }

    private Picture barGrid(long bar, double height) {
        double beats = tempo.barLength(bar).toDouble();
        Seq<Picture> beatLines = Vector.range(1, (int) Math.ceil(beats))
                .map(beat -> Picture.line(0, 0, 0, height).at(beat * BAR_WIDTH / beats, 0));
        return Picture.group(
                        Picture.group(beatLines).opacity(0.25),
                        Picture.line(0, -20, 0, height).opacity(0.7),
                        Picture.text(String.valueOf(bar), 10, Align.LEFT).at(6, -12))
                .colour(Colour.GREY);
    }

    private Picture row(Row row, Seq<Mark> all, long firstBar, long endBar) {
        double low = all.map(Mark::pitch).min().getOrElse(0.0);
        double high = all.map(Mark::pitch).max().getOrElse(0.0);
        double width = (double) (endBar - firstBar) * BAR_WIDTH;
        Seq<Picture> drawn = all.filter(mark -> x(mark.time, firstBar) >= 0 && x(mark.time, firstBar) < width)
                .map(mark -> {
                    double x = x(mark.time, firstBar);
                    double length = Math.min(width, x(mark.time.plus(mark.length.get()), firstBar)) - x;
                    double y = high == low ? 0 : 7 - 14 * (mark.pitch - low) / (high - low);
                    Rect box = row.group == Group.LAYER
                            ? Rect.of(x, y - 1.5, Math.max(2, length - 2), 3)
                            : Rect.of(x - 1, -6, 2, 12);
                    return Picture.rectangle(box).filled();
                });
        String label = (row.group == Group.LAYER ? "" : row.group.name().toLowerCase(Locale.ROOT) + " ") + row.name;
        return Picture.group(drawn.append(Picture.text(label, 10, Align.RIGHT).at(-12, 0)))
                .colour(row.group.colour());
    }

    private double x(Duration time, long firstBar) {
        return (tempo.barsAt(tempo.positionAt(time)).toDouble() - (double) firstBar) * BAR_WIDTH;
    }
}
