package dev.downbeat.arcade.internal.session;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.drivers.Edit;
import dev.downbeat.arcade.internal.drivers.Progress;
import dev.downbeat.arcade.internal.drivers.Sound;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.arcade.internal.files.Exports;
import dev.downbeat.arcade.internal.files.Outcome;
import dev.downbeat.arcade.internal.files.RecordedPass;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.launch.Setup;
import dev.downbeat.arcade.internal.saves.ProfileStore;
import dev.downbeat.arcade.internal.state.Choices;
import dev.downbeat.arcade.internal.state.Effect;
import dev.downbeat.arcade.internal.state.Mode;
import dev.downbeat.arcade.internal.state.State;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.reactivestreams.Publisher;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.test.StepVerifier;
import reactor.test.scheduler.VirtualTimeScheduler;

/** A session on fake drivers, in virtual time, with all that it showed, sounded and stored. */
final class Rig implements Window, Sound {
    static final Hit<Void> SHOT = Hit.on("16n", "shot");
    static final Kind<Void> DOT = Kind.named("dot")
            .lifetime(Duration.ofSeconds(3))
            .init((dot, step) -> dot.moving(Vec.polar(200, step.dice().between(0.0, 6))));

    /** Uses chance, operator state and a change of tempo. */
    static final Game<Long> TOY = Game.of(0L)
            .rule(
                    "fire",
                    on -> on.pressed(FIRE).index(),
                    (world, shot) -> world.state(n -> shot.getT1() + 1)
                            .spawn(DOT.at(0, 0))
                            .hit(SHOT))
            .rule("wave", on -> on.loop("x ~ x x?"), (world, cue) -> world.spawn(DOT.at(0, 0)))
            .rule("hurry", on -> on.at("6:0"), (world, time) -> world.tempo(150))
            .bot(world -> world.phase() < 0.3 ? List.of(FIRE) : List.empty());

    static final Score<Long> SCORE = Score.<Long>in("c:minor")
            .layer("hats", shots -> shots % 2 == 1 ? "x*8" : "x*2")
            .sound(SHOT, () -> Note.of("blip"));

    final VirtualTimeScheduler time = VirtualTimeScheduler.create();
    final ArrayList<State> states = new ArrayList<>();
    final ArrayList<Note> notes = new ArrayList<>();
    final ArrayList<World<?>> stored = new ArrayList<>();
    final Sinks.Many<Edit> edits = Sinks.many().unicast().onBackpressureBuffer();
    final Sinks.One<Thread> shutdown = Sinks.one();
    Option<Input> newestProfile = Option.none();
    Choices remembered = Choices.USUAL;
    Effect.Measured measured;
    Option<Recording> kept = Option.none();
    final ArrayList<String> notices = new ArrayList<>();
    Supplier<Picture> pictures;
    Consumer<Note> speaker = note -> {};
    double musicVolume;
    boolean fullScreen;
    boolean cursorShown;
    Option<Duration> latency = Option.none();
    Ending ending;

    private final Sinks.Many<Gesture> gestures = Sinks.many().unicast().onBackpressureBuffer();
    private final Sinks.Many<Painted> frames = Sinks.many().unicast().onBackpressureBuffer();
    final Launch<?> launch;

    private final ProfileStore profile = new ProfileStore() {
        @Override
        public Option<Input> newest() {
            return newestProfile;
        }

        @Override
        public Flux<Input> changes() {
            return Flux.never();
        }

        @Override
        public void store(World<?> world) {
            stored.add(world);
        }

        @Override
        public boolean finish() {
            return true;
        }
    };

    private final PlayerFiles files = new PlayerFiles() {
        @Override
        public Choices settings() {
            return remembered;
        }

        @Override
        public void remember(UnaryOperator<Choices> change) {
            remembered = change.apply(remembered);
        }

        @Override
        public void remember(Effect.Measured calibration) {
            measured = calibration;
        }

        @Override
        public Option<Plan> keptRun(Launch<?> fresh) {
            return kept.map(recording -> Plan.continuing(fresh, recording, notices::add));
        }

        @Override
        public Option<Consumer<Option<Recording>>> runKeeper() {
            return Option.some(recording -> kept = recording);
        }

        @Override
        public Option<ProfileStore> profile() {
            return Option.some(profile);
        }
    };

