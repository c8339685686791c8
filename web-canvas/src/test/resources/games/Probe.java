package games;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.arcade.Save;
import dev.downbeat.clock.Hit;
import dev.downbeat.examples.asteroids.Asteroids;
import dev.downbeat.examples.parsec.Parsec;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;
import java.util.UUID;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** Several programs in one page, since each build takes most of a minute. {@code ?play=NAME} chooses one. */
public final class Probe {
    sealed interface Shot<T> {}

    record Miss<T>() implements Shot<T> {}

    record Strike<T>(T where, double force) implements Shot<T> {}

    record Profile(Shot<Vec> last, Option<LocalDate> day, Set<Vec> places, int shots) {}

    record Stage(int number, List<Shot<Vec>> shots, Kind<Void> kind) {}

    static final Save<Profile> SAVE = Save.of(new Profile(new Miss<>(), Option.none(), HashSet.empty(), 0));
    static final Kind<Void> MOTE = Kind.named("mote").draw(mote -> Picture.dot());
    static final Hit<Void> CLICK = Hit.named("click");

    /** It has what the other games lack: a run to continue, a profile of every shape, and a kind of a thousand. */
    static final Game<Stage> GAME = Game.of(new Stage(0, List.empty(), MOTE))
            .named("<b>probe</b> & co")
            .bpm(110)
            .chapters(Stage::number)
            .start(world -> List.range(0, 1100).foldLeft(world, (so, i) -> so.spawn(MOTE.at(i, 300))))
            .update(MOTE, (mote, step) -> mote.moving(0, 20 * StrictMath.sin(mote.x() + mote.y())))
            .rule(
                    "stage",
                    on -> on.bars().skip(1),
                    (world, bar) -> world.state(old -> new Stage(old.number + 1, old.shots, MOTE)))
            .rule("fire", on -> on.pressed(Control.FIRE), (world, press) -> {
                Vec place = Vec.of(world.time().toNanos() / 1e7 % 7.3, -0.0);
                Shot<Vec> shot = new Strike<>(place, StrictMath.pow(place.x(), 1.1));
                return SAVE.write(
                                world,
                                old -> new Profile(
                                        shot,
                                        Option.of(LocalDate.of(2024, 2, 29)),
                                        old.places.add(place),
                                        old.shots + 1))
                        .state(old -> new Stage(old.number, old.shots.append(shot), MOTE))
                        .hit(CLICK);
            })
            .hud(world -> Picture.text("" + world.state().number + " " + SAVE.in(world).shots, 30)
                    .at(400, 40));

    public static void main(String[] args) {
        String[] rest =
                List.of(args).filter(word -> !word.startsWith("--play=")).toJavaArray(String[]::new);
        switch (List.of(args).find(word -> word.startsWith("--play=")).getOrElse("")) {
            case "--play=asteroids" -> Asteroids.main(rest);
            case "--play=parsec" -> Parsec.main(rest);
            case "--play=sums" -> sums();
            case "--play=stem" -> stem(rest);
            default ->
                Arcade.of(GAME, Score.<Stage>in("c:major").sound(CLICK, () -> Note.of("blip")))
                        .saving(SAVE)
                        .continuing(stage -> true)
                        .play(rest);
        }
    }

    /** A bar of four beeps at 120 bpm, stretched to a game at 100. */
    private static void stem(String[] args) {
        float[] bar = new float[96_000];
        for (int i = 0; i < bar.length; i++) {
            bar[i] = i % 24_000 < 2400 ? (float) (0.5 * StrictMath.sin(i * 0.1)) : 0;
        }
        Arcade.of(Game.of(0).bpm(100), Score.<Integer>in("c:major").layer("beeps", Layer.stem(Audio.of(bar, bar), 120)))
                .play(args);
    }

    /** Prints what must be the same in a browser as on a JVM. */
    private static void sums() {
        sum("sin cos", (x, y) -> StrictMath.sin(x) + StrictMath.cos(y));
        sum("atan2", (x, y) -> StrictMath.atan2(x, y) + StrictMath.atan(x));
        sum(
                "log",
                (x, y) -> StrictMath.log(Math.abs(x)) + StrictMath.log10(Math.abs(y)) + StrictMath.log1p(Math.abs(x)));
        sum("exp", (x, y) -> StrictMath.exp(x % 9) + StrictMath.expm1(y % 3));
        sum("pow", (x, y) -> StrictMath.pow(Math.abs(x), y % 4) + StrictMath.cbrt(x) + StrictMath.hypot(x, y));
        sum(
                "round",
                (x, y) -> Math.round(Math.floor(2 * x) / 2) + Math.rint(Math.floor(2 * y) / 2) + Math.round((float) x));
        sum("remainder", (x, y) -> x % y + x % 1 + (float) x % 0.3f);
        sum("degrees", (x, y) -> Math.toRadians(x) + Math.toDegrees(y));
        sum(
                "text",
                (x, y) -> Double.parseDouble("" + x)
                        + Float.parseFloat("" + (float) y)
                        + ("" + Math.rint(x) / 8).hashCode());
        sum(
                "records",
                (x, y) -> new Strike<>(Vec.of(x, y), y).hashCode()
                        + (new Strike<>(1, 0 * x).equals(new Strike<>(1, 0 * y)) ? 1 : 0));
        System.out.println(String.format(Locale.ROOT, "%05d %.2f %s %x", 42, 3.14159, 1e-5, 255));
        System.out.println(List.of("PT0S", "PT0.05S", "PT-0.000000009S", "PT99H59M9.9S", "PT-1M-9.25S", "-p9dt+1,5s")
                .map(text -> Duration.parse(text).toNanos()));
        System.out.println(List.of(
                Instant.parse("2029-09-19T09:59:09.059Z"),
                LocalDateTime.parse("2029-09-19T09:59"),
                LocalTime.parse("09:59:09.000000059"),
                UUID.fromString("f9000009-0009-4000-9000-f00000000009")));
        System.out.println(Font.BUILT_IN
                .wrap("A well-known phrase, unbreakablewordsandall", 10, 110)
                .replace('\n', '|'));
        for (String name : List.of("tone.wav", "tone.ogg", "tone.opus")) {
            Audio audio = Audio.resource(Probe.class, name);
            System.out.println(name + " "
                    + IntStream.range(0, audio.frames())
                            .map(i -> Float.floatToIntBits(audio.left(i)))
                            .reduce(0, (a, b) -> 31 * a + b));
        }
    }

    private static void sum(String name, DoubleBinaryOperator function) {
        long sum = 0;
        long bits = 1;
        for (int i = 0; i < 20_000; i++) {
            bits = bits * 6364136223846793005L + 1442695040888963407L;
            double x = Math.scalb((double) (bits >> 11), i % 40 - 72);
            double y = Math.scalb((double) (bits * 31 >> 11), i % 13 - 56);
            sum = 31 * sum + Double.doubleToLongBits(function.applyAsDouble(x, y));
        }
        System.out.println(name + " " + sum);
    }
}
