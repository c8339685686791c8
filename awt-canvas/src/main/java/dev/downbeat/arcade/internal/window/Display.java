package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.arcade.internal.run.RunSubscriber;
import dev.downbeat.arcade.internal.shell.PlayerSettings;
import dev.downbeat.arcade.internal.shell.PlayerShell;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What the window shows: the newest snapshots at the heard time, and over them the shell, the overlay and notices. */
final class Display<S> implements RunSubscriber<S> {
    /** The launcher's text is laid out for a screen this many units high. */
    private static final double CARD_HEIGHT = 720;

    /** While a playthrough catches up after a rewind, the old picture stays until this close to its start. */
    private static final Duration RUN_UP = Duration.ofMillis(50);

    private final Extras extras;
    private final Notices notices;
    private final Overlay<S> overlay;
    private final AtomicBoolean overlayShown = new AtomicBoolean();
    private volatile Latest<S> showing;

    private record Latest<S>(Screen<S> screen, @Nullable BeatClock clock) {}

    Display(Launch<S> launch, Option<Speaker> speaker, Notices notices) {
        this.extras = launch.extras();
        this.notices = notices;
        this.overlay = new Overlay<>(launch, speaker);
        this.showing = new Latest<>(Screen.of(launch.game()), null);
    }

    @Override
    public Mono<?> follow(RunStreams<S> run) {
        Duration from = run.clock().settings().startAt().minus(RUN_UP);
        Flux<World<S>> shown = run.worlds().filter(world -> world.time().compareTo(from) >= 0);
        return Mono.when(
                overlay.follow(run, shown),
                shown.scan(Screen.of(run.launch().game()), Screen::with)
                        .skip(1)
                        .doOnNext(screen -> showing = new Latest<>(screen, run.clock())));
    }

    void toggleOverlay() {
        overlayShown.set(!overlayShown.get());
    }

    /** With the overlay on, someone is studying the frame, so the menu keeps out of the way. */
    boolean hidesMenu() {
        return overlayShown.get();
    }

    void frameTook(Duration time) {
        overlay.frameTook(time);
    }

    Vec size() {
        return showing.screen.size();
    }

    Option<World<S>> world() {
        return showing.screen.world();
    }

    Picture picture(PlayerSettings settings, PlayerShell shell) {
        Latest<S> now = showing;
        boolean withOverlay = overlayShown.get();
        Screen<S> screen = now.screen.prompting(settings.bindings().controls(), shell.isOnPad());
        screen = settings.calm() ? screen.calm() : screen;
        screen = withOverlay ? screen.showingHitboxes() : screen;
        double scale = Math.min(screen.size().x(), screen.size().y()) / CARD_HEIGHT;
        Vec laidOut = screen.size().times(1 / scale);
        Picture launchers = Picture.stack(
                shell.isOpen() && extras.hasTools() ? hints(settings.bindings(), laidOut) : Picture.empty(),
                screen.world()
                        .filter(world -> withOverlay)
                        .map(world -> RunFailure.guarding("the overlay", () -> overlay.picture(world)))
                        .getOrElse(Picture.empty()),
                notices.picture(extras.skin(), laidOut));
        return Picture.stack(
                now.clock == null ? screen.picture() : screen.picture(now.clock.time()),
                withOverlay ? Picture.empty() : shell.picture(screen.size()),
                launchers.scaled(scale).stroke(1.6 * scale));
    }

    private static Picture hints(Bindings bindings, Vec size) {
        String keys = Tool.leftBy(bindings)
                .map(tool -> tool.hint)
                .prepend(bindings.pause().keys().mkString("/") + " resumes")
                .mkString("    ")
                .toUpperCase(Locale.ROOT);
        return Picture.text(keys, Math.min(11, (size.x() - 30) / Picture.textWidth(keys, 1)))
                .colour(Colour.GREY)
                .at(size.x() / 2, size.y() - 24);
    }
}