    Rig(Edition<?> edition, Consumer<Extras> extras, String line) {
        Options options =
                Options.parse("toy", List.empty(), line.split(" ", -1)).get();
        launch = Try.of(() -> new Setup(options, new Extras().with(extras)).launch(edition.named("toy")))
                .get();
    }

    /** Emits each mode as it is entered, and completes with the session. */
    Flux<Mode> modes() {
        Option<Flux<Edit>> watched = Option.when(launch.options().has(Flags.WATCH), edits.asFlux());
        Exports exports = new Exports(null, new Progress());
        Session session = new Session(
                launch,
                new Drivers(Option.some(this), this, watched, files, exports, shutdown.asMono(), Runnable::run),
                new Inbox());
        return Flux.<Mode>create(sink -> sink.onDispose(Disposables.composite(
                        session.states().doOnNext(states::add).map(State::mode).subscribe(sink::next),
                        session.play().subscribe(ended -> ending = ended, sink::error, sink::complete))))
                .distinctUntilChanged();
    }

    StepVerifier.Step<Mode> playing() {
        return StepVerifier.withVirtualTime(this::modes, () -> time, Long.MAX_VALUE)
                .expectNext(Mode.CATCHING_UP)
                .thenAwait(Duration.ofNanos(1))
                .expectNext(Mode.PLAYING);
    }

    Runnable doing(Gesture... done) {
        return () -> List.of(done).forEach(gestures::tryEmitNext);
    }

    /** Taps each of some keys, with spaces between their names. */
    Runnable keys(String names) {
        return () -> List.of(names.split(" ", -1))
                .forEach(name -> doing(down(name), new Gesture.LetGo(name)).run());
    }

    static Gesture down(String key) {
        return new Gesture.KeyDown(key, List.of(key), List.empty(), false);
    }

    Picture frame() {
        frames.tryEmitNext(new Painted(Duration.ofNanos(time.now(TimeUnit.NANOSECONDS)), Duration.ZERO));
        return pictures.get();
    }

    State state() {
        return states.get(states.size() - 1);
    }

    World<?> world() {
        return state().display().world().get();
    }

    /** The presses, releases and messages of the last pass, each with its millisecond. */
    Seq<String> played() {
        return ending.pass()
                .past()
                .inputs()
                .filter(input -> input.type() == Input.Type.PRESS || input.type() == Input.Type.RELEASE)
                .map(input -> input.text().getOrElse((input.type() == Input.Type.PRESS ? "+" : "-") + input.control())
                        + " " + input.time().toMillis());
    }

    Outcome finish() {
        return ((RecordedPass<?>) ending.pass()).finish(ending.failure());
    }

    @Override
    public Flux<Gesture> gestures() {
        return gestures.asFlux().startWith(new Gesture.Resized(Vec.of(1280, 720)));
    }

    @Override
    public Flux<Painted> frames(Supplier<Picture> painted, Supplier<Vec> field) {
        pictures = painted;
        return frames.asFlux();
    }

    @Override
    public void fillScreen(boolean full) {
        fullScreen = full;
    }

    @Override
    public void showCursor(boolean shown) {
        cursorShown = shown;
    }

    @Override
    public <T> Flux<T> run(ClockSettings settings, Function<BeatClock, Publisher<T>> streams) {
        return BeatClock.run(settings, time, streams);
    }

    @Override
    public Mono<Void> play(BeatClock clock, Flux<Note> sound) {
        return sound.doOnNext(notes::add).doOnNext(speaker).then();
    }

    @Override
    public void offset(Duration offset) {
        latency = Option.some(offset);
    }

    @Override
    public Option<Duration> latency() {
        return latency;
    }

    @Override
    public void volume(double music, double effects) {
        musicVolume = music;
    }

    @Override
    public void close() {}
}
