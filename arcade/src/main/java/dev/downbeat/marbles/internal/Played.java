package dev.downbeat.marbles.internal;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Game;
import dev.downbeat.world.Happening;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Screen;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.Exceptions;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Signal;

/** All that one run of a case gave. */
public record Played<S>(Seq<World<S>> worlds, Seq<Note> notes, Tempo tempo, Witness<S> witness) {
    /** The names of the rules by which a case begins. */
    public static final Seq<String> SET_UP = Array.of("start", "the test's start");

    /** Something that happened, and the value that a letter may stand for. */
    public record Mark(Fraction position, @Nullable Object value) {}

    /** Plays on a clock that is stepped by hand. */
    public static <S> Played<S> stepped(ClockSettings settings, Function<BeatClock, Mono<Played<S>>> run) {
        BeatClock clock = BeatClock.manual(settings);
        return await(run.apply(clock), clock, Duration.ofSeconds(1));
    }

    /** Plays on a clock that keeps its own pace, in a virtual time that is the case's own. */
    public static <S> Played<S> paced(ClockSettings settings, Function<BeatClock, Mono<Played<S>>> run) {
        BeatClock virtualTime = BeatClock.manual(Tempo.of(60));
        return await(BeatClock.run(settings, virtualTime, run).next(), virtualTime, Duration.ofMillis(37));
    }

    /** Goes one tick past the end, which applies the last events from before it. */
    public static <S> Mono<Played<S>> on(
            BeatClock clock, Flux<World<S>> game, Option<Score<S>> score, Fraction end, Witness<S> witness) {
        Flux<World<S>> worlds =
                game.takeUntilOther(clock.at(end).thenMany(clock.ticks().skip(1)));
        Flux<Note> notes = score.fold(Flux::empty, music -> music.notes(clock, worlds));
        return Mono.zip(
                worlds.collectList(),
                notes.collectList(),
                (all, heard) -> new Played<>(Array.ofAll(all), Array.ofAll(heard), clock.tempo(), witness));
    }

    /** The last snapshot of the case; or the world at its very end, if anything happened in between. */
    public World<S> last(Fraction end) {
        Duration time = tempo.timeOf(end);
        int next = worlds.indexWhere(world -> world.time().compareTo(time) >= 0);
        boolean more = worlds.get(next).happenings().exists(each -> each.time().compareTo(time) < 0);
        return witness.atTheEnd.filter(world -> more).getOrElse(worlds.get(Math.max(0, next - 1)));
    }

    /** Makes each world's picture, for drawing code that throws. */
    public void draw(Game<S> game) {
        Screen<S> screen = Screen.of(game);
        for (World<S> world : worlds) {
            screen = screen.with(world);
            Picture unused = screen.picture();
        }
    }

    public Seq<Mark> changesBy(String rule) {
        Seq<String> names = witness.outline.names().distinct();
        if (!names.contains(rule) && !rule.equals(SET_UP.head())) {
            throw unknown("rule", rule, names.filter(name -> !name.startsWith("the test's ")));
        }
        return Array.ofAll(witness.changes)
                .filter(change -> change.rule().equals(rule))
                .map(change -> new Mark(at(change.stamp()), change.event()));
    }

    @SuppressWarnings("unchecked")
    public Seq<Mark> changesOf(Function<? super S, ?> read) {
        return Array.ofAll(witness.changes)
                .dropWhile(change -> change.stamp() == 0 && SET_UP.contains(change.rule()))
                .flatMap(change -> {
                    Object value = read.apply((S) change.after());
                    return Option.when(
                            !Objects.equals(value, read.apply((S) change.before())),
                            new Mark(at(change.stamp()), value));
                });
    }

    public Seq<Mark> lives(Happening.Type type, Kind<?> kind) {
        return worlds.flatMap(World::happenings)
                .filter(happening ->
                        happening.type() == type && happening.name().equals(kind.name()))
                .map(happening -> new Mark(
                        tempo.positionAt(happening.time()), happening.entity().getOrNull()));
    }

    public Seq<Mark> events(Topic<?> topic) {
        Seq<Effect.Emission> emissions = effects(Effect.Emission.class);
        Seq<Topic<?>> used = emissions
                .<Topic<?>>map(Effect.Emission::topic)
                .appendAll(witness.heardTopics)
                .distinct();
        if (!used.contains(topic) && used.exists(other -> other.name().equals(topic.name()))) {
            throw new IllegalArgumentException("the game uses another topic that is named \"" + topic
                    + "\"; keep each topic in one constant. Its topics are " + quoted(used.map(Topic::name)));
        }
        return emissions
                .filter(emission -> emission.topic() == topic)
                .map(emission -> new Mark(at(emission.stamp()), emission.event()));
    }

    public static IllegalArgumentException unknown(String what, String name, Seq<String> names) {
        return new IllegalArgumentException("there is no " + what + " \"" + name + "\"; "
                + (names.isEmpty() ? "there are none" : "try " + quoted(names)));
    }

    private static String quoted(Seq<String> names) {
        return names.mkString("\"", "\", \"", "\"");
    }

    /** Strikes with equal data on one line sound once, and so are one mark. */
    public Seq<Mark> hits(Hit<?> hit) {
        return effects(Effect.Sound.class)
                .filter(sound -> sound.strike().hit().equals(hit))
                .map(sound -> new Mark(
                        sound.strike().line().getOrElse(() -> at(sound.stamp())),
                        sound.strike().data().getOrNull()))
                .distinct();
    }

    public Seq<Mark> notes(String layer) {
        return notes.filter(note -> note.layer().equals(layer))
                .map(note -> new Mark(tempo.positionAt(note.time()), note));
    }

    private <E extends Effect> Seq<E> effects(Class<E> type) {
        return worlds.flatMap(world -> Snapshot.of(world).effects().of(type));
    }

    private Fraction at(long nanos) {
        return tempo.positionAt(Duration.ofNanos(nanos));
    }

    private static void requireRunning(BeatClock clock) {
        if (clock.isPaused()) {
            throw new IllegalStateException("the clock was paused, so the case would never end");
        }
    }

    private static <T> T await(Mono<T> run, BeatClock clock, Duration stride) {
        AtomicReference<Signal<T>> result = new AtomicReference<>();
        run.materialize().subscribe(result::set);
        try {
            while (result.get() == null) {
                requireRunning(clock);
                clock.step(stride);
            }
        } finally {
            clock.dispose();
        }
        Signal<T> ended = result.get();
        if (ended.getThrowable() != null) {
            throw Exceptions.propagate(ended.getThrowable());
        }
        return Objects.requireNonNull(ended.get(), "the game disposed of its clock");
    }
}
