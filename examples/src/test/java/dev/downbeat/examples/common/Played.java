package dev.downbeat.examples.common;

import static java.time.Duration.ofSeconds;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Happening;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

/** All the snapshots and notes of a stretch of play in virtual time. */
public record Played<S>(Seq<World<S>> worlds, Seq<Note> notes) {
    public static <S> Played<S> of(Game<S> game, Score<S> score, Inputs inputs, Duration length) {
        return of(game, score, inputs, length, Duration.ZERO);
    }

    public static <S> Played<S> of(Game<S> game, Score<S> score, Inputs inputs, Duration length, Duration latency) {
        AtomicReference<Played<S>> played = new AtomicReference<>();
        ClockSettings settings = ClockSettings.of(game.tempo()).seed(1).latency(latency);
        StepVerifier.withVirtualTime(() -> BeatClock.run(settings, clock -> {
                    Flux<World<S>> worlds = game.worlds(clock, inputs).take(length, clock);
                    return Mono.zip(
                            worlds.collectList(),
                            score.notes(clock, worlds).take(length, clock).collectList());
                }))
                .thenAwait(length.plusSeconds(1))
                .consumeNextWith(both -> played.set(new Played<>(Array.ofAll(both.getT1()), Array.ofAll(both.getT2()))))
                .expectComplete()
                .verify(ofSeconds(60));
        return played.get();
    }

    public World<S> last() {
        return worlds.last();
    }

    /** The first snapshot at or after a game time. */
    public World<S> at(long millis) {
        return first(world -> world.time().toMillis() >= millis);
    }

    public World<S> first(Predicate<World<S>> test) {
        return worlds.find(test).get();
    }

    /** The values that something took, without repeats in a row. */
    public <T> Seq<T> changes(Function<World<S>, T> value) {
        return Array.ofAll(
                Flux.fromIterable(worlds).map(value).distinctUntilChanged().toIterable());
    }

    public Seq<Duration> spawnTimes(Kind<?> kind) {
        return spawns(kind).map(Happening::time);
    }

    @SuppressWarnings("unchecked")
    public <D> Seq<Entity<D>> spawned(Kind<D> kind) {
        return spawns(kind).map(spawn -> (Entity<D>) spawn.entity().get());
    }

    public Seq<Note> layer(String name) {
        return notes.filter(note -> note.layer().equals(name));
    }

    public Seq<Note> effects(String voice) {
        return notes.filter(note -> note.isEffect() && note.voice().equals(voice));
    }

    private Seq<Happening> spawns(Kind<?> kind) {
        return worlds.flatMap(World::happenings)
                .filter(it -> it.type() == Happening.Type.SPAWN && it.name().equals(kind.name()));
    }
}
