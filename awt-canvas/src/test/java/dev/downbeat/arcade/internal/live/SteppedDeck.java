package dev.downbeat.arcade.internal.live;

import static java.time.Duration.ofMillis;

import dev.downbeat.arcade.Toy;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Mixer;
import dev.downbeat.music.Note;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;

/** A deck that is stepped by hand, with all that it showed, said and sounded. */
final class SteppedDeck implements Stage {
    final ArrayList<World<?>> worlds = new ArrayList<>();
    final ArrayList<Note> notes = new ArrayList<>();
    final ArrayList<Picture> trails = new ArrayList<>();
    final Deck deck;
    String pinned = "";
    int versions;

    private final BeatClock clock;
    private final Mixer mixer = Mixer.startingAt(Duration.ZERO);
    private final Disposable.Swap showing = Disposables.swap();
    private final ArrayList<float[]> blocks = new ArrayList<>();

    SteppedDeck(Edition<?> first) throws IOException {
        Launch<?> launch =
                Toy.launch(Path.of("."), "--mute --seed 3 --latency 60").replacing(first);
        clock = BeatClock.manual(launch.clockSettings());
        deck = new Deck(launch, new Tape(Vector.empty(), clock.tempo(), Duration.ZERO), this, Runnable::run);
        // Each reel has a limiter of its own, so two mixes are alike only below its threshold.
        mixer.volume(0.5, 0.5);
        deck.notes(clock).subscribe(note -> {
            notes.add(note);
            mixer.add(note);
        });
    }

    /** Plays up to a time of the deck's clock, mixing as the speaker would. */
    SteppedDeck until(int millis) {
        while (blocks.size() * 10 < millis) {
            clock.step(ofMillis(10));
            float[] left = new float[480];
            mixer.render(left, new float[480], 480);
            blocks.add(left);
        }
        return this;
    }

    SteppedDeck tap(Control control) {
        deck.hear(Input.press(control));
        deck.hear(Input.release(control));
        return this;
    }

    SteppedDeck save(Edition<?> edition) {
        deck.replace(edition, () -> {});
        return this;
    }

    World<?> world() {
        return worlds.get(worlds.size() - 1);
    }

    long lateNotes() {
        return mixer.lateNotes();
    }

    float sample(int frame) {
        return blocks.get(frame / 480)[frame % 480];
    }

    /** The times in milliseconds at which sound begins after a twentieth of a second of quiet. */
    List<Integer> onsets() {
        List<Integer> loud = List.ofAll(java.util.stream.IntStream.range(0, 480 * blocks.size())
                .filter(frame -> Math.abs(sample(frame)) > 0.01)
                .toArray());
        return loud.prepend(-48_000)
                .zip(loud)
                .filter(pair -> pair._2 - pair._1 > 2400)
                .map(pair -> pair._2 / 48);
    }

    @Override
    public <S> void show(Launch<S> launch, BeatClock own, Flux<World<S>> shown) {
        versions++;
        showing.update(shown.subscribe(worlds::add));
    }

    @Override
    public void retellInput() {}

    @Override
    public void say(String line) {}

    @Override
    public void pin(String line) {
        pinned = line;
    }

    @Override
    public void trace(Picture paths) {
        trails.add(paths);
    }
}
