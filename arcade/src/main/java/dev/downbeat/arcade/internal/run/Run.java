package dev.downbeat.arcade.internal.run;

import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.shell.Request;
import dev.downbeat.clock.Beat;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.music.Meter;
import dev.downbeat.music.Note;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.running.RuleObserver;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.internal.Mark;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;
import reactor.util.context.Context;

/**
 * The one pipeline, for a window, a headless run, a replay and {@code --watch}: input feeds the game, and its worlds feed
 * the score. Subscribing to {@link #sound} plays it. The other streams are hot, and emit on the clock.
 */
public final class Run<S> {
    public final Launch<S> launch;
    public final Start start;
    public final BeatClock clock;

    private final Sinks.Many<Object> news = Sinks.unsafe().many().multicast().directBestEffort();
    private final Meter meter;
    private final RuleRows rules = new RuleRows();
    private final HashSet<Duration> chaptersWhileTyping = new HashSet<>();
    private @Nullable World<S> newest;
    private boolean typing;

    public Run(Launch<S> launch, Start start, BeatClock clock) {
        this.launch = launch;
        this.start = start;
        this.clock = clock;
        meter = Meter.of(launch.score());
    }

    /**
     * Plays the known input, and then the player's or the bot's. Emits the score's notes and the song's, and completes
     * on the clock when {@code stop} signals.
     */
    public Flux<Note> sound(Inputs player, Publisher<?> stop) {
        Game<S> game = start.base().fold(launch::game, mark -> launch.game().from(mark.chapterIn(launch.game())));
        Duration begun = start.base().fold(() -> Duration.ofNanos(-1), Mark::time);
        Inputs live =
                launch.options().has(Flags.BOT) && game.hasBot() ? game.bot().and(player) : player;
        Inputs inputs = Inputs.script(
                        start.past().inputs().dropWhile(input -> input.time().compareTo(begun) <= 0))
                .and(start.liveFrom().fold(Inputs::script, live::startingAt))
                .peek(news::tryEmitNext);
        Flux<World<S>> worlds = launch.settings()
                .worlds(game, clock, inputs)
                .contextWrite(Context.of(RuleObserver.class, rules))
                .doOnNext(world -> {
                    see(world);
                    news.tryEmitNext(world);
                })
                .takeUntilOther(Flux.merge(
                        stop, clock.beats().doOnNext(news::tryEmitNext).then()));
        Flux<Note> scored = Flux.defer(() -> launch.score().notes(clock, worlds))
                .onErrorMap(thrown -> RunFailure.blaming("the score", thrown))
                .doOnNext(news::tryEmitNext);
        return launch.track()
                .fold(() -> scored, track -> track.notes(clock, scored))
                .doOnNext(meter::add);
    }

    /** Draws a screen of this run at a game time, with the sound of that time for the meters. Any thread may. */
    public Picture picture(Screen<S> screen, Duration time) {
        return meter.drawAt(time, () -> screen.picture(time));
    }

    /** Each input that the game takes, stamped. */
    public Flux<Input> inputs() {
        return news.asFlux().ofType(Input.class);
    }

    public Flux<Beat> beats() {
        return news.asFlux().ofType(Beat.class);
    }

    @SuppressWarnings("unchecked") // Only this game's worlds are put in.
    public Flux<World<S>> worlds() {
        return news.asFlux().ofType(World.class).map(world -> (World<S>) world);
    }

    /** Those of the score alone, so that a log is the same whether or not the song was loaded. */
    public Flux<Note> notes() {
        return news.asFlux().ofType(Note.class);
    }

    /** Only on the clock. */
    public Seq<RuleRows.Row> rules() {
        return rules.rows();
    }

    public Option<World<S>> newest() {
        return Option.of(newest);
    }

    /** Leaves out the chapters that began while keys were text, since a run from there would not ask for that again. */
    public Seq<Mark> usable(Seq<Mark> marks) {
        return marks.filter(mark -> !chaptersWhileTyping.contains(mark.time()));
    }

    /** The time of the task that is running or ran last. Unlike the clock's own, it is the same on any thread. */
    public Duration reached() {
        return Duration.ofNanos(Math.max(0, Timeline.of(clock).now()));
    }

    private void see(World<S> world) {
        newest = world;
        for (Request request : world.events(Request.TOPIC)) {
            typing = request == Request.START_TYPING || (typing && request != Request.STOP_TYPING);
        }
        if (typing && world.stateBeforeChapter().isDefined()) {
            chaptersWhileTyping.add(world.chapter().get().time());
        }
    }
}
