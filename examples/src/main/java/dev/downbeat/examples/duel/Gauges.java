package dev.downbeat.examples.duel;

import dev.downbeat.music.Meter;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import java.util.Locale;

/** The top of a fight's screen. Where nobody can be wounded, its gauges show progress and not life. */
final class Gauges {
    /** @param share how full it is, from 0 to 1 */
    record Gauge(String name, double share, Colour colour) {}

    private static final double LEFT = 56;
    private static final double RIGHT = 1280 - LEFT;
    private static final double WIDTH = 380;

    private Gauges() {}

    static Picture draw(World<State> world) {
        Gauge left = left(world);
        Gauge right = right(world);
        return Picture.group(
                Hud.shade(200),
                Hud.text(left.name, 16, Art.CREAM, Align.LEFT).at(LEFT, 32),
                bar(left).at(LEFT, 52),
                band(world.state()).at(LEFT, 90),
                Hud.text(right.name, 16, Art.CREAM, Align.RIGHT).at(RIGHT, 32),
                bar(right).flipped().at(RIGHT, 52),
                Hud.text(part(world), 12, Hud.FAINT, Align.RIGHT).at(RIGHT, 90),
                streak(world).at(640, 48));
    }

    static Gauge left(World<State> world) {
        State state = world.state();
        if (state.isPractice()) {
            int accuracy = state.tally().accuracy();
            return new Gauge("THIS LAP: " + accuracy + "%", accuracy / 100.0, Art.CREAM);
        }
        if (state.isLessonAt(world.bar())) {
            int passed = Lesson.callsPassed(state.songBar(world.bar()));
            String name = "LESSON " + Math.min(passed + 1, Lesson.CALLS) + " OF " + Lesson.CALLS;
            return new Gauge(
                    passed == Lesson.CALLS ? "LESSON PASSED" : name, (double) passed / Lesson.CALLS, Art.CREAM);
        }
        double life = state.tally().life() / 100;
        return new Gauge(
                "LIFE", life, life > 0.3 ? Colour.GREEN : Colour.RED.towards(Colour.WHITE, 0.6 * Art.throb(world)));
    }

    static Gauge right(World<State> world) {
        State state = world.state();
        Boss boss = state.boss();
        double bar = (double) state.songBar(world.bar()) + world.bar() % 1;
        return state.setup()
                .practice()
                .map(practice -> new Gauge(
                        "PRACTICE AT " + practice.speed() + "%",
                        Art.share(bar, boss.starts.get(practice.part() + 1), boss.starts.get(practice.part())),
                        Art.colourOf(boss)))
                .getOrElse(() -> new Gauge(boss.title, state.bossLife(), Art.colourOf(boss)));
    }

    private static String part(World<State> world) {
        State state = world.state();
        int part = state.setup()
                .practice()
                .map(Practice::part)
                .getOrElse(state.boss().partAt(state.songBar(world.bar())));
        return state.boss().parts.get(part) + (state.setup().difficulty() == Difficulty.HARD ? ", HARD" : "");
    }

    private static Picture bar(Gauge gauge) {
        return Picture.group(
                Art.box(-4, -4, WIDTH + 8, 24).colour(Art.INK),
                Art.box(0, 0, WIDTH, 16).colour(Art.INK.towards(gauge.colour, 0.2)),
                Art.box(0, 0, WIDTH * gauge.share, 16).colour(gauge.colour),
                Art.box(0, 0, WIDTH * gauge.share, 4).opacity(0.5));
    }

    /** A meter for each part of the band. One that waits for a streak is faint. */
    private static Picture band(State state) {
        return Picture.group(Soundtrack.PARTS.zipWithIndex((part, index) -> {
            double level = 2 + 16 * Art.share(Meter.level(part.name()), 0.15, 0.7);
            return Picture.group(
                            Art.box(0, 8 - level, 58, level).colour(Art.colourOf(state.boss())),
                            Hud.text(part.name().toUpperCase(Locale.ROOT), 10, Art.CREAM)
                                    .at(29, 20))
                    .opacity(part.plays(state) ? 1 : 0.35)
                    .at(64.4 * index, 0);
        }));
    }

    private static Picture streak(World<State> world) {
        int streak = world.state().tally().streak();
        String next = Soundtrack.PARTS
                .find(part -> !part.plays(world.state()))
                .map(part -> "THE BAND GROWS AT " + part.streak())
                .getOrElse("THE WHOLE BAND PLAYS");
        return streak < 2
                ? Picture.empty()
                : Picture.group(
                        Hud.text(Integer.toString(streak), 40, Art.CREAM).scaled(1 + 0.12 * Art.throb(world)),
                        Hud.text("STREAK", 12, Art.CREAM).at(0, 42),
                        Hud.text(next, 11, Hud.FAINT).at(0, 62));
    }
}
