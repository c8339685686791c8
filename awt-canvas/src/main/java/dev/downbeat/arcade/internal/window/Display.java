package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.arcade.internal.run.RunSubscriber;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What the window shows: the newest snapshots at the heard time, the pause card and the overlay. */
final class Display<S> implements RunSubscriber<S> {
    /** The cards are laid out for a screen this many units high. */
    private static final double CARD_HEIGHT = 720;

    /** While a playthrough catches up after a rewind, the old picture stays until this close to its start. */
    private static final Duration RUN_UP = Duration.ofMillis(50);

    private final Launch<S> launch;
    private final BooleanSupplier paused;
    private final Overlay<S> overlay;
    private final AtomicBoolean overlayShown = new AtomicBoolean();
    private volatile Latest<S> showing;

    private record Latest<S>(Screen<S> screen, @Nullable BeatClock clock) {}

    Display(Launch<S> launch, Option<Speaker> speaker, BooleanSupplier paused) {
        this.launch = launch;
        this.paused = paused;
        this.overlay = new Overlay<>(launch, speaker);
        this.showing = new Latest<>(launch.screen(), null);
    }

    @Override
    public Mono<?> follow(RunStreams<S> run) {
        Duration from = run.clock().settings().startAt().minus(RUN_UP);
        Flux<World<S>> shown = run.worlds().filter(world -> world.time().compareTo(from) >= 0);
        return Mono.when(
                overlay.follow(run.clock(), shown),
                shown.scan(run.launch().screen(), Screen::with)
                        .skip(1)
                        .doOnNext(screen -> showing = new Latest<>(screen, run.clock())));
    }

    void toggleOverlay() {
        overlayShown.set(!overlayShown.get());
    }

    void frameTook(Duration time) {
        overlay.frameTook(time);
    }

    Vec size() {
        return showing.screen.size();
    }

    Picture picture() {
        Latest<S> now = showing;
        boolean withOverlay = overlayShown.get();
        Screen<S> screen = withOverlay ? now.screen.showingHitboxes() : now.screen;
        double scale = Math.min(screen.size().x(), screen.size().y()) / CARD_HEIGHT;
        Picture cards = Picture.stack(
                paused.getAsBoolean() ? pauseCard(screen.size().times(1 / scale), withOverlay) : Picture.empty(),
                screen.world()
                        .filter(world -> withOverlay)
                        .map(world -> RunFailure.guarding("the overlay", () -> overlay.picture(world)))
                        .getOrElse(Picture.empty()));
        return Picture.stack(
                now.clock == null ? screen.picture() : screen.picture(now.clock.time()),
                cards.scaled(scale).stroke(1.6 * scale));
    }

    /** With the overlay on, someone is studying the frame, so the card keeps out of the way. */
    private Picture pauseCard(Vec size, boolean withOverlay) {
        String keys = Tool.leftBy(launch.bindings())
                .map(tool -> tool.hint)
                .prepend(launch.bindings().pause().keys().mkString("/") + " resumes")
                .mkString("    ");
        Picture help = Picture.text(keys.toUpperCase(Locale.ROOT), 12).colour(Colour.GREY);
        if (withOverlay) {
            return help.at(size.x() / 2, size.y() - 24);
        }
        return Picture.stack(
                Picture.rectangle(Rect.of(0, 0, size.x(), size.y()))
                        .filled()
                        .colour(Colour.BLACK)
                        .opacity(0.6),
                Picture.group(Picture.text("PAUSED", 44), help.at(0, 64)).at(size.times(0.5)));
    }
}
